#include "graph/evaluate.h"

#include <fmt/core.h>

#include <algorithm>

#include "graph/match.h"
#include "text/strings.h"

namespace policylint {
namespace {

Remark explain(const View& view, const Labelled& labelled) {
  const std::string shown = code(join(view.words, " "));
  if (labelled.rule) {
    const char* verb = labelled.label == CommandLabel::Allow    ? "allows"
                       : labelled.label == CommandLabel::Forbid ? "forbids"
                                                                : "asks before";
    return {labelled.rule->span, fmt::format("this rule {} {}", verb, shown)};
  }
  std::string message = view.unsplit
                            ? "the text is not plain commands, so no rule sees the commands in it"
                            : fmt::format("no rule matches {}", shown);
  if (labelled.label == CommandLabel::Risky) message += ", and the agent counts it as dangerous";
  return {{}, message};
}

Evaluation evaluate_command(const CommandPolicy& policy, const Request& request) {
  CommandLabel strictest = CommandLabel::Allow;
  std::vector<Remark> because;
  for (const View& view : policy.cut(request.target)) {
    const Labelled labelled = first_match(policy, view.words);
    if (labelled.label > strictest) because.clear();
    strictest = std::max(strictest, labelled.label);
    if (labelled.label == strictest) because.push_back(explain(view, labelled));
  }
  const Outcome& outcome = policy.outcome(strictest, request.escalate);
  because.insert(because.end(), outcome.because.begin(), outcome.because.end());
  return {outcome.decision, because, outcome.approver, outcome.if_approved};
}

Remark explain(const Rule& rule, RequestKind kind) {
  const bool is_path = kind == RequestKind::Read || kind == RequestKind::Write;
  const char* effect = rule.access == Access::Deny   ? "is denied"
                       : rule.access == Access::Ask  ? "needs approval"
                       : rule.access == Access::Read ? "is read-only"
                       : is_path                     ? "is writable"
                                                     : "is allowed";
  const std::string subject = rule.pattern == anything() ? rule.name : code(rule.name);
  return {rule.span,
          fmt::format("{} {}{}{}", subject, effect, rule.note.empty() ? "" : ": ", rule.note)};
}

std::string canonical_target(const Graph& graph, const Request& request) {
  if (request.kind == RequestKind::Connect) return normalise_host(request.target);
  if (request.kind == RequestKind::Tool) return request.target;
  return resolve_path(graph.places, request.target, graph.places.cwd);
}

}  // namespace

Decision decision_for(Access access, RequestKind kind) {
  if (access == Access::Ask) return Decision::Asks;
  const bool granted =
      access == Access::Allow || (access == Access::Read && kind == RequestKind::Read);
  return granted ? Decision::Allowed : Decision::Refused;
}

std::string normalise_host(std::string_view host) {
  host = trim(host);
  if (const std::size_t close = host.find(']');
      host.starts_with('[') && close != std::string_view::npos) {
    host = host.substr(1, close - 1);
  } else if (std::count(host.begin(), host.end(), ':') == 1) {
    host = host.substr(0, host.find(':'));
  }
  while (host.ends_with('.')) host.remove_suffix(1);
  return ascii_lower(host);
}

Evaluation evaluate(const Graph& graph, const Request& request) {
  if (!graph.unknown.empty()) return {Decision::Unknown, graph.unknown};
  if (request.kind == RequestKind::Run) return evaluate_command(graph.commands, request);
  const Rule& rule = first_match(graph.list(request.kind), canonical_target(graph, request));
  return {decision_for(rule.access, request.kind), {explain(rule, request.kind)}};
}

std::optional<Witness> replay(const Graph& graph, const Request& request) {
  const Decision decision = evaluate(graph, request).decision;
  if (decision == Decision::Unknown) return std::nullopt;
  return Witness{request, decision, graph.context};
}

}  // namespace policylint
