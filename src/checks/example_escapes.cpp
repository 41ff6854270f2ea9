#include <fmt/core.h>

#include "checks/checks.h"
#include "checks/grouping.h"
#include "graph/evaluate.h"
#include "text/strings.h"

namespace policylint {

void check_example_escapes(const Subject& subject) {
  const CommandPolicy& policy = subject.graph.commands;
  Grouping grouping;
  for (const CommandRule& ban : policy.rules) {
    if (!ban.is_ban()) continue;
    for (const auto& [span, text] : ban.examples) {
      const View view = policy.cut(text).front();
      if (!view.unsplit) continue;
      const Outcome& outcome = policy.outcome(subject.verifier.label(view.words).label);
      if (outcome.decision < Decision::RunsSandboxed) continue;
      grouping.add_by_file(
          {.check = "example-escapes",
           .span = span,
           .message =
               fmt::format("this example passes its test, but the real {} misses the rule and {}",
                           code(text), effect_of(outcome)),
           .label = "not plain commands, so no rule sees inside",
           .fix = "add a prompt rule on the shell, `[[\"bash\", \"zsh\", \"sh\"]]`, or drop the "
                  "example",
           .witness = replay(subject.graph, {RequestKind::Run, text})});
    }
  }
  grouping.report_to(subject.diagnostics);
}

}  // namespace policylint
