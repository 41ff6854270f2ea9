#include "verify/text_index.h"

#include <algorithm>

namespace policylint {

template <typename T>
T& TextIndex::PrefixMap<T>::operator[](const std::string& key) {
  has_length_.resize(std::max(has_length_.size(), key.size() + 1));
  has_length_[key.size()] = true;
  return values_[key];
}

template <typename T>
template <typename Visit>
void TextIndex::PrefixMap<T>::visit(std::string_view text, bool open, const Visit& visit) const {
  for (std::size_t length = 0; length <= text.size() && length < has_length_.size(); ++length) {
    if (!has_length_[length]) continue;
    const auto entry = values_.find(text.substr(0, length));
    if (entry != values_.end()) visit(entry->second);
  }
  if (!open) return;
  for (auto entry = values_.upper_bound(text);
       entry != values_.end() && entry->first.starts_with(text); ++entry) {
    visit(entry->second);
  }
}

TextIndex::TextIndex(const RuleList& list, RequestKind kind)
    : end_first_(kind == RequestKind::Connect) {
  for (std::size_t place = 0; place < list.rules.size(); ++place) {
    for (const TextPattern::Branch& branch : list.rules[place].pattern.branches) {
      const auto [first, second] = keys(branch);
      rules_[first][second].push_back(place);
    }
  }
}

std::pair<std::string, std::string> TextIndex::keys(const TextPattern::Branch& branch) const {
  const std::string& end = branch.steps.empty() ? branch.head : branch.tail;
  std::pair both{branch.head, std::string(end.rbegin(), end.rend())};
  if (end_first_) both.first.swap(both.second);
  return both;
}

std::vector<std::size_t> TextIndex::rules_for(const TextPattern& pattern) const {
  std::vector<std::size_t> places;
  for (const TextPattern::Branch& branch : pattern.branches) {
    const auto both = keys(branch);
    const bool open = !branch.steps.empty();
    rules_.visit(both.first, open, [&](const auto& by_other_end) {
      by_other_end.visit(both.second, open, [&](const std::vector<std::size_t>& found) {
        places.insert(places.end(), found.begin(), found.end());
      });
    });
  }
  std::sort(places.begin(), places.end());
  places.erase(std::unique(places.begin(), places.end()), places.end());
  return places;
}

}  // namespace policylint
