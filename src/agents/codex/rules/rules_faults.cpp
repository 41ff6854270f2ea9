#include "agents/codex/rules/rules_faults.h"

#include <fmt/core.h>

#include <algorithm>

#include "text/repairs.h"
#include "text/strings.h"
#include "text/utf8.h"

namespace policylint::codex {
namespace {

using starlark::Fault;

constexpr std::string_view kCheck = "invalid-rules";
/// More than this, which takes a loop or a generated file, would tell the reader nothing new.
constexpr std::size_t kMostCauses = 100;
constexpr std::size_t kMostPlaces = 100;

std::string with_consequence(std::string_view problem) {
  return fmt::format("{}, so Codex drops every .rules file", problem);
}

/// What a file seems to be written in, going by its first line that is not a comment.
std::string_view guess_language(const SourceFile& file) {
  for (int number = 1; number <= file.line_count(); ++number) {
    const std::string_view line = trim(file.line_text(number));
    if (line.empty() || line.starts_with('#')) continue;
    const std::string_view next =
        number < file.line_count() ? trim(file.line_text(number + 1)) : "";
    if (line.starts_with('{')) return "JSON";
    if (line.starts_with('[') && line.ends_with(']') && contains(next, "=")) return "TOML";
    if (line == "---" || (line.ends_with(':') && (next.starts_with("- ") || contains(next, ": "))))
      return "YAML";
    const bool is_code =
        line.find_first_of("=([") != std::string_view::npos && !line.ends_with('.');
    return is_code ? "" : "prose";
  }
  return "";
}

/// A file that fails and declares no rule may be in some other language. Its many faults are
/// then one mistake.
std::optional<RulesFault> find_other_language(const SourceFile& file,
                                              const starlark::Faults& faults) {
  const auto first = std::find_if(faults.begin(), faults.end(), [](const Fault& fault) {
    return fault.kind == Fault::Kind::Syntax || fault.kind == Fault::Kind::Meaning;
  });
  if (first == faults.end()) return std::nullopt;
  const std::string_view language = guess_language(file);
  if (language.empty() || contains(file.text(), "_rule(") ||
      contains(file.text(), "host_executable("))
    return std::nullopt;
  return RulesFault{
      .span = line_span(file, first->span.line()),
      .problem = fmt::format("this file reads as {} rather than Starlark", language),
      .fix = fmt::format(
          R"({}write each rule as prefix_rule(pattern = ["git", "push"], decision = "forbidden"))",
          language == "prose" ? "move guidance to AGENTS.md, and " : "")};
}

Diagnostic finding_for(const RulesFault& fault) {
  Diagnostic finding{.check = kCheck,
                     .span = fault.span,
                     .message = with_consequence(fault.problem),
                     .fix = fault.fix,
                     .repair = fault.repair};
  if (fault.context.span) finding.related.push_back(fault.context);
  return finding;
}

}  // namespace

bool RulesFaults::is_new(const std::string& cause) const {
  return by_cause_.size() < kMostCauses && !by_cause_.contains(cause);
}

void RulesFaults::add(RulesFault fault) {
  const std::string& cause = fault.cause.empty() ? fault.problem : fault.cause;
  if (is_new(cause)) {
    by_cause_[cause] = finding_for(fault);
    return;
  }
  const auto known = by_cause_.find(cause);
  if (known == by_cause_.end()) return;
  const std::vector<Remark>& related = known->second.related;
  const auto is_here = [&](const Remark& remark) { return remark.span == fault.span; };
  if (related.size() < kMostPlaces && known->second.span != fault.span &&
      std::none_of(related.begin(), related.end(), is_here)) {
    add_instance(known->second, finding_for(fault), "also here");
  } else {
    add_repair(known->second.repair, std::move(fault.repair));
  }
}

void RulesFaults::add_starlark(const SourceFile& file, const starlark::Faults& faults) {
  const std::optional<RulesFault> other_language = find_other_language(file, faults);
  if (other_language) add(*other_language);
  for (const Fault& fault : faults) {
    // A byte-order mark would break the file in any language.
    const bool counts = other_language ? fault.span.text() == kByteOrderMark
                                       : fault.kind != Fault::Kind::Unsupported;
    if (!counts) continue;
    RulesFault found{fault.span, fault.message, fault.fix};
    if (fault.span.text() == kByteOrderMark) found.repair = {{{fault.span, ""}}, true};
    if (other_language) found.cause = other_language->problem;
    add(std::move(found));
  }
}

Diagnostics RulesFaults::take_findings() {
  Diagnostics findings;
  for (auto& [cause, finding] : by_cause_) findings.push_back(std::move(finding));
  by_cause_.clear();
  std::stable_sort(
      findings.begin(), findings.end(),
      [](const Diagnostic& left, const Diagnostic& right) { return left.span < right.span; });
  return findings;
}

std::optional<Diagnostic> check_encoding(const SourceFile& file) {
  const std::string_view text = file.text();
  const std::optional<std::size_t> invalid = find_invalid_utf8(text);
  const bool is_wide = is_utf16(text);
  if (!invalid && !is_wide) return std::nullopt;
  const std::size_t offset = is_wide ? 0 : invalid.value_or(0);
  const std::string_view problem =
      is_wide ? "this file is UTF-16 rather than UTF-8" : "this byte is not valid UTF-8";
  // UTF-16 without a byte-order mark can pass for UTF-8, and then only fails to parse.
  return Diagnostic{.check = kCheck,
                    .span = {&file, offset, offset + 1},
                    .message = invalid ? fmt::format("{}, so Codex cannot start a session", problem)
                                       : with_consequence(problem),
                    .fix = "save the file as UTF-8 without a BOM"};
}

}  // namespace policylint::codex
