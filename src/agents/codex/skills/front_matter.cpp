#include "agents/codex/skills/front_matter.h"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <set>

#include "syntax/yaml.h"
#include "text/strings.h"
#include "text/utf8.h"

namespace policylint::codex {
namespace {

constexpr std::size_t kLongestName = 64;

Diagnostic rejection(std::string_view check, Span span, std::string_view problem, std::string fix) {
  return {.check = check,
          .span = span,
          .message = fmt::format("{}, so Codex drops the skill without a warning", problem),
          .fix = std::move(fix)};
}

bool is_fence(const SourceFile& file, int line) { return trim(file.line_text(line)) == "---"; }

std::optional<Span> between_fences(const SourceFile& file) {
  if (file.text().starts_with(kByteOrderMark) || !is_fence(file, 1)) return std::nullopt;
  for (int line = 2; line <= file.line_count(); ++line) {
    if (is_fence(file, line)) return Span{&file, file.line_start(2), file.line_start(line)};
  }
  return std::nullopt;
}

Diagnostic lacks_fences(const SourceFile& file) {
  const Span first = line_span(file, 1);
  if (file.text().starts_with(kByteOrderMark)) {
    return rejection("syntax-error", first, "a byte-order mark stands before the front matter",
                     "save the file as UTF-8 without one");
  }
  return rejection("syntax-error", first,
                   is_fence(file, 1) ? "the front matter is never closed"
                                     : "the file does not begin with front matter",
                   "put `---` on line 1, then `name` and `description`, then `---` again");
}

/// Whether Codex puts quotes round this value of a `key: value` line, once the YAML has failed.
bool gets_quotes(Span value) {
  const std::string_view text = value.text();
  if (text.size() < 2 || contains("'\"|>#", text.substr(0, 1))) return false;
  if (contains(text, ": ") || text[0] == '@' || text[0] == '`') return true;
  if (text[0] != '[' && text[0] != '{') return false;
  return text.find_first_of("]}") + 1 != text.size() || !parse_yaml(value).value;
}

/// The text up to the end of `yaml`, with such values quoted in place, so that offsets hold.
std::string with_quotes(Span yaml) {
  const SourceFile& file = *yaml.file;
  std::string text(file.text().substr(0, yaml.end));
  for (int line = 2; file.line_start(line) < yaml.end; ++line) {
    const std::string_view written = file.line_text(line);
    const std::size_t colon = written.find(": ");
    if (colon == std::string_view::npos) continue;
    const std::string_view value = trim(written.substr(colon + 1));
    if (value.empty()) continue;
    const std::size_t begin = file.line_start(line) + written.find(value, colon + 1);
    if (!gets_quotes({&file, begin, begin + value.size()})) continue;
    text.replace(begin, value.size(), '\'' + std::string(value.size() - 2, '_') + '\'');
  }
  return text;
}

/// Points `value` back at the file that was written, and restores what the quotes replaced.
void restore(Value& value, const SourceFile& file) {
  const std::string_view read = value.span.text();
  if (value.span) value.span.file = &file;
  if (value.key_span) value.key_span.file = &file;
  if (value.is_string() && value.span.text() != read) value.text = value.span.text();
  for (Value& item : value.items) restore(item, file);
}

Parsed<Value> parse_leniently(Span yaml) {
  Parsed<Value> parsed = parse_yaml(yaml);
  if (parsed.value) return parsed;
  const SourceFile quoted(yaml.file->path(), yaml.file->name(), with_quotes(yaml));
  parsed = parse_yaml({&quoted, yaml.begin, yaml.end});
  if (parsed.value) restore(*parsed.value, *yaml.file);
  for (SyntaxError& error : parsed.errors) error.span.file = yaml.file;
  return parsed;
}

std::optional<Diagnostic> fault_in_fields(const Value& table) {
  std::set<std::string_view> seen;
  for (const Value& field : table.items) {
    // yaml-cpp takes a last line without a colon for a key. Codex's parser does not.
    const Span key = field.key_span;
    if (key && field.kind == Value::Kind::Null && !contains(key.file->line_text(key.line()), ":")) {
      return rejection("syntax-error", key, "this line is no `key: value`",
                       "indent it, if it continues the line above");
    }
    if (is_one_of(field.key, {"name", "description", "metadata"}) &&
        !seen.insert(field.key).second) {
      return rejection("invalid-value", field.key_span, code(field.key) + " is written twice",
                       "keep one of the two");
    }
  }
  const Value& metadata = table["metadata"];
  if (metadata && !metadata.is_table() && metadata.kind != Value::Kind::Null) {
    return rejection("invalid-value", metadata.whole(), "`metadata` is not a mapping",
                     "write its keys on indented lines below it");
  }
  for (const Value* text :
       {&table["name"], &table["description"], &metadata["short-description"]}) {
    if (!text->is_array() && !text->is_table()) continue;
    return rejection("invalid-value", text->key_span, code(text->key) + " is not text",
                     "put it in quotes");
  }
  return std::nullopt;
}

std::string_view text_of(const Value& field) {
  return field.kind == Value::Kind::Null ? "" : trim(field.text);
}

}  // namespace

FrontMatter read_front_matter(const SourceFile& file, std::string_view folder_name) {
  const auto rejected = [](Diagnostic why) { return FrontMatter{.diagnostics = {std::move(why)}}; };
  const Span top = line_span(file, 1);
  if (const auto at = find_invalid_utf8(file.text())) {
    return rejected(rejection("syntax-error", {&file, *at, *at + 1}, "the file is not valid UTF-8",
                              "save it as UTF-8"));
  }
  const std::optional<Span> yaml = between_fences(file);
  if (!yaml) return rejected(lacks_fences(file));
  Parsed<Value> parsed = parse_leniently(*yaml);
  if (!parsed.value) {
    const SyntaxError& error = parsed.errors.front();
    return rejected(rejection("syntax-error", error.span, error.message,
                              "put each value that holds punctuation in one pair of quotes"));
  }
  const Value& table = *parsed.value;
  if (auto fault = fault_in_fields(table)) return rejected(std::move(*fault));
  if (text_of(table["description"]).empty()) {
    return rejected(rejection("invalid-value", top, "the front matter has no `description`",
                              "add one that says when to use the skill"));
  }
  std::string name(text_of(table["name"]).empty() ? folder_name : text_of(table["name"]));
  if (count_code_points(name) > kLongestName) {
    return rejected(rejection("invalid-value", table["name"] ? table["name"].whole() : top,
                              fmt::format("the name is longer than {} characters", kLongestName),
                              "give it a shorter `name`"));
  }
  return {std::move(*parsed.value), std::move(name)};
}

}  // namespace policylint::codex
