#include "report/escape.h"

#include <fmt/core.h>

#include <algorithm>

#include "report/glyph.h"
#include "text/ascii.h"
#include "text/strings.h"
#include "text/utf8.h"

namespace policylint {
namespace {

constexpr std::size_t kNone = std::string_view::npos;

bool is_markup(std::string_view text, std::size_t at) {
  switch (text[at]) {
    case '_':  // Inside a word it is plain.
      return at == 0 || at + 1 == text.size() || !is_ascii_alnum(text[at - 1]) ||
             !is_ascii_alnum(text[at + 1]);
    case ':':  // Bare addresses become links too.
      return text.substr(at).starts_with("://");
    case '.':
      return text.substr(0, at).ends_with("www");
    case '#':
    case '>':
      return at == 0;
    default:
      return contains("\\`*[]<&~$", text.substr(at, 1));
  }
}

std::string escape_markup(std::string_view text) {
  std::string escaped;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (is_markup(text, at)) escaped += '\\';
    escaped += text[at];
  }
  return escaped;
}

std::size_t end_of_backticks(std::string_view text, std::size_t at) {
  return std::min(text.find_first_not_of('`', at), text.size());
}

/// One past the code span that opens at `open`, or `kNone` if no run of the same length closes it.
std::size_t end_of_code_span(std::string_view text, std::size_t open) {
  std::size_t end = end_of_backticks(text, open);
  const std::size_t length = end - open;
  for (std::size_t close = 0; (close = text.find('`', end)) != kNone;) {
    end = end_of_backticks(text, close);
    if (end - close == length) return end;
  }
  return kNone;
}

/// The `$'...'` form of bash and zsh, which can spell any byte.
std::string escaped_shell_word(std::string_view text) {
  std::string word = "$'";
  for (std::size_t offset = 0; offset < text.size();) {
    const std::size_t start = offset;
    const Glyph glyph = next_glyph(text, offset);
    const std::string_view bytes = text.substr(start, offset - start);
    if (is_one_of(bytes, {"'", "\\"})) word += '\\';
    if (glyph.text == bytes || is_one_of(bytes, {"\n", "\r", "\t"})) {
      word += glyph.text;
      continue;
    }
    for (const char byte : bytes)
      word += fmt::format("\\x{:02x}", static_cast<unsigned char>(byte));
  }
  return word + "'";
}

}  // namespace

std::string visible(std::string_view text) {
  std::string shown;
  for (std::size_t offset = 0; offset < text.size();) shown += next_glyph(text, offset).text;
  return shown;
}

std::string without_workflow_commands(std::string_view output) {
  std::vector<std::string> lines;
  for (const std::string_view line : split(output, '\n')) {
    lines.emplace_back(line);
    if (trim(line).starts_with("::")) lines.back().insert(line.find(':'), "\\");
  }
  return join(lines, "\n");
}

std::string visible_patch(std::string_view patch) {
  std::vector<std::string> lines;
  for (std::string_view line : split(patch, '\n')) {
    const bool has_mark = line.find(kByteOrderMark) == 1;
    std::string shown(line.substr(0, has_mark ? 1 + kByteOrderMark.size() : 0));
    line.remove_prefix(shown.size());
    const std::string_view end = line.ends_with('\r') ? "\r" : "";
    line.remove_suffix(end.size());
    std::vector<std::string> cells;
    for (const std::string_view cell : split(line, '\t')) cells.push_back(visible(cell));
    lines.push_back(shown.append(join(cells, "\t")).append(end));
  }
  return without_workflow_commands(join(lines, "\n"));
}

std::string markdown_literal(std::string_view text) { return escape_markup(visible(text)); }

std::string markdown_message(std::string_view text) {
  const std::string shown = visible(text);
  std::string_view rest = shown;
  std::string markdown;
  for (std::size_t open = 0; (open = rest.find('`')) != kNone;) {
    const std::size_t end = end_of_code_span(rest, open);
    if (end == kNone) break;
    markdown += escape_markup(rest.substr(0, open));
    // SARIF viewers find links without regard to code spans.
    markdown += replace_all(rest.substr(open, end - open), "](", "] (");
    rest.remove_prefix(end);
  }
  return markdown + escape_markup(rest);
}

std::string shell_word(std::string_view text) {
  const auto is_plain = [](char c) { return is_ascii_alnum(c) || contains("_-./:@+,", {&c, 1}); };
  if (!text.empty() && std::all_of(text.begin(), text.end(), is_plain)) return std::string(text);
  if (visible(text) != text) return escaped_shell_word(text);
  return "'" + replace_all(text, "'", "'\\''") + "'";
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (std::size_t at = 0; (at = text.find(from)) != kNone; text.remove_prefix(at + from.size())) {
    result.append(text.substr(0, at)).append(to);
  }
  return result.append(text);
}

}  // namespace policylint
