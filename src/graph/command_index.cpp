#include "graph/command_index.h"

#include <algorithm>
#include <span>

#include "graph/match.h"
#include "text/case_fold.h"
#include "text/path.h"
#include "text/strings.h"

namespace policylint {
namespace {

/// Alternatives multiply. Past this many prefixes a rule is filed under a shorter one.
constexpr std::size_t kMostPrefixesPerRule = 256;
/// Likewise for a long pattern, each word of which takes a node for each prefix.
constexpr std::size_t kMostNodesPerRule = 1024;
/// A repeat is looked for among so many entries of a place, which keeps building linear.
constexpr std::size_t kMostCompared = 64;
/// Nor is one looked for if that means comparing many alternatives in many places.
constexpr std::size_t kMostWordsCompared = 4096;

}  // namespace

CommandIndex::CommandIndex(const CommandPolicy& policy) : policy_(policy) {
  for (std::size_t entry = 0; entry < policy.order.size(); ++entry) insert(entry);
}

const CommandRule& CommandIndex::rule_at(std::size_t entry) const {
  return policy_.rules[policy_.order[entry].rule];
}

/// All spellings that any rule could take for the same word share a key.
std::string CommandIndex::key(const std::string& word, std::size_t position) const {
  const bool is_path = position == 0 && (contains(word, "/") || is_one_of(word, {"", ".", ".."}));
  return is_path ? fold_case(base_name(absolute_path(policy_.cwd, word))) : fold_case(word);
}

void CommandIndex::insert(std::size_t entry) {
  const CommandRule& rule = rule_at(entry);
  const WordPattern& pattern = rule.pattern;
  bool is_plain = !rule.text && !pattern.ignore_case;
  std::vector<std::size_t> level{0};
  std::size_t nodes = 0;
  for (std::size_t position = 0; position < pattern.words.size(); ++position) {
    const Words& alternatives = pattern.words[position];
    const std::size_t prefixes = level.size() * alternatives.size();
    nodes += prefixes;
    if (level.size() > 1 && (prefixes > kMostPrefixesPerRule || nodes > kMostNodesPerRule)) {
      is_plain = false;
      break;
    }
    std::vector<std::size_t> next;
    for (const std::size_t node : level) {
      for (const std::string& word : alternatives) {
        const auto [child, is_new] =
            nodes_[node].children.emplace(key(word, position), nodes_.size());
        is_plain = is_plain && child->first == word;
        next.push_back(child->second);
        if (is_new) nodes_.emplace_back();
      }
    }
    sort_and_unique(next);
    level = std::move(next);
  }
  is_plain_.push_back(is_plain);
  const bool is_costly =
      !is_plain && level.size() * count_alternatives(pattern) > kMostWordsCompared;
  for (const std::size_t node : level) {
    if (is_costly) {
      nodes_[node].entries.push_back(entry);
    } else {
      file_in(nodes_[node].entries, entry);
    }
  }
  if (rule.text) file_in(by_head_[rule.text->head], entry);
}

/// For two entries that are filed in the same place.
bool CommandIndex::is_repeat(std::size_t entry, std::size_t earlier) const {
  const CommandRule& rule = rule_at(entry);
  const CommandRule& other = rule_at(earlier);
  if (rule.label != other.label || rule.shape != other.shape || !rule.span || !other.span ||
      other.condition || policy_.order[entry].by_file_name != policy_.order[earlier].by_file_name) {
    return false;
  }
  if (rule.text || other.text) {
    return rule.text && other.text && *rule.text == *other.text && rule.pattern == other.pattern;
  }
  return (is_plain_[entry] && is_plain_[earlier]) || rule.pattern == other.pattern;
}

void CommandIndex::file_in(std::vector<std::size_t>& entries, std::size_t entry) {
  const auto is_repeated = [&](std::size_t earlier) { return is_repeat(entry, earlier); };
  if (std::ranges::any_of(std::span(entries).first(std::min(entries.size(), kMostCompared)),
                          is_repeated)) {
    repeats_[&rule_at(entry)].insert(entry);
  } else {
    entries.push_back(entry);
  }
}

std::vector<std::size_t> CommandIndex::entries_for(const Words& command) const {
  const Node* node = nodes_.data();
  std::vector<std::size_t> entries = node->entries;
  for (std::size_t position = 0; position < command.size() && !node->children.empty(); ++position) {
    const auto child = node->children.find(key(command[position], position));
    if (child == node->children.end()) break;
    node = &nodes_[child->second];
    entries.insert(entries.end(), node->entries.begin(), node->entries.end());
  }
  sort_and_unique(entries);
  return entries;
}

std::vector<std::size_t> CommandIndex::entries_for(const View& view) const {
  std::vector<std::size_t> entries = entries_for(view.words);
  if (by_head_.empty()) return entries;
  // The words of a view need not be those with which its text starts.
  std::erase_if(entries, [&](std::size_t entry) { return rule_at(entry).text; });
  by_head_.visit(text_of(view), false, [&](const std::vector<std::size_t>& found) {
    entries.insert(entries.end(), found.begin(), found.end());
  });
  sort_and_unique(entries);
  return entries;
}

std::vector<std::size_t> CommandIndex::entries_for(const WordPattern& start,
                                                   const CommandRule* own) const {
  std::vector<std::size_t> entries;
  if (const auto left_out = repeats_.find(own); left_out != repeats_.end()) {
    entries.assign(left_out->second.begin(), left_out->second.end());
  }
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
      } else {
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
