#include <fmt/core.h>

#include <set>

#include "checks/checks.h"
#include "checks/command_rules.h"
#include "checks/grouping.h"
#include "checks/rule_lists.h"
#include "graph/evaluate.h"
#include "text/strings.h"

namespace policylint {
namespace {

void add(Grouping& grouping, Span span, const Edge& edge, std::string_view consequence,
         const std::optional<Witness>& witness, std::string_view written = "line") {
  // What was meant is a guess, and a person still has a say.
  const bool is_mild =
      edge.kind == Edge::Kind::Misread && witness && witness->decision == Decision::Asks;
  Diagnostic found{
      .check = "deny-lost",
      .severity = edge.deliberate           ? Severity::Note
                  : edge.curable || is_mild ? Severity::Warning
                                            : error_if_shown(witness),
      .span = span,
      .message = fmt::format("{} despite this {}: {}{}", consequence, written, edge.reason,
                             edge.curable ? " unless the user's own config says otherwise" : ""),
      .label = "not in force",
      .fix = edge.remedy,
      .witness = witness,
      .repair = edge.repair};
  if (edge.cause && edge.cause != span) found.related.push_back({edge.cause, "because of this"});
  grouping.add(edge.cause ? edge.cause : Span{span.file}, std::move(found), edge.reason);
}

void add_lost_bans(const Subject& subject, Grouping& grouping) {
  const CommandPolicy& policy = subject.graph.commands;
  for (const LostCommandRule& lost : policy.lost) {
    if (!lost.rule.is_ban()) continue;
    const CommandSearch search = find_past_lost_ban(subject, lost.rule);
    if (!search.example) continue;
    const Labelled got = policy.by_text ? subject.verifier.label_text(search.text)
                                        : subject.verifier.label(*search.example);
    add(grouping, lost.rule.span, lost.edge,
        fmt::format("{} {}", code(search.text), subject.effect(policy.outcome(got.label))),
        subject.witness(search));
  }
}

}  // namespace

void check_deny_lost(const Subject& subject) {
  Grouping grouping;
  add_lost_bans(subject, grouping);
  for (const RequestKind list : list_kinds(subject.graph)) {
    std::set<Span> grants;
    for (const LostRule& lost : subject.graph.list(list).lost) {
      if (!lost.restricts) grants.insert(lost.rule.span);
    }
    for (const LostRule& lost : subject.graph.list(list).lost) {
      if (!lost.restricts) continue;
      const Rule& rule = lost.rule;
      const RequestKind kind = telling_kind(list, rule.access);
      const auto is_wider = [&](const Rule& decider) {
        return decision_for(decider.access, kind) > decision_for(rule.access, kind);
      };
      const TextSearch search = subject.find({list, rule.pattern, is_wider}, rule.span);
      if (!search.example) continue;
      const bool asks = decision_for(search.decider->access, kind) == Decision::Asks;
      // What a list of allowed hosts keeps out is placed at one of its entries.
      const bool is_host_list = kind == RequestKind::Connect && grants.contains(rule.span);
      add(grouping, rule.span, lost.edge,
          fmt::format("{}{} can be {}{}", is_host_list ? "an unlisted host such as " : "",
                      code(subject.show(kind, *search.example)), participle(kind),
                      asks ? " once approved" : ""),
          subject.witness(kind, *search.example), is_host_list ? "list" : "line");
    }
  }
  grouping.report_to(subject.diagnostics);
}

}  // namespace policylint
