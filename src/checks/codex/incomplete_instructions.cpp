#include <fmt/core.h>

#include "agents/codex/instructions/instruction_score.h"
#include "checks/codex/instruction_checks.h"
#include "text/strings.h"

namespace policylint::codex {
namespace {

constexpr std::string_view kCheck = "incomplete-instructions";

Diagnostic describe(const Completeness& completeness, const SourceFile& file, double minimum) {
  Diagnostic found{
      .check = kCheck,
      .span = line_span(file, 1),
      .message = fmt::format("these instructions score {} of 5 for completeness, below "
                             "{}, so the agent is left to guess",
                             completeness.score(), minimum)};
  std::vector<std::string> wanted;
  for (const Completeness::Principle& principle : completeness.principles()) {
    std::string_view lacking;
    for (const auto& [asks_for, earned_by] : principle.halves) {
      if (earned_by) {
        found.related.push_back(
            {earned_by, fmt::format("+0.5 {}: says {}", principle.name, asks_for)});
      } else if (lacking.empty()) {
        lacking = asks_for;
      }
    }
    if (!lacking.empty()) wanted.emplace_back(lacking);
  }
  found.fix = "say " + join(wanted, "; ");
  return found;
}

/// A minimum that cannot be measured is not met.
Diagnostic unmeasured(Span span, std::string_view reason, double minimum) {
  return {.check = kCheck,
          .severity = Severity::Warning,
          .span = span,
          .message = fmt::format("a completeness of {} is required, and {}", minimum, reason),
          .fix = "write an `AGENTS.md` in English at the root, or drop the minimum"};
}

}  // namespace

void check_completeness(const Subject& subject, const Session& session, Documents& documents,
                        std::optional<double> minimum) {
  const Project* project = session.setup->project;
  if (!project || session.start.folder != project->root || session.trust == Trust::Untrusted)
    return;
  const double required = minimum.value_or(0);
  const InstructionFile* root = root_instructions(session);
  if (!root) {
    const Span place = subject.workspace.mention(project->root + "/AGENTS.md");
    if (required > 0)
      subject.report(unmeasured(place, "the project has no instructions", required));
    return;
  }
  const auto completeness = completeness_of(*root, session, subject.workspace, documents);
  if (!completeness) {
    const Span place = line_span(*root->file, 1);
    if (required > 0)
      subject.report(unmeasured(place, "only English text can be scored", required));
    return;
  }
  const double bar = minimum.value_or(Completeness::kThreshold);
  if (completeness->score() >= bar) return;
  Diagnostic found = describe(*completeness, *root->file, bar);
  if (minimum) found.severity = Severity::Warning;
  subject.report(std::move(found));
}

}  // namespace policylint::codex
