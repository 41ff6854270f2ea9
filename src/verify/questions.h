#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "graph/match.h"
#include "text/limits.h"

namespace policylint {

/// The answer to "is there a request like this?". Neither possible nor impossible means unknown:
/// the search ran over budget.
template <typename Example, typename RuleType>
struct Search {
  /// Set if there is one. The evaluator has confirmed it.
  std::optional<Example> example;
  /// The rule that decides the example; null if none matches.
  const RuleType* decider = nullptr;
  bool impossible = false;
  /// If impossible, rules that together are in the way.
  std::vector<const RuleType*> obstacles;
  /// For a command: the example as shell text. Under rules on text, only this spelling is sure.
  std::string text;
  /// Why it is unknown: it hangs on the agent's own code, and no budget ran out.
  bool is_up_to_agent = false;
  /// Else the limit that left it unknown.
  const limits::Limit* passed = nullptr;

  bool unknown() const { return !example && !impossible; }
};

struct CommandSet {
  WordPattern start;
  /// The program is spelled as a path that ends in the first word, not as that word.
  bool by_path = false;
  /// For each of these, one alternative stands somewhere after the start.
  std::vector<Words> later;
  /// None of these stands after the start.
  Words without;
  /// If set, only commands with such a text.
  const CommandText* text = nullptr;
  /// The rule that the set was made from. Of rules that only repeat earlier ones, no other is
  /// given obstacles.
  const CommandRule* rule = nullptr;
};

/// The commands that a rule matches.
inline CommandSet matched_by(const CommandRule& rule) {
  return {.start = rule.pattern, .text = rule.text.get(), .rule = &rule};
}

/// Is there a command among these that the policy labels in a wanted way?
struct CommandQuestion {
  CommandSet among;
  std::function<bool(const Labelled&)> wanted;
};

/// Is there a path, host or tool among these that a wanted rule decides?
struct TextQuestion {
  RequestKind kind = RequestKind::Read;
  TextPattern among;
  std::function<bool(const Rule&)> wanted;
};

using CommandSearch = Search<Words, CommandRule>;
using TextSearch = Search<std::string, Rule>;

}  // namespace policylint
