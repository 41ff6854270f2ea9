#include "verify/command_index.h"

#include <algorithm>

#include "text/case_fold.h"
#include "text/path.h"

namespace policylint {
namespace {

/// Alternatives multiply. Past this many prefixes a rule is filed under a shorter one.
constexpr std::size_t kMostPrefixesPerRule = 256;

void sort_and_unique(std::vector<std::size_t>& items) {
  std::sort(items.begin(), items.end());
  items.erase(std::unique(items.begin(), items.end()), items.end());
}

}  // namespace

CommandIndex::CommandIndex(const CommandPolicy& policy) : cwd_(policy.cwd) {
  for (std::size_t entry = 0; entry < policy.order.size(); ++entry) {
    insert(policy.rules[policy.order[entry].rule].pattern, entry);
  }
}

/// All spellings that any rule could take for the same word share a key.
std::string CommandIndex::key(const std::string& word, std::size_t position) const {
  return position == 0 ? fold_case(base_name(absolute_path(cwd_, word))) : fold_case(word);
}

void CommandIndex::insert(const WordPattern& pattern, std::size_t entry) {
  std::vector<std::size_t> level{0};
  for (std::size_t position = 0; position < pattern.words.size(); ++position) {
    const Words& alternatives = pattern.words[position];
    if (level.size() > 1 && level.size() * alternatives.size() > kMostPrefixesPerRule) break;
    std::vector<std::size_t> next;
    for (const std::size_t node : level) {
      for (const std::string& word : alternatives) {
        const auto [child, is_new] =
            nodes_[node].children.emplace(key(word, position), nodes_.size());
        next.push_back(child->second);
        if (is_new) nodes_.emplace_back();
      }
    }
    sort_and_unique(next);
    level = std::move(next);
  }
  for (const std::size_t node : level) nodes_[node].entries.push_back(entry);
}

std::vector<std::size_t> CommandIndex::entries_for(const Words& command) const {
  WordPattern alone;
  for (const std::string& word : command) alone.words.push_back({word});
  return walk(alone, false);
}

std::vector<std::size_t> CommandIndex::walk(const WordPattern& start, bool may_go_on) const {
  std::vector<std::size_t> entries;
  std::vector<std::size_t> level{0};
  for (std::size_t position = 0; !level.empty(); ++position) {
    std::vector<std::size_t> next;
    for (const std::size_t index : level) {
      const Node& node = nodes_[index];
      entries.insert(entries.end(), node.entries.begin(), node.entries.end());
      if (position < start.words.size()) {
        for (const std::string& word : start.words[position]) {
          const auto child = node.children.find(key(word, position));
          if (child != node.children.end()) next.push_back(child->second);
        }
      } else if (may_go_on) {
        for (const auto& [word, child] : node.children) next.push_back(child);
      }
    }
    sort_and_unique(next);
    level = std::move(next);
  }
  sort_and_unique(entries);
  return entries;
}

}  // namespace policylint
