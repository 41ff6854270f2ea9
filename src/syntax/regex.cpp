#include "syntax/regex.h"

#include <re2/re2.h>

#include "text/ascii.h"
#include "text/strings.h"

namespace policylint {
namespace {

RE2::Options quiet() {
  RE2::Options options;
  options.set_log_errors(false);
  return options;
}

re2::StringPiece piece(std::string_view text) { return {text.data(), text.size()}; }

/// `rest` starts at the `{` of `{2}`, `{2,}` or `{2, 5}`.
bool is_counted_repetition(std::string_view rest) {
  const std::size_t end = rest.find_first_not_of("0123456789, ", 1);
  if (end == std::string_view::npos || rest[end] != '}') return false;
  const std::vector<std::string_view> bounds = split(rest.substr(1, end - 1), ',');
  return bounds.size() <= 2 && !trim(bounds[0]).empty();
}

/// `rest` starts at a backslash.
std::optional<std::string> escape_error(std::string_view rest, bool in_class, RustRegex dialect) {
  if (rest.size() < 2) return "it ends in a backslash";
  const std::string_view letter = rest.substr(1, 1);
  if (contains("0123456789", letter)) return "there are no back-references";
  if (contains("pP", letter) && dialect == RustRegex::Lite) return "there are no Unicode classes";
  if (is_ascii_letter(rest[1]) && !contains("aAbBdDfnpPrsStuUvwWxz", letter)) {
    return "there is no escape " + code(rest.substr(0, 2));
  }
  if (in_class && contains("dDsSwW", letter) && rest.substr(2).starts_with('-') &&
      !is_one_of(rest.substr(3, 1), {"]", "-"})) {
    return "a range cannot start at a class";
  }
  return std::nullopt;
}

/// Finds what Rust refuses whether or not RE2 does.
std::optional<std::string> scan(std::string_view pattern, RustRegex dialect) {
  std::size_t classes = 0;
  for (std::size_t at = 0; at < pattern.size(); ++at) {
    const std::string_view rest = pattern.substr(at);
    if (rest[0] == '\\') {
      if (auto error = escape_error(rest, classes > 0, dialect)) return error;
      const bool has_braces = rest.substr(2, 1) == "{" && contains("bpPuUx", rest.substr(1, 1));
      at += has_braces ? std::min(rest.find('}'), rest.size()) : 1;
    } else if (rest[0] == '[') {
      if (classes > 0 && dialect == RustRegex::Lite && !rest.starts_with("[:")) {
        return "classes cannot nest";
      }
      ++classes;
      at += rest.starts_with("[]") ? 1 : rest.starts_with("[^]") ? 2 : 0;
    } else if (classes > 0) {
      if (rest[0] == ']') --classes;
    } else if (rest[0] == '{' && !is_counted_repetition(rest)) {
      return "a `{` starts no count";
    } else if (is_one_of(rest.substr(0, 3), {"(?=", "(?!"}) ||
               is_one_of(rest.substr(0, 4), {"(?<=", "(?<!"})) {
      return "there is no look-around";
    }
  }
  return std::nullopt;
}

}  // namespace

Regex::Regex(std::string_view pattern)
    : compiled_(std::make_shared<const RE2>(piece(pattern), quiet())) {}

std::string Regex::error() const { return compiled_->error(); }

bool Regex::full_match(std::string_view text) const {
  return RE2::FullMatch(piece(text), *compiled_);
}

bool Regex::partial_match(std::string_view text) const {
  return RE2::PartialMatch(piece(text), *compiled_);
}

std::optional<std::string_view> Regex::find(std::string_view text) const {
  re2::StringPiece match;
  if (!compiled_->Match(piece(text), 0, text.size(), RE2::UNANCHORED, &match, 1)) return {};
  return std::string_view(match.data(), match.size());
}

std::optional<std::string> rust_regex_error(std::string_view pattern, RustRegex dialect) {
  // Verbose mode has comments, in which anything goes.
  if (contains(pattern, "(?x")) return std::nullopt;
  if (auto error = scan(pattern, dialect)) return error;
  switch (RE2(piece(pattern), quiet()).error_code()) {
    case RE2::ErrorMissingParen:
    case RE2::ErrorUnexpectedParen:
      return "its parentheses do not pair up";
    case RE2::ErrorMissingBracket:
      return "a `[` is never closed";
    case RE2::ErrorRepeatArgument:
      return "a `*`, `+` or `?` has nothing to repeat";
    default:
      return std::nullopt;
  }
}

}  // namespace policylint
