#include "text/unified_diff.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <span>
#include <vector>

namespace policylint {
namespace {

using Lines = std::vector<std::string_view>;

/// How far ahead two texts are searched for a line on which they agree again.
constexpr std::size_t kLookAhead = 200;

struct Row {
  /// ' ', '-' or '+'.
  char sign = ' ';
  std::string_view line;
};

Lines lines_of(std::string_view text) {
  Lines lines;
  for (; !text.empty(); text.remove_prefix(lines.back().size())) {
    lines.push_back(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
  }
  return lines;
}

using Rest = std::span<const std::string_view>;

/// The fewest lines to pass on each side to reach a line that both have.
std::pair<std::size_t, std::size_t> lines_to_pass(Rest before, Rest after) {
  std::pair best{std::min(before.size(), kLookAhead), std::min(after.size(), kLookAhead)};
  std::map<std::string_view, std::size_t> places;
  for (std::size_t at = 0; at < best.second; ++at) places.emplace(after[at], at);
  for (std::size_t at = 0, end = best.first; at < end; ++at) {
    const auto place = places.find(before[at]);
    if (place != places.end() && at + place->second < best.first + best.second) {
      best = {at, place->second};
    }
  }
  return best;
}

/// Always right, and short for the scattered small changes that fixes are.
std::vector<Row> align(Rest before, Rest after) {
  std::vector<Row> rows;
  while (!before.empty() || !after.empty()) {
    if (!before.empty() && !after.empty() && before[0] == after[0]) {
      rows.push_back({' ', before[0]});
      before = before.subspan(1);
      after = after.subspan(1);
      continue;
    }
    const auto [removed, added] = lines_to_pass(before, after);
    for (const std::string_view line : before.first(removed)) rows.push_back({'-', line});
    for (const std::string_view line : after.first(added)) rows.push_back({'+', line});
    before = before.subspan(removed);
    after = after.subspan(added);
  }
  return rows;
}

}  // namespace

std::string diff_hunks(std::string_view before, std::string_view after, std::size_t context_lines) {
  const std::vector<Row> rows = align(lines_of(before), lines_of(after));
  const auto is_shown = [&](std::size_t at) {
    const std::size_t last = std::min(at + context_lines, rows.size() - 1);
    for (std::size_t near = at - std::min(at, context_lines); near <= last; ++near) {
      if (rows[near].sign != ' ') return true;
    }
    return false;
  };
  std::string diff;
  int old_lines = 0;
  int new_lines = 0;
  for (std::size_t at = 0; at < rows.size();) {
    std::string hunk;
    int old_count = 0;
    int new_count = 0;
    const bool shown = is_shown(at);
    for (; at < rows.size() && is_shown(at) == shown; ++at) {
      old_count += rows[at].sign != '+' ? 1 : 0;
      new_count += rows[at].sign != '-' ? 1 : 0;
      hunk += rows[at].sign + std::string(rows[at].line);
      if (!hunk.ends_with('\n')) hunk += "\n\\ No newline at end of file\n";
    }
    if (shown) {
      diff += fmt::format("@@ -{},{} +{},{} @@\n{}", old_lines + std::min(old_count, 1), old_count,
                          new_lines + std::min(new_count, 1), new_count, hunk);
    }
    old_lines += old_count;
    new_lines += new_count;
  }
  return diff;
}

}  // namespace policylint
