#include "verify/text_index.h"

#include <algorithm>

namespace policylint {

TextIndex::TextIndex(const RuleList& list, RequestKind kind)
    : from_end_(kind == RequestKind::Connect) {
  for (std::size_t place = 0; place < list.rules.size(); ++place) {
    for (const TextPattern::Branch& branch : list.rules[place].pattern.branches) {
      const std::size_t length = rules_.emplace(key(branch), place)->first.size();
      has_length_.resize(std::max(has_length_.size(), length + 1));
      has_length_[length] = true;
    }
  }
}

std::string TextIndex::key(const TextPattern::Branch& branch) const {
  if (!from_end_) return branch.head;
  const std::string& end = branch.steps.empty() ? branch.head : branch.tail;
  return {end.rbegin(), end.rend()};
}

std::vector<std::size_t> TextIndex::rules_for(const TextPattern& pattern) const {
  std::vector<std::size_t> places;
  for (const TextPattern::Branch& branch : pattern.branches) {
    const std::string start = key(branch);
    for (std::size_t length = 0; length <= start.size() && length < has_length_.size(); ++length) {
      if (!has_length_[length]) continue;
      auto [entry, end] = rules_.equal_range(std::string_view(start).substr(0, length));
      for (; entry != end; ++entry) places.push_back(entry->second);
    }
    if (branch.steps.empty()) continue;
    for (auto entry = rules_.upper_bound(start);
         entry != rules_.end() && entry->first.starts_with(start); ++entry) {
      places.push_back(entry->second);
    }
  }
  std::sort(places.begin(), places.end());
  places.erase(std::unique(places.begin(), places.end()), places.end());
  return places;
}

}  // namespace policylint
