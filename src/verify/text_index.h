#pragma once

#include <map>
#include <string>
#include <vector>

#include "graph/rule_list.h"
#include "policylint/request.h"

namespace policylint {

/// The rules of a list by their literal start, or for hosts their literal end. It only narrows a
/// question down to the rules that can bear on it, and may give too many.
class TextIndex {
 public:
  TextIndex(const RuleList& list, RequestKind kind);

  /// The places in the list, ascending, of the rules that may share a member with `pattern`.
  std::vector<std::size_t> rules_for(const TextPattern& pattern) const;

 private:
  std::string key(const TextPattern::Branch& branch) const;

  bool from_end_;
  std::multimap<std::string, std::size_t, std::less<>> rules_;
  /// Which lengths keys have, to spare look-ups.
  std::vector<bool> has_length_;
};

}  // namespace policylint
