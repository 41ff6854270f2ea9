#include <fmt/core.h>

#include "checks/checks.h"
#include "checks/command_rules.h"
#include "checks/grouping.h"
#include "text/strings.h"

namespace policylint {

void check_prompt_never_asks(const Subject& subject) {
  const CommandPolicy& policy = subject.graph.commands;
  // Where no command runs at all, no rule is to blame.
  if (policy.outcome(CommandLabel::Other).decision == Decision::Refused) return;
  Grouping grouping;
  for (const CommandRule& rule : policy.rules) {
    const Outcome& outcome = policy.outcome(rule.label);
    if (!rule.is_ban() || rule.label == CommandLabel::Forbid ||
        outcome.decision == Decision::Asks) {
      continue;
    }
    const auto example = find_decided_by(subject, rule).example;
    if (!example) continue;
    grouping.add({},
                 {.check = "prompt-never-asks",
                  .span = rule.span,
                  .message = fmt::format("nobody can be asked about {}, so it is always refused",
                                         code(to_string(rule.pattern))),
                  .label = "meant to ask",
                  .related = outcome.because,
                  .fix = "let the approval policy ask (`on-request`), or make the rule a ban",
                  .witness = subject.witness(*example)});
  }
  grouping.report_to(subject.diagnostics);
}

}  // namespace policylint
