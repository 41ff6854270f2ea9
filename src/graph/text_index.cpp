#include "graph/text_index.h"

#include <algorithm>

#include "graph/match.h"
#include "text/strings.h"

namespace policylint {
namespace {

std::string backwards(std::string_view text) { return {text.rbegin(), text.rend()}; }

std::string end_of_branch(const TextPattern::Branch& branch) {
  return backwards(branch.steps.empty() ? branch.head : branch.tail);
}

bool may_share_start(const TextPattern& pattern, std::string_view start) {
  return std::ranges::any_of(pattern.branches, [&](const TextPattern::Branch& branch) {
    return branch.head.starts_with(start) || start.starts_with(branch.head);
  });
}

template <typename Map, typename Visit>
void visit_both_ends(const Map& map, std::string_view first, std::string_view second, bool open,
                     const Visit& visit) {
  map.visit(first, open, [&](const auto& by_second) { by_second.visit(second, open, visit); });
}

}  // namespace

TextIndex::TextIndex(const RuleList& list) : list_(list) {
  for (std::size_t place = 0; place < list.rules.size(); ++place) {
    if (is_copy(list.rules[place])) continue;
    places_.push_back(place);
    for (const TextPattern::Branch& branch : list.rules[place].pattern.branches) {
      Places& filed = start_first_[branch.head][end_of_branch(branch)];
      if (filed.empty() || filed.back() != place) filed.push_back(place);
    }
  }
}

bool TextIndex::is_copy(const Rule& rule) {
  if (!rule.span || rule.pattern.branches.empty()) return false;
  const TextPattern::Branch& branch = rule.pattern.branches.front();
  return std::ranges::any_of(start_first_[branch.head][end_of_branch(branch)],
                             [&](std::size_t place) {
                               const Rule& other = list_.rules[place];
                               return other.span && other.access == rule.access &&
                                      other.name == rule.name && other.pattern == rule.pattern;
                             });
}

const TextIndex::ForGlobs& TextIndex::for_globs() const {
  if (for_globs_) return *for_globs_;
  ForGlobs maps;
  for (const std::size_t place : places_) {
    for (const TextPattern::Branch& branch : list_.rules[place].pattern.branches) {
      const std::string end = end_of_branch(branch);
      maps.by_start[branch.head].push_back(place);
      // What has no literal end may overlap any rule here, so those stand in one list.
      maps.end_first[end][end.empty() ? "" : branch.head].push_back(place);
    }
  }
  return for_globs_.emplace(std::move(maps));
}

const Rule* TextIndex::first_with(const TextPattern& pattern) const {
  if (pattern.branches.empty()) return nullptr;
  const TextPattern::Branch& branch = pattern.branches.front();
  std::size_t first = list_.rules.size();
  visit_both_ends(
      start_first_, branch.head, end_of_branch(branch), false, [&](const Places& found) {
        const auto has_it = [&](std::size_t place) {
          return list_.rules[place].pattern == pattern;
        };
        if (const auto same = std::ranges::find_if(found, has_it); same != found.end()) {
          first = std::min(first, *same);
        }
      });
  return first < list_.rules.size() ? &list_.rules[first] : nullptr;
}

std::vector<std::size_t> TextIndex::deciders_for(const TextPattern& pattern) const {
  const Rule* same = first_with(pattern);
  if (!same) return rules_for(pattern);
  return rules_up_to(static_cast<std::size_t>(same - list_.rules.data()), pattern);
}

TextIndex::Places TextIndex::rules_up_to(std::size_t last, const TextPattern& pattern) const {
  Places places;
  const auto add = [&](const Places& found) {
    places.insert(places.end(), found.begin(), std::ranges::upper_bound(found, last));
  };
  for (const TextPattern::Branch& branch : pattern.branches) {
    const std::string end = end_of_branch(branch);
    if (branch.steps.empty()) {
      visit_both_ends(start_first_, branch.head, end, false, add);
    } else if (end.empty()) {
      for_globs().by_start.visit(branch.head, true, add);
    } else {
      // Globs such as `**/*.key` and `*.example.com` differ most at the end.
      const auto known = static_cast<std::ptrdiff_t>(places.size());
      visit_both_ends(for_globs().end_first, end, branch.head, true, add);
      const auto starts_otherwise = [&](std::size_t place) {
        return !may_share_start(list_.rules[place].pattern, branch.head);
      };
      places.erase(std::remove_if(places.begin() + known, places.end(), starts_otherwise),
                   places.end());
    }
  }
  sort_and_unique(places);
  return places;
}

std::size_t TextIndex::place_of_decider(std::string_view text) const {
  std::size_t first = list_.rules.size() - 1;
  visit_both_ends(start_first_, text, backwards(text), false, [&](const Places& found) {
    for (auto place = found.begin(); place != found.end() && *place < first; ++place) {
      if (matches(list_.rules[*place].pattern, text)) first = *place;
    }
  });
  return first;
}

}  // namespace policylint
