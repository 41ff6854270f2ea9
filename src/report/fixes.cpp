#include "report/fixes.h"

#include <fmt/core.h>

#include "report/escape.h"
#include "report/repository.h"
#include "report/wording.h"
#include "text/locate.h"
#include "text/strings.h"
#include "text/unified_diff.h"

namespace policylint {
namespace {

constexpr std::size_t kContextLines = 3;

/// As git writes it: in quotes and with octal escapes, unless it is plain.
std::string patch_name(const std::string& path) {
  std::string quoted;
  for (const char c : path) {
    const bool is_plain = c > ' ' && c <= '~' && !has(std::string_view("\"\\#"), c);
    quoted += is_plain ? std::string(1, c) : fmt::format("\\{:03o}", static_cast<unsigned char>(c));
  }
  return quoted == path ? path : '"' + quoted + '"';
}

/// With less context where that leaves out what cannot be shown.
Patch hunks_of(const Fixes::File& file) {
  const SourceFile before(file.path, file.name, file.before);
  Locator locator;
  locator.learn(before);
  Patch patch;
  for (std::size_t context = kContextLines; context > 0; --context) {
    const std::string hunks = diff_hunks(file.before, file.after, context);
    patch.text = visible_patch(locator.mask(hunks));
    patch.is_exact = patch.text == hunks;
    if (patch.is_exact) break;
  }
  return patch;
}

std::string log_line(std::string_view verb, const Finding& finding, std::string_view text) {
  return visible(fmt::format("{} {} [{}]: {}", verb, line_name(finding.location), finding.check,
                             text)) +
         '\n';
}

}  // namespace

Patch render_patch(const Fixes& fixes, const Style& style) {
  Patch patch;
  for (const Fixes::File& file : fixes.files) {
    const std::string path = repository_path(file.name, style);
    const std::string_view separator = path.starts_with('/') ? "" : "/";
    const Patch hunks = hunks_of(file);
    patch.text +=
        fmt::format("--- {}\n+++ {}\n{}", patch_name(fmt::format("a{}{}", separator, path)),
                    patch_name(fmt::format("b{}{}", separator, path)), hunks.text);
    patch.is_exact = patch.is_exact && hunks.is_exact;
  }
  return patch;
}

std::string render_fix_log(const Fixes& fixes, bool written) {
  std::string log;
  for (const Finding& finding : fixes.fixed) {
    log += log_line(written ? "fixed" : "would fix", finding, finding.message);
  }
  for (const auto& [finding, reason] : fixes.withheld) {
    log += log_line("left", finding, "the edit is only suggested, as " + reason);
  }
  return log + fmt::format("{} {} in {}; {} left.\n", written ? "Fixed" : "Would fix",
                           count_of(fixes.fixed.size(), "finding"),
                           count_of(fixes.files.size(), "file"), fixes.report.findings.size());
}

std::string describe_edit(const Edit& edit, const Finding& finding) {
  const Location& place = edit.location;
  const std::string line =
      place.file == finding.location.file ? fmt::format("line {}", place.line) : line_name(place);
  if (place.end_line > place.line) return "remove " + line;
  if (contains(edit.text, "\n")) {
    std::vector<std::string> added;
    for (const std::string_view text : split(trim(edit.text), '\n')) {
      added.push_back(fmt::format("`{}`", trim(text)));
    }
    return fmt::format("add {} at {}", join(added, " and then "), line);
  }
  if (place.end_column == place.column && edit.text.empty()) return "remove the byte-order mark";
  const std::string text = place.source_line.substr(0, offset_in_line(place, place.column)) +
                           edit.text +
                           place.source_line.substr(offset_in_line(place, place.end_column));
  if (trim(text).empty()) return "remove " + line;
  return fmt::format("{} becomes `{}`", line, trim(text));
}

}  // namespace policylint
