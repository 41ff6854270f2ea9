#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "graph/command_policy.h"
#include "graph/prefix_map.h"

namespace policylint {

/// A trie of rule prefixes. It only narrows a question down to the rules that can bear on it,
/// and may give too many. It leaves an entry out where an earlier one with the same label takes all
/// its commands, so that copies of a rule add nothing to the cost of a question.
class CommandIndex {
 public:
  explicit CommandIndex(const CommandPolicy& policy);

  /// The places in the order, ascending, of entries that may match a command that starts with
  /// `start`. No entry of `own` is left out.
  std::vector<std::size_t> entries_for(const WordPattern& start,
                                       const CommandRule* own = nullptr) const;
  /// The same for one whole command.
  std::vector<std::size_t> entries_for(const Words& command) const;
  /// The same for one view, under rules on words or on text.
  std::vector<std::size_t> entries_for(const View& view) const;

 private:
  struct Node {
    std::map<std::string, std::size_t> children;
    std::vector<std::size_t> entries;
  };

  std::string key(const std::string& word, std::size_t position) const;
  const CommandRule& rule_at(std::size_t entry) const;
  void insert(std::size_t entry);
  bool is_repeat(std::size_t entry, std::size_t earlier) const;
  void file_in(std::vector<std::size_t>& entries, std::size_t entry);

  const CommandPolicy& policy_;
  std::vector<Node> nodes_{1};
  /// The entries of rules on text, by the head of that.
  PrefixMap<std::vector<std::size_t>> by_head_;
  /// By entry: it matches just the commands that start with the keys of its nodes.
  std::vector<bool> is_plain_;
  /// The entries that are left out somewhere.
  std::map<const CommandRule*, std::set<std::size_t>> repeats_;
};

}  // namespace policylint
