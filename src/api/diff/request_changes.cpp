#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "api/diff/blame.h"
#include "api/diff/change.h"
#include "graph/evaluate.h"
#include "graph/match.h"
#include "graph/request_targets.h"
#include "text/limits.h"
#include "text/strings.h"
#include "verify/widening.h"

namespace policylint::compare {
namespace {

std::string request_phrase(const Request& request) {
  constexpr std::array kVerbs{"", "reading ", "writing ", "connecting to ", "calling "};
  return fmt::format("{}{}{}", kVerbs.at(static_cast<std::size_t>(request.kind)),
                     code(request.target),
                     request.escalate ? ", asking to leave the sandbox," : "");
}

/// With `in_full`, also what a yes leads to.
std::string standing(const Evaluation& result, bool is_past, bool in_full, bool has_sandbox) {
  if (result.decision == Decision::RunsUnsandboxed && !has_sandbox) {
    return is_past ? "ran unasked" : "runs it unasked";
  }
  constexpr std::array kPast{"was refused",        "needed approval",
                             "ran in the sandbox", "ran outside the sandbox",
                             "was allowed",        "was unknown"};
  constexpr std::array kPresent{
      "refuses it", "asks first",  "runs it in the sandbox", "runs it outside the sandbox",
      "allows it",  "may allow it"};
  std::string text = (is_past ? kPast : kPresent).at(static_cast<std::size_t>(result.decision));
  if (result.decision != Decision::Asks) return text;
  if (result.approver == Approver::Model) {
    text = is_past ? "needed a model's approval" : "asks only a model";
  }
  if (!in_full || !has_sandbox) return text;
  return text + (result.if_approved == Decision::RunsUnsandboxed ? " to run outside the sandbox"
                                                                 : " to run in the sandbox");
}

std::string transition(const Graph& graph, const Request& request, const Evaluation& old,
                       const Evaluation& now, bool has_sandbox = true) {
  const bool in_full = request.kind == RequestKind::Run && old.decision == now.decision;
  if (old.decision == Decision::Unknown && now.decision == Decision::Unknown) {
    return fmt::format("{} now falls under another rule, though what {} makes of it is not known",
                       request_phrase(request), graph.agent_name);
  }
  return fmt::format("{} {}; now {} {}", request_phrase(request),
                     standing(old, true, in_full, has_sandbox), graph.agent_name,
                     standing(now, false, in_full, has_sandbox));
}

/// A list over any names, as one over the tools of a server `e`, which the verifier can compare.
Graph as_tools(const RuleList& list) {
  Graph graph;
  for (Rule rule : list.rules) {
    for (TextPattern::Branch& branch : rule.pattern.branches) branch.head.insert(0, "e/");
    graph.tools.rules.push_back(std::move(rule));
  }
  graph.tools.rules.push_back({anything(), Access::Deny});
  return graph;
}

Graph web_tool_graph(const Graph& graph, const std::string& name) {
  const auto tool = std::ranges::find(graph.web_tools, name, &WebTool::name);
  Graph reach;
  reach.hosts =
      tool == graph.web_tools.end() ? RuleList{{{anything(), Access::Deny}}} : tool->hosts;
  return reach;
}

class RequestComparison {
 public:
  RequestComparison(const Graph& from, const Graph& to, bool is_swapped, const Blame& blame,
                    Solver& solver, Changes& changes)
      : from_(from),
        to_(to),
        is_swapped_(is_swapped),
        blame_(blame),
        solver_(solver),
        changes_(changes) {}

  void compare(RequestKind kind) {
    for (const Widening& found : search(from_, to_, kind, name(kind))) add(found.request);
  }

  void compare_inherited() {
    const Graph from = as_tools(from_.inherited);
    const Graph to = as_tools(to_.inherited);
    for (const Widening& found : search(from, to, RequestKind::Tool, "environment")) {
      const Rule& old = first_match(from.tools, found.request.target);
      const Rule& now = first_match(to.tools, found.request.target);
      const Rule& named = now.name.starts_with("any ") ? old : now;
      const std::string which = named.name.starts_with("any ")
                                    ? "variables that no list names"
                                    : "variables that match " + code(named.name);
      changes_.push_back({.span = blame_.cause_of(old.span, now.span),
                          .message = fmt::format("commands now inherit {}", which),
                          .undone = fmt::format("commands no longer inherit {}", which)});
    }
  }

  void compare_web_tool(const std::string& tool) {
    const Graph from = web_tool_graph(from_, tool);
    const Graph to = web_tool_graph(to_, tool);
    for (const Widening& found : search(from, to, RequestKind::Connect, tool)) {
      const Evaluation old = evaluate(from, found.request);
      const Evaluation now = evaluate(to, found.request);
      const std::string prefix = fmt::format("with its tool {}, ", code(tool));
      changes_.push_back({.span = blame_.cause_of(old.because[0].span, now.because[0].span),
                          .message = prefix + transition(to_, found.request, old, now),
                          .undone = prefix + transition(to_, found.request, now, old)});
    }
  }

 private:
  std::vector<Widening> search(const Graph& from, const Graph& to, RequestKind kind,
                               std::string_view subject) {
    Widenings found = find_all_widenings(from, to, kind, solver_);
    if (!found.is_complete) {
      const std::string why = found.passed ? ": " + limits::refusal_text(*found.passed) : "";
      changes_.push_back({.check = kNotVerified,
                          .span = blame_.cause_of({kind, ""}, {}, {}),
                          .message = fmt::format("policylint cannot tell for every {} request "
                                                 "whether {} now lets it further{}",
                                                 code(subject), to_.agent_name, why),
                          .undone = fmt::format("{} may now hold back some {} requests",
                                                to_.agent_name, code(subject))});
    }
    return std::move(found.examples);
  }

  /// The question was only whether it may leave the sandbox, in which it now stays like any other.
  bool is_only_confined(const Request& request) const {
    const CommandPolicy& old = from_.commands;
    if (request.kind != RequestKind::Run || !old.by_text ||
        evaluate(to_, request).decision != Decision::RunsSandboxed) {
      return false;
    }
    if (old.exclusion && label_text(old, request.target).label == CommandLabel::Risky) {
      return old.outcome(CommandLabel::Other).decision == Decision::RunsSandboxed;
    }
    return request.escalate &&
           evaluate(from_, {request.kind, request.target}).decision == Decision::RunsSandboxed;
  }

  void add(Request request) {
    if (is_only_confined(request)) return;
    const bool has_sandbox = from_.commands.has_sandbox || to_.commands.has_sandbox;
    request.target = show_target(to_.places, request.kind, request.target);
    const Evaluation old = evaluate(from_, request);
    const Evaluation now = evaluate(to_, request);
    const std::vector<Remark>& in_base = (is_swapped_ ? now : old).because;
    const std::vector<Remark>& in_head = (is_swapped_ ? old : now).because;
    Change change{.span = blame_.cause_of(request, in_base, in_head),
                  .message = transition(to_, request, old, now, has_sandbox),
                  .undone = transition(to_, request, now, old, has_sandbox),
                  .witness = Witness{request, now.decision, to_.context, old.decision}};
    for (const auto& [reasons, when] : {std::pair{&in_base, "before"}, {&in_head, "now"}}) {
      if (reasons->empty()) continue;
      const Remark& first = reasons->front();
      change.related.push_back({first.span, fmt::format("{}: {}", when, first.message)});
    }
    changes_.push_back(std::move(change));
  }

  const Graph& from_;
  const Graph& to_;
  bool is_swapped_;
  const Blame& blame_;
  Solver& solver_;
  Changes& changes_;
};

}  // namespace

void compare_requests(const Graph& from, const Graph& to, bool is_swapped, const Blame& blame,
                      Solver& solver, Changes& changes) {
  RequestComparison comparison(from, to, is_swapped, blame, solver, changes);
  for (const RequestKind kind : {RequestKind::Read, RequestKind::Write, RequestKind::Connect,
                                 RequestKind::Tool, RequestKind::Run}) {
    comparison.compare(kind);
  }
  comparison.compare_inherited();
  for (const WebTool& tool : to.web_tools) comparison.compare_web_tool(tool.name);
}

}  // namespace policylint::compare
