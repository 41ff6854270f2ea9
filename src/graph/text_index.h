#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "graph/prefix_map.h"
#include "graph/rule_list.h"

namespace policylint {

/// The rules of a list by their literal ends. It only narrows a question down to the rules that
/// can bear on it, and may give too many. It leaves out each written rule that is a copy of an
/// earlier one.
class TextIndex {
 public:
  explicit TextIndex(const RuleList& list);

  /// The places in the list, ascending, of the rules that may share a member with `pattern`.
  std::vector<std::size_t> rules_for(const TextPattern& pattern) const {
    return rules_up_to(list_.rules.size(), pattern);
  }
  /// Those of them that may decide one. A rule with that very pattern leaves nothing for later
  /// ones.
  std::vector<std::size_t> deciders_for(const TextPattern& pattern) const;

  /// As `first_match` on the whole list.
  std::size_t place_of_decider(std::string_view text) const;
  const Rule& decider(std::string_view text) const { return list_.rules[place_of_decider(text)]; }

  /// The first rule with this very pattern; null if there is none.
  const Rule* first_with(const TextPattern& pattern) const;

 private:
  using Places = std::vector<std::size_t>;

  /// What only a question about a glob needs.
  struct ForGlobs {
    PrefixMap<Places> by_start;
    PrefixMap<PrefixMap<Places>> end_first;
  };

  bool is_copy(const Rule& rule);
  const ForGlobs& for_globs() const;
  Places rules_up_to(std::size_t last, const TextPattern& pattern) const;

  const RuleList& list_;
  /// Of all rules but the copies.
  Places places_;
  /// By one end, read inwards, and then by the other.
  PrefixMap<PrefixMap<Places>> start_first_;
  mutable std::optional<ForGlobs> for_globs_;
};

}  // namespace policylint
