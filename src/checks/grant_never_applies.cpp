#include <fmt/core.h>

#include <algorithm>

#include "checks/checks.h"
#include "checks/command_rules.h"
#include "checks/grouping.h"
#include "checks/layering.h"
#include "checks/rule_lists.h"
#include "text/strings.h"

namespace policylint {
namespace {

/// With `grant` in force, this request would go through.
RequestKind kind_granted(RequestKind list, const Rule& grant) {
  return telling_kind(list, grant.access == Access::Allow ? Access::Read : Access::Deny);
}

void add(const Subject& subject, Grouping& grouping, RequestKind list, const Rule& grant,
         const Edge& edge) {
  const auto is_narrower = [&](const Rule& decider) { return decider.access < grant.access; };
  const TextSearch search = subject.find({list, grant.pattern, is_narrower}, grant.span);
  const std::optional<std::string>& example = search.example;
  if (!example) return;
  const RequestKind kind = kind_granted(list, grant);
  const bool is_skipped_glob = edge.kind == Edge::Kind::Unenforced && list == RequestKind::Write &&
                               contains(grant.name, "*");
  Diagnostic found{
      .check = "grant-never-applies",
      .severity =
          edge.deliberate || is_project_tightening(subject.graph.places, edge.cause, grant.span)
              ? Severity::Note
              : Severity::Warning,
      .span = grant.span,
      .message = fmt::format("{} cannot be {}{} despite this line: {}",
                             code(is_skipped_glob ? grant.name : subject.show(kind, *example)),
                             participle(kind),
                             search.decider->access == Access::Ask ? " unasked" : "", edge.reason),
      .label = "has no effect",
      .fix = edge.remedy,
      .witness = subject.witness(kind, *example)};
  if (edge.cause) found.related.push_back({edge.cause, "because of this"});
  grouping.add(edge.cause ? edge.cause : Span{grant.span.file}, std::move(found), edge.reason);
}

/// A grant on a path covers all below it, but nothing is below a file.
TextPattern what_is_meant(const Subject& subject, const Rule& grant) {
  if (grant.pattern.branches.empty()) return grant.pattern;
  const std::string& path = grant.pattern.branches.front().head;
  const bool is_file =
      grant.pattern == subtree(path) && contains(base_name(path), ".") &&
      subject.kind_at(path).value_or(FileSystem::Kind::File) != FileSystem::Kind::Folder &&
      path != subject.graph.places.cwd;
  return is_file ? exactly(path) : grant.pattern;
}

/// A written ban on the very same pattern, which settles a search before any obstacle is named.
const Rule* banning_twin(const Subject& subject, RequestKind list, const Rule& grant) {
  const Rule* twin = subject.verifier.index().list(list).first_with(grant.pattern);
  if (!twin) return nullptr;
  const bool bans = twin->access == Access::Deny || twin->access == Access::Ask;
  return bans && twin->span && !twin->doubt.is_unknown ? twin : nullptr;
}

/// Why a grant that is in force gives nothing; absent if it gives something.
std::optional<Edge> why_outranked(const Subject& subject, RequestKind list, const Rule& grant) {
  const auto is_as_wide = [&](const Rule& decider) { return decider.access >= grant.access; };
  const TextSearch search =
      subject.find({list, what_is_meant(subject, grant), is_as_wide}, grant.span);
  if (!search.impossible) return std::nullopt;
  const Rule* winner =
      search.obstacles.empty() ? banning_twin(subject, list, grant) : search.obstacles.front();
  if (!winner) return std::nullopt;
  const Rule& obstacle = *winner;
  const bool asks = obstacle.access == Access::Ask;
  // Asking first is no contradiction of a grant that lets a sandbox do something.
  if (asks && !subject.graph.commands.by_text) return std::nullopt;
  return Edge{.cause = obstacle.span,
              .reason = obstacle.span ? fmt::format("the {} on {} wins, however narrow a grant is",
                                                    asks ? "ask rule" : "deny", code(obstacle.name))
                                      : fmt::format("it is {}", obstacle.name),
              .remedy = obstacle.span           ? fmt::format("narrow the {}, or remove this grant",
                                                    asks ? "ask rule" : "deny")
                        : obstacle.note.empty() ? "remove this grant"
                                                : "remove this grant: " + obstacle.note};
}

void add_confined_allows(const Subject& subject, Grouping& grouping) {
  const CommandPolicy& policy = subject.graph.commands;
  if (!policy.allow_confined || policy.outcome(CommandLabel::Allow).decision !=
                                    policy.outcome(CommandLabel::Other).decision) {
    return;
  }
  for (const CommandRule& rule : policy.rules) {
    if (rule.label != CommandLabel::Allow || !rule.span) continue;
    const auto command = find_decided_by(subject, rule).example;
    if (!command) continue;
    const Edge& edge = *policy.allow_confined;
    grouping.add(edge.cause,
                 {.check = "grant-never-applies",
                  .span = rule.span,
                  .message = fmt::format("{} stays in the sandbox despite this rule: {}",
                                         code(to_string(rule)), edge.reason),
                  .label = "runs as it would without the rule",
                  .related = {{edge.cause, "because of this"}},
                  .fix = edge.remedy,
                  .witness = subject.witness(*command)});
  }
}

}  // namespace

void check_grant_never_applies(const Subject& subject) {
  Grouping grouping;
  add_confined_allows(subject, grouping);
  for (const RequestKind list : list_kinds(subject.graph)) {
    for (const LostRule& lost : subject.graph.list(list).lost) {
      if (!lost.restricts) add(subject, grouping, list, lost.rule, lost.edge);
    }
    for (const Rule& rule : subject.graph.list(list).rules) {
      if (!rule.span || rule.access < Access::Read) continue;
      // What a mode or a sandbox gives to everything is there to be narrowed.
      if (rule.pattern == anything() && (!subject.graph.commands.by_text || !rule.note.empty() ||
                                         !banning_twin(subject, list, rule))) {
        continue;
      }
      if (const auto edge = why_outranked(subject, list, rule)) {
        add(subject, grouping, list, rule, *edge);
      }
    }
  }
  grouping.report_to(subject.diagnostics);
}

}  // namespace policylint
