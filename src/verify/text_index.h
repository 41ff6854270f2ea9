#pragma once

#include <map>
#include <string>
#include <vector>

#include "graph/rule_list.h"
#include "policylint/request.h"

namespace policylint {

/// The rules of a list by their literal ends. It only narrows a question down to the rules that
/// can bear on it, and may give too many.
class TextIndex {
 public:
  TextIndex(const RuleList& list, RequestKind kind);

  /// The places in the list, ascending, of the rules that may share a member with `pattern`.
  std::vector<std::size_t> rules_for(const TextPattern& pattern) const;

 private:
  /// Values by text, found by any text that their key starts or continues.
  template <typename T>
  class PrefixMap {
   public:
    T& operator[](const std::string& key);
    /// With `open` false, keys longer than `text` are left out.
    template <typename Visit>
    void visit(std::string_view text, bool open, const Visit& visit) const;

   private:
    std::map<std::string, T, std::less<>> values_;
    /// Which lengths keys have, to spare look-ups.
    std::vector<bool> has_length_;
  };

  /// Both ends, read inwards. Paths differ most at the start, and hosts at the end.
  std::pair<std::string, std::string> keys(const TextPattern::Branch& branch) const;

  bool end_first_;
  PrefixMap<PrefixMap<std::vector<std::size_t>>> rules_;
};

}  // namespace policylint
