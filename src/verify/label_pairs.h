#pragma once

#include <map>
#include <optional>
#include <set>
#include <utility>

#include "graph/command_policy.h"

namespace policylint {

/// How two policies label one command.
using LabelPair = std::pair<CommandLabel, CommandLabel>;

struct LabelPairs {
  /// Each pair that occurs, with a short command that gets it.
  std::map<LabelPair, Words> examples;
  /// A command for each two rules that give it different labels. No rule counts as one too.
  std::vector<std::pair<LabelPair, Words>> changes;
  /// Pairs that may occur too: which commands are risky is the agent's own code.
  std::set<LabelPair> open;
};

/// Tries one command of each class that the two policies can tell apart. They have the same start
/// folder and the same idea of what is risky. Nothing past `limits::kWordDiffSteps`.
std::optional<LabelPairs> label_pairs(const CommandPolicy& first, const CommandPolicy& second);

}  // namespace policylint
