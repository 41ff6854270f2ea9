#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "graph/command_index.h"
#include "verify/languages.h"
#include "verify/questions.h"

// Searches among command rules that compare text.
namespace policylint {

/// The rules of one policy as languages. A place is one in the order; the place past the last
/// stands for "no rule matches".
class SpelledRules {
 public:
  SpelledRules(const CommandPolicy& policy, const CommandIndex& index, Languages& languages);

  const CommandPolicy& policy() const { return policy_; }
  const CommandIndex& index() const { return index_; }
  std::size_t no_match() const { return policy_.order.size(); }
  /// Null for `no_match`.
  const CommandRule* rule_at(std::size_t place) const;
  Languages::Term language_at(std::size_t place);

  /// The places, ascending, of rules that may share a command with the set.
  std::vector<std::size_t> places_for(const CommandSet& set) const;
  /// The place, of these, that decides a view with this text, by the plain evaluator.
  std::pair<std::size_t, Labelled> decide(const std::string& text,
                                          const std::vector<std::size_t>& places) const;

 private:
  const CommandPolicy& policy_;
  const CommandIndex& index_;
  Languages& languages_;
  std::vector<std::optional<Languages::Term>> terms_;
};

/// What one policy must make of the text that is looked for.
struct SpelledGoal {
  SpelledRules* rules = nullptr;
  /// The rules that can bear on it.
  const std::vector<std::size_t>* places = nullptr;
  /// The text is to be one that this place matches.
  std::size_t target = 0;
  std::function<bool(const Labelled&)> wanted;
  /// Earlier places that the text has to avoid. The search adds those that it runs into.
  std::vector<std::size_t> obstacles;
};

struct SpelledAnswer {
  enum class Status { Found, Impossible, UpToAgent, OverBudget };
  Status status = Status::Impossible;
  /// For `UpToAgent`, a text that would do but for the agent's own code.
  std::string text;
};

/// A text of `among` that meets all the goals: bare words if those can, else one command, else any.
/// It starts from the targets alone, since hundreds of globs at once would explode.
SpelledAnswer find_spelled(Languages& languages, Languages::Term among,
                           std::span<SpelledGoal> goals);

/// The texts of a set. Its words are spelled plainly.
Languages::Term language_of(const CommandSet& set, Languages& languages);

/// The words of the first command in `text`.
Words words_of_text(const std::string& text);

CommandSearch solve_spelled(SpelledRules& rules, Languages& languages,
                            const CommandQuestion& question);

}  // namespace policylint
