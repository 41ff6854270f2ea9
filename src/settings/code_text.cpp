#include "settings/code_text.h"

#include <string>

#include "text/path.h"
#include "text/strings.h"

namespace policylint {

Notation notation_of(const SourceFile& file) {
  const std::string name = ascii_lower(base_name(file.path()));
  const std::vector<std::string_view> parts = split(name, '.');
  // From the end, and past such endings as `.example`.
  for (std::size_t index = parts.size(); index-- > 1;) {
    if (parts[index] == "toml") return Notation::Toml;
    if (parts[index] == "rules") return Notation::Rules;
    if (parts[index] == "json") return Notation::Json;
    if (is_one_of(parts[index], {"md", "markdown"})) return Notation::Markdown;
  }
  return Notation::Other;
}

std::string_view first_piece(std::string_view text, Notation notation) {
  const char first = text.front();
  if (first == '#') return text.substr(0, text.find('\n'));
  if (first != '"' && first != '\'') return text.substr(0, 1);

  const bool is_long = text.starts_with(std::string(3, first));
  const std::string_view quote = text.substr(0, is_long ? 3 : 1);
  const bool is_toml = notation == Notation::Toml;
  std::size_t at = quote.size();
  while (at < text.size() && !text.substr(at).starts_with(quote)) {
    if (text[at] == '\n' && !is_long) return text.substr(0, at);
    at += text[at] == '\\' && !(is_toml && first == '\'') ? 2 : 1;
  }
  // A long TOML string may end in quotes of its own.
  return text.substr(0, is_long && is_toml ? text.find_first_not_of(first, at) : at + quote.size());
}

}  // namespace policylint
