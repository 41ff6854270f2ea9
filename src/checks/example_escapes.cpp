#include <fmt/core.h>

#include <algorithm>

#include "checks/checks.h"
#include "checks/grouping.h"
#include "checks/widening_grants.h"
#include "graph/evaluate.h"
#include "graph/programs.h"
#include "text/path.h"
#include "text/strings.h"

namespace policylint {
namespace {

/// A name such as `Remove-Item`. PowerShell has a syntax of its own, in which `\` is plain.
bool starts_with_cmdlet(std::string_view text) {
  const std::vector<std::string_view> parts = split(text.substr(0, text.find(' ')), '-');
  return parts.size() == 2 && std::ranges::all_of(parts, [](std::string_view part) {
           return !part.empty() && part[0] >= 'A' && part[0] <= 'Z';
         });
}

/// Whether the command fails in the sandbox, so that the agent has to ask after all.
bool is_stopped_by_sandbox(const Subject& subject, std::string_view text) {
  const std::vector<std::string_view> pieces = split(text, ' ');
  const Words command(pieces.begin(), pieces.end());
  const Needs needs = needs_of(command, subject.catalog);
  const std::string index = join_path(subject.graph.places.project, ".git/index");
  const Rule& write = first_match(subject.graph.list(RequestKind::Write), index);
  return needs.machine || (needs.git_folder && write.access != Access::Allow) ||
         (needs.network && !find_widening_grant(subject, command));
}

std::string why_unsplit(std::string_view text) {
  const std::size_t at = text.find_first_of("~^*?$<>{[");
  if (at == std::string_view::npos || text.substr(0, at).find_first_of("'\"") != text.npos) {
    return "not plain commands, so no rule sees inside";
  }
  return fmt::format("the unquoted {} hides the command from the rules", code(text.substr(at, 1)));
}

}  // namespace

void check_example_escapes(const Subject& subject) {
  const CommandPolicy& policy = subject.graph.commands;
  Grouping grouping;
  for (const CommandRule& ban : policy.rules) {
    if (!ban.is_ban()) continue;
    for (const auto& [span, text] : ban.examples) {
      const View view = policy.cut(text).front();
      if (!view.unsplit || starts_with_cmdlet(text)) continue;
      const Outcome& outcome = policy.outcome(subject.verifier.label(view.words).label);
      if (outcome.decision < Decision::RunsSandboxed) continue;
      const bool asks_anyway = ban.label == CommandLabel::Prompt &&
                               outcome.decision == Decision::RunsSandboxed &&
                               is_stopped_by_sandbox(subject, text);
      grouping.add_by_file(
          {.check = "example-escapes",
           .severity = asks_anyway ? Severity::Note : Severity::Warning,
           .span = span,
           .message =
               fmt::format("this example passes its test, but the real {} misses the rule and {}",
                           code(text), effect_of(outcome)),
           .label = why_unsplit(text),
           .fix = "add a prompt rule on the shell, `[[\"bash\", \"zsh\", \"sh\"]]`, or drop the "
                  "example",
           .witness = subject.witness(Request{RequestKind::Run, text})});
    }
  }
  grouping.report_to(subject.diagnostics);
}

}  // namespace policylint
