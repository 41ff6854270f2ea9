#pragma once

#include <map>
#include <string>
#include <vector>

#include "graph/command_policy.h"

namespace policylint {

/// A trie of rule prefixes. It only narrows a question down to the rules that can bear on it,
/// and may give too many.
class CommandIndex {
 public:
  explicit CommandIndex(const CommandPolicy& policy);

  /// The places in the order, ascending, of entries that may match a command that starts with
  /// `start`.
  std::vector<std::size_t> entries_for(const WordPattern& start) const { return walk(start, true); }
  /// The same for one whole command.
  std::vector<std::size_t> entries_for(const Words& command) const;

 private:
  struct Node {
    std::map<std::string, std::size_t> children;
    std::vector<std::size_t> entries;
  };

  std::string key(const std::string& word, std::size_t position) const;
  std::vector<std::size_t> walk(const WordPattern& start, bool may_go_on) const;
  void insert(const WordPattern& pattern, std::size_t entry);

  std::string cwd_;
  std::vector<Node> nodes_{1};
};

}  // namespace policylint
