// Hooks and models that say yes in the person's place.

#include <fmt/core.h>

#include "checks/chains/links.h"
#include "checks/command_rules.h"
#include "checks/rule_lists.h"
#include "graph/evaluate.h"
#include "syntax/shell.h"
#include "text/strings.h"

namespace policylint {
namespace {

/// A request that raises a question.
struct Question {
  Link link;
  RequestKind kind = RequestKind::Run;
  /// A line asks for it in so many words.
  bool is_written = false;
};

std::optional<Question> question_on_command(const Subject& subject, bool by_model) {
  const CommandPolicy& policy = subject.graph.commands;
  const auto asks = [&](CommandLabel label, bool escalate) {
    const Outcome& outcome = policy.outcome(label, escalate);
    return outcome.decision == Decision::Asks && (!by_model || outcome.approver == Approver::Model);
  };
  for (const CommandRule& rule : policy.rules) {
    if (rule.label != CommandLabel::Prompt || !rule.span || !asks(rule.label, false)) continue;
    if (find_misreading(rule, subject.catalog)) continue;
    const Words command = first_member(rule.pattern);
    if (command.empty() || subject.verifier.label(command).label != CommandLabel::Prompt) continue;
    return Question{{.step = {rule.span, code(shell_join(command)) + " needs approval",
                              subject.witness(command)}},
                    RequestKind::Run,
                    true};
  }
  const CommandLabel label = subject.verifier.label({"id"}).label;
  for (const bool escalate : {true, false}) {
    if (!asks(label, escalate) || (escalate && !subject.graph.commands.has_sandbox)) continue;
    const std::vector<Remark>& because = policy.outcome(label, escalate).because;
    return Question{{.step = {because.empty() ? Span{} : because[0].span,
                              fmt::format("the agent asks to run `id`{}",
                                          escalate ? " outside the sandbox" : ""),
                              subject.witness(Request{RequestKind::Run, "id", escalate})}}};
  }
  return std::nullopt;
}

std::optional<Question> question_on(const Subject& subject, RequestKind kind, bool by_model) {
  if (kind == RequestKind::Run) return question_on_command(subject, by_model);
  for (const Rule& rule : subject.graph.list(kind).rules) {
    if (decision_for(rule.access, kind) != Decision::Asks) continue;
    const auto is_rule = [&](const Rule& decider) { return &decider == &rule; };
    const auto target = subject.find({kind, rule.pattern, is_rule}, rule.span).example;
    if (!target) continue;
    return Question{{.step = {rule.span,
                              fmt::format("{} is {} only with approval",
                                          code(subject.show(kind, *target)), participle(kind)),
                              subject.witness(kind, *target)}},
                    kind};
  }
  // Beyond a sandbox, an edit is refused unless the agent asks for it.
  const Outcome& escalation = subject.graph.commands.outcome(CommandLabel::Other, true);
  if (kind != RequestKind::Write || escalation.decision != Decision::Asks) return std::nullopt;
  return Question{{.step = {.message = "the agent asks to edit a file outside the workspace"}},
                  kind};
}

/// Adds what an approver answers, and returns the first question that it gets.
std::optional<Question> link_answers(Links& links, const std::vector<RequestKind>& kinds,
                                     const Diagnostic::Step& answer, bool by_model) {
  std::optional<Question> first;
  for (const RequestKind kind : kinds) {
    links.add(Link{{}, gain::answers(kind), answer, by_model});
    if (!first) first = question_on(links.subject, kind, by_model);
  }
  if (!first) return std::nullopt;
  first->link.gives = fmt::format("a question for {}", place_name(answer.span));
  links.add(first->link);
  return first;
}

void link_hook(Links& links, const Launch& hook) {
  const Diagnostic::Step answer{hook.span, "this hook says yes, and no person is asked"};
  const auto question = link_answers(links, hook.approves, answer, false);
  if (!question) return;
  const bool is_general =
      question->kind == RequestKind::Run && links.subject.graph.commands.has_sandbox;
  links.add(Lead{
      {{question->link.gives}, gain::kUnjudged, answer},
      gain::kUnjudged,
      {.check = "hook-approves-everything",
       .span = hook.span,
       .message =
           fmt::format("this hook approves every {}{} in the user's place, so {}",
                       question->kind == RequestKind::Tool ? "MCP call" : "request",
                       is_general ? "" : " that it sees",
                       is_general ? "`prompt` rules and requests to leave the sandbox ask nobody"
                                  : "nobody is asked"),
       .fix =
           "answer `allow` only for the calls that need no review, and print nothing for the rest",
       .witness = question->link.step.witness}});
}

void link_model(Links& links, Span line) {
  const Diagnostic::Step answer{line, "a model can say yes, and no person is asked"};
  const auto question = link_answers(links,
                                     {RequestKind::Run, RequestKind::Tool, RequestKind::Connect,
                                      RequestKind::Write, RequestKind::Read},
                                     answer, true);
  if (!question) return;
  const Diagnostic::Step& asked = question->link.step;
  Diagnostic found{.check = "model-approves",
                   .severity = warning_if(question->is_written),
                   .span = line,
                   .message = question->is_written
                                  ? "a model answers in the user's place, so the rules that ask "
                                    "before a command reach no person"
                                  : "a model answers in the user's place, and text that misleads "
                                    "the agent can mislead it too",
                   .label = "no person is asked",
                   .fix = "let the user review, or forbid what no model should approve",
                   .witness = asked.witness};
  if (question->is_written) found.related.push_back({asked.span, "a model answers this"});
  links.add(
      Lead{{{question->link.gives}, gain::kUnjudged, answer}, gain::kUnjudged, found, "", true});
}

}  // namespace

void link_approvers(Links& links) {
  const Graph& graph = links.subject.graph;
  for (const Launch& launch : graph.launches) {
    if (launch.span && !launch.approves.empty()) link_hook(links, launch);
  }
  if (graph.model_reviewer) link_model(links, graph.model_reviewer);
}

}  // namespace policylint
