#pragma once

#include <algorithm>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace policylint {

/// Keeps empty pieces, so the result is never empty.
std::vector<std::string_view> split(std::string_view text, char separator);
std::string join(std::span<const std::string> items, std::string_view separator);
std::string_view trim(std::string_view text);
std::string ascii_lower(std::string_view text);

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

template <typename Items, typename Item>
bool has(const Items& items, const Item& item) {
  return std::find(items.begin(), items.end(), item) != items.end();
}

template <typename Item>
void sort_and_unique(std::vector<Item>& items) {
  if (!std::is_sorted(items.begin(), items.end())) std::sort(items.begin(), items.end());
  items.erase(std::unique(items.begin(), items.end()), items.end());
}

inline bool is_one_of(std::string_view text, std::initializer_list<std::string_view> choices) {
  return has(choices, text);
}

/// The candidate that `word` is most likely a slip for, if any is close.
std::optional<std::string> nearest_name(std::string_view word,
                                        std::span<const std::string> candidates);

/// For messages: `text` in backticks, on one line, and cut short if it is long.
std::string code(std::string_view text);

/// For messages: "`a`, `b` and 3 more".
std::string code_list(std::span<const std::string> items, std::string_view conjunction = "and",
                      std::size_t most = 4);

/// For messages: "1 rule", "2 rules".
std::string count_of(std::size_t count, std::string_view noun);

}  // namespace policylint
