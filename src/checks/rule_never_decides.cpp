#include <fmt/core.h>

#include <algorithm>

#include "checks/checks.h"
#include "checks/command_rules.h"
#include "checks/grouping.h"
#include "checks/layering.h"
#include "text/strings.h"

namespace policylint {
namespace {

std::vector<Remark> remarks_on(const std::vector<const CommandRule*>& obstacles) {
  std::vector<Remark> remarks;
  remarks.reserve(obstacles.size());
  for (const CommandRule* rule : obstacles) {
    remarks.push_back({rule->span, rule->label == CommandLabel::Forbid ? "forbidden here"
                                   : rule->is_ban()                    ? "asked for here"
                                                                       : "allowed here"});
  }
  return remarks;
}

Diagnostic overruled(const Subject& subject, const CommandRule& rule, const CommandSearch& search) {
  const bool is_alone = search.obstacles.size() == 1;
  const bool is_meant =
      is_project_tightening(subject.graph.places, search.obstacles.front()->span, rule.span);
  return {
      .check = "rule-never-decides",
      .severity = is_meant ? Severity::Note : Severity::Warning,
      .span = rule.span,
      .message =
          fmt::format("this rule never {} {}: {} every command that it matches",
                      rule.is_ban() ? "gets to ask about" : "allows", code(to_string(rule.pattern)),
                      is_alone ? "a stricter rule takes" : "stricter rules together take"),
      .label = "the strictest match wins, not the longest",
      .related = remarks_on(search.obstacles),
      .fix = fmt::format("narrow the stricter {} to leave these commands out, or remove this one",
                         is_alone ? "rule" : "rules"),
      .witness = subject.witness(first_member(rule.pattern))};
}

}  // namespace

void check_rule_never_decides(const Subject& subject) {
  Grouping grouping;
  for (const CommandRule& rule : subject.graph.commands.rules) {
    const CommandSearch own = find_decided_by(subject, rule);
    if (!own.impossible || own.obstacles.empty()) continue;

    const auto is_stricter = [&](const CommandRule* other) { return other->label > rule.label; };
    const auto no_stricter = [&](const Labelled& got) {
      return got.rule && !is_stricter(got.rule);
    };
    const CommandSearch alike = std::all_of(own.obstacles.begin(), own.obstacles.end(), is_stricter)
                                    ? own
                                    : subject.find({{rule.pattern}, no_stricter}, rule.span);
    if (alike.impossible) {
      grouping.add(alike.obstacles.front()->span, overruled(subject, rule, alike));
    } else if (alike.example && own.obstacles.front()->span.file == rule.span.file) {
      // Another layer may not be there on every machine, so repeating its rule is sound.
      grouping.add_by_file({.check = "rule-never-decides",
                            .severity = Severity::Note,
                            .span = rule.span,
                            .message = "this rule adds nothing to the rules before it",
                            .label = "already covered",
                            .related = remarks_on(own.obstacles),
                            .fix = "remove it"},
                           "redundant");
    }
  }
  grouping.report_to(subject.diagnostics);
}

}  // namespace policylint
