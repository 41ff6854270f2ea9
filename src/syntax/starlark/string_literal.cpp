#include "syntax/starlark/string_literal.h"

#include <fmt/core.h>

#include <charconv>
#include <cstdint>

#include "syntax/starlark/fault.h"
#include "text/strings.h"
#include "text/utf8.h"

namespace policylint::starlark {
namespace {

// The `append` functions take the text after a backslash, and return how much of it they used.

std::size_t append_raw_escape(std::string& content, std::string_view text) {
  if (text.front() != '"' && text.front() != '\'') content += '\\';
  content += text.front();
  return 1;
}

/// Returns 0 if the digits name no character.
std::size_t append_numeric_escape(std::string& content, std::string_view text) {
  const bool is_octal = !contains("xuU", text.substr(0, 1));
  const std::size_t width = is_octal ? 3 : text[0] == 'x' ? 2 : text[0] == 'u' ? 4 : 8;
  const std::string_view digits = text.substr(is_octal ? 0 : 1, width);
  std::uint32_t value = 0;
  const char* end =
      std::from_chars(digits.data(), digits.data() + digits.size(), value, is_octal ? 8 : 16).ptr;
  if (!is_octal && static_cast<std::size_t>(end - digits.data()) != width) return 0;
  if (value > 0x10FFFF || (value >= 0xD800 && value <= 0xDFFF)) return 0;
  append_utf8(content, value);
  return end - text.data();
}

std::size_t append_escape(std::string& content, std::string_view text) {
  constexpr std::string_view kLetters = "abfnrtv\\'\"";
  constexpr std::string_view kMeanings = "\a\b\f\n\r\t\v\\'\"";
  if (text.starts_with('\n')) return 1;
  if (text.starts_with('\r')) return text.starts_with("\r\n") ? 2 : 0;
  if (contains("xuU01234567", text.substr(0, 1))) return append_numeric_escape(content, text);
  const std::size_t letter = kLetters.find(text.front());
  if (letter == std::string_view::npos) return append_raw_escape(content, text);
  content += kMeanings[letter];
  return 1;
}

std::size_t read_escape(const Quoting& quoting, std::size_t offset, std::string& content) {
  const SourceFile* file = quoting.opening.file;
  const std::string_view text = file->text().substr(offset + 1);
  const std::size_t length =
      quoting.is_raw ? append_raw_escape(content, text) : append_escape(content, text);
  const bool overflows_byte =
      quoting.is_bytes && length == 3 && contains("4567", text.substr(0, 1));
  if (length > 0 && !overflows_byte) return 1 + length;
  const Span span{file, offset, offset + 2};
  throw syntax_fault(span, fmt::format("{} does not start a valid escape here", code(span.text())),
                     R"(write `\\` for a backslash, or use a raw string: r"...")");
}

}  // namespace

Quoting read_quoting(const SourceFile& file, std::size_t offset, std::size_t prefix_length) {
  const std::string_view prefix = file.text().substr(offset, prefix_length);
  std::string_view quote = file.text().substr(offset + prefix_length, 3);
  if (quote != R"(""")" && quote != "'''") quote = quote.substr(0, 1);
  return {.opening = {&file, offset, offset + prefix_length + quote.size()},
          .quote = quote,
          .is_raw = contains(prefix, "r"),
          .is_bytes = contains(prefix, "b"),
          .has_fields = contains(prefix, "f")};
}

StringPiece read_string_piece(const Quoting& quoting, std::size_t& offset) {
  const SourceFile* file = quoting.opening.file;
  const std::string_view text = file->text();
  StringPiece piece;
  while (offset < text.size() && (text[offset] != '\n' || quoting.quote.size() > 1)) {
    const char c = text[offset];
    if (c == quoting.quote.front() && text.substr(offset).starts_with(quoting.quote)) {
      offset += quoting.quote.size();
      return piece;
    }
    if (c == '\\' && offset + 1 < text.size()) {
      offset += read_escape(quoting, offset, piece.content);
      continue;
    }
    ++offset;
    if (quoting.has_fields && (c == '{' || c == '}')) {
      piece.is_last = text.substr(offset).starts_with(c);
      if (!piece.is_last && c == '{') return piece;
      if (!piece.is_last) {
        throw syntax_fault({file, offset - 1, offset}, "this `}` closes no field of the f-string",
                           "write `}}` for a brace");
      }
      ++offset;
    }
    if (c != '\r') piece.content += c;
  }
  throw syntax_fault(quoting.opening, "this string is never closed", "add the closing quote");
}

}  // namespace policylint::starlark
