#include "text/secret_words.h"

#include <algorithm>

#include "text/ascii.h"
#include "text/strings.h"

namespace policylint {
namespace {

constexpr std::size_t kShortestSecret = 4;
constexpr std::size_t kShortestRandom = 16;

template <typename Test>
bool any_entry(Data list, Test test) {
  for (const Data entry : list) {
    if (test(entry.text())) return true;
  }
  return false;
}

bool holds_any(std::string_view text, Data parts) {
  return any_entry(parts, [&](std::string_view part) { return contains(text, part); });
}

bool ends_with_any(std::string_view text, Data endings) {
  return any_entry(endings, [&](std::string_view ending) { return text.ends_with(ending); });
}

bool is_number(std::string_view value) {
  return value.find_first_not_of("0123456789_.-") == std::string_view::npos;
}

bool is_variable_name(std::string_view value) {
  const auto fits = [](char c) { return is_ascii_upper(c) || is_ascii_digit(c) || c == '_'; };
  return std::all_of(value.begin(), value.end(), fits) &&
         (contains(value, "_") || looks_like_words(value));
}

/// Words and camelCase seldom pass between digits and letters, or from lower to upper case.
bool is_jump(char from, char to) {
  return is_ascii_alnum(from) && is_ascii_alnum(to) &&
         (is_ascii_digit(from) != is_ascii_digit(to) ||
          (is_ascii_lower(from) && is_ascii_upper(to)));
}

}  // namespace

Data secret_catalog(std::string_view part) {
  static const Data catalog = embedded("checks/catalogs/secrets.yaml");
  return catalog[part];
}

std::string_view kind_named_by(std::string_view name) {
  std::string letters = ascii_lower(name);
  if (holds_any(letters, secret_catalog("public_names"))) return "";
  std::erase_if(letters, [](char c) { return !is_ascii_letter(c); });
  for (const Data kind : secret_catalog("names")) {
    if (ends_with_any(letters, kind)) return kind.key();
  }
  return "";
}

bool is_command_word(std::string_view name, std::string_view value) {
  if (!secret_catalog("command_word_names").contains(name) || looks_random(value)) return false;
  const std::string_view marks = looks_like_words(value) ? " ./:-_" : " ./:";
  return value.size() < kShortestRandom || value.find_first_of(marks) != std::string_view::npos;
}

bool hints_at_secret(std::string_view name) {
  return holds_any(ascii_lower(name), secret_catalog("hints"));
}

bool is_placeholder(std::string_view value) {
  if (looks_random(value)) return false;
  const Data signs = secret_catalog("placeholders");
  const std::string lower = ascii_lower(value);
  return value.size() < kShortestSecret || is_number(value) || is_variable_name(value) ||
         signs["words"].contains(lower) || holds_any(lower, signs["parts"]) ||
         ends_with_any(lower, signs["endings"]) ||
         any_entry(signs["starts"],
                   [&](std::string_view start) { return lower.starts_with(start); });
}

bool is_sample(std::string_view value) {
  return holds_any(ascii_lower(value), secret_catalog("placeholders")["samples"]);
}

bool looks_random(std::string_view value) {
  const auto fits = [](char c) { return is_ascii_alnum(c) || contains("_-+/=.", {&c, 1}); };
  if (value.size() < kShortestRandom || !std::all_of(value.begin(), value.end(), fits))
    return false;
  std::size_t jumps = 0;
  for (std::size_t at = 1; at < value.size(); ++at) jumps += is_jump(value[at - 1], value[at]);
  // Hexadecimal and base 64 both jump at nearly every other character.
  return jumps * (looks_like_words(value) ? 4 : 5) > value.size();
}

bool looks_like_words(std::string_view value) {
  return std::none_of(value.begin(), value.end(), is_ascii_digit) ||
         std::none_of(value.begin(), value.end(), is_ascii_letter);
}

}  // namespace policylint
