#include "text/case_fold.h"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <unordered_map>

#include "text/embedded.h"
#include "text/strings.h"
#include "text/utf8.h"

namespace policylint {
namespace {

using Table = std::unordered_map<char32_t, std::u32string>;

Table read_table(std::string_view name) {
  Table table;
  for (const std::string_view entry : split(embedded("schemas/unicode.yaml")[name].text(), ' ')) {
    std::u32string numbers;
    for (const std::string_view digits : split(entry, ',')) {
      std::uint32_t number = 0;
      std::from_chars(digits.data(), digits.data() + digits.size(), number, 16);
      numbers += static_cast<char32_t>(number);
    }
    table.emplace(numbers.front(), numbers.substr(1));
  }
  return table;
}

std::u32string translate(std::u32string_view text, const Table& table) {
  std::u32string result;
  for (const char32_t c : text) {
    if (const auto found = table.find(c); found != table.end()) {
      result += found->second;
    } else {
      result += c;
    }
  }
  return result;
}

char32_t combining_class(char32_t c) {
  static const Table classes = read_table("combining_classes");
  const auto found = classes.find(c);
  return found == classes.end() ? 0 : found->second.front();
}

/// Hangul syllables decompose by arithmetic, not by table.
void append_without_syllables(std::u32string& text, char32_t c) {
  constexpr char32_t kFirst = 0xAC00, kLast = 0xD7A3, kVowels = 21, kEndings = 28;
  if (c < kFirst || c > kLast) {
    text += c;
    return;
  }
  const char32_t index = c - kFirst;
  text += static_cast<char32_t>(0x1100 + index / (kVowels * kEndings));
  text += static_cast<char32_t>(0x1161 + index / kEndings % kVowels);
  if (index % kEndings != 0) text += static_cast<char32_t>(0x11A7 + index % kEndings);
}

/// Normalization Form D.
std::u32string decompose(std::u32string_view text) {
  static const Table decompositions = read_table("decompositions");
  std::u32string result = translate(text, decompositions);
  for (auto marks = result.begin(); marks != result.end();) {
    marks = std::find_if(marks, result.end(), combining_class);
    const auto end = std::find_if_not(marks, result.end(), combining_class);
    std::stable_sort(marks, end, [](char32_t left, char32_t right) {
      return combining_class(left) < combining_class(right);
    });
    marks = end;
  }
  return result;
}

}  // namespace

std::string fold_case(std::string_view text) {
  if (count_code_points(text) == text.size()) return ascii_lower(text);
  static const Table foldings = read_table("foldings");
  std::u32string points;
  for (std::size_t offset = 0; offset < text.size();) {
    append_without_syllables(points, next_code_point(text, offset));
  }
  std::string key;
  for (const char32_t c : decompose(translate(decompose(points), foldings))) append_utf8(key, c);
  return key;
}

}  // namespace policylint
