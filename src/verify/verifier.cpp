#include "verify/verifier.h"

#include "syntax/shell.h"
#include "verify/command_search.h"
#include "verify/spelled_rules.h"
#include "verify/text_search.h"

namespace policylint {

struct Spelled {
  Spelled(const CommandPolicy& policy, const CommandIndex& index)
      : rules(policy, index, languages) {}

  Languages languages;
  SpelledRules rules;
};

Labelled Verifier::label(const Words& command) const {
  if (graph_.commands.by_text) return label_text(shell_join(command));
  return first_match(graph_.commands, command, index_.commands().entries_for(command));
}

Labelled Verifier::label_text(std::string_view text) const {
  return policylint::label_text(graph_.commands, text, &index_.commands());
}

CommandSearch Verifier::find(const CommandQuestion& question) {
  const CommandPolicy& policy = graph_.commands;
  if (policy.by_text) {
    if (!spelled_) spelled_ = std::make_shared<Spelled>(policy, index_.commands());
    return solve_spelled(spelled_->rules, spelled_->languages, question);
  }
  CommandSearch search = probe_commands(policy, index_.commands(), question);
  if (!search.example) {
    search = solve_commands(policy, index_.commands(), question, solver_, alternatives_compared_);
  }
  if (search.example) search.text = shell_join(*search.example);
  return search;
}

TextSearch Verifier::find(const TextQuestion& question) {
  const RuleList& list = graph_.list(question.kind);
  const TextIndex& index = index_.list(question.kind);
  TextSearch search = probe_texts(list, index, question);
  return search.example ? search : solve_texts(list, index, question, solver_);
}

}  // namespace policylint
