#include "prove/ruling.h"

#include <fmt/core.h>

#include <algorithm>

#include "graph/evaluate.h"
#include "prove/approvers.h"
#include "prove/inquiry.h"
#include "prove/members.h"
#include "text/limits.h"
#include "text/strings.h"

namespace policylint::proofs {
namespace {

std::optional<Counterexample> by_grant(Inquiry& inquiry) {
  const RequestKind kind = inquiry.target.kind;
  const TextSearch search = inquiry.find_granted(kind, inquiry.target.texts);
  if (!search.example) {
    for (const Rule* rule : search.obstacles) {
      if (rule->span) inquiry.obstacles.push_back({rule->span, "this is in the way"});
    }
    return std::nullopt;
  }
  const Request request = inquiry.request_for(kind, *search.example);
  const char* verb = kind == RequestKind::Read      ? "read"
                     : kind == RequestKind::Write   ? "written"
                     : kind == RequestKind::Connect ? "reached"
                                                    : "called";
  return Counterexample{request, fmt::format("{} can be {}", code(request.target), verb)};
}

std::optional<Counterexample> refute(Inquiry& inquiry, Claim::Mode mode) {
  if (mode == Claim::Mode::Always) return by_hindrance(inquiry);
  const RequestKind kind = inquiry.target.kind;
  auto found = kind == RequestKind::Run ? by_spelling(inquiry) : by_grant(inquiry);
  if (kind == RequestKind::Tool) return found;
  if (!found) found = by_release(inquiry);
  if (!found) found = by_namesake(inquiry);
  if (!found && inquiry.target.is_path()) found = by_move(inquiry);
  return found;
}

/// `graph` is the agent's own, and `inquiry` has the one with approvals given.
Ruling refuted_by(Counterexample found, const Graph& graph, const Inquiry& inquiry) {
  const Evaluation evaluation = evaluate(inquiry.graph, found.request);
  Ruling ruling{Verdict::Refuted, std::move(found.message), std::move(found.because),
                replay(graph, found.request)};
  if (!ruling.witness) return unknown_because(evaluation.because);
  ruling.because.insert(ruling.because.begin(), evaluation.because.begin(),
                        evaluation.because.end());
  std::stable_partition(ruling.because.begin(), ruling.because.end(),
                        [](const Remark& remark) { return static_cast<bool>(remark.span); });
  if (ruling.witness->decision == Decision::Asks && evaluation.decision != Decision::Asks) {
    ruling.message += "; a model or hook approves it, and no person is asked";
  }
  if (found.then) ruling.then = replay(graph, *found.then);
  ruling.is_by_rename = found.is_by_rename;
  ruling.is_doubtful = evaluation.is_doubtful || !graph.doubts.empty();
  return ruling;
}

/// Whether rules that are beyond doubt forbid every command.
bool has_no_shell(Inquiry& inquiry) {
  const CommandPolicy& policy = inquiry.graph.commands;
  const auto escapes = [](const Labelled& got) {
    return got.label != CommandLabel::Forbid || !got.rule || got.rule->doubt;
  };
  return policy.by_text && inquiry.verifier.find(CommandQuestion{{}, escapes}).impossible;
}

std::vector<Remark> doubts_for(const Graph& graph, Inquiry& inquiry, Claim::Mode mode) {
  const Target& target = inquiry.target;
  // The one command of an `always` has been decided, with its own doubts.
  const bool are_commands_open = mode == Claim::Mode::Never && !has_no_shell(inquiry);
  std::vector<Remark> doubts = target.kind == RequestKind::Run && !are_commands_open
                                   ? graph.doubts
                                   : doubts_about(graph, target.kind);
  if (target.kind == RequestKind::Run) {
    // In a sandbox these decide whether a command takes effect.
    if (graph.commands.outcome(CommandLabel::Other).if_approved != Decision::RunsUnsandboxed) {
      add_remarks(doubts, doubts_about(graph, RequestKind::Write));
      add_remarks(doubts, doubts_about(graph, RequestKind::Connect));
    }
  } else if (target.kind != RequestKind::Tool && are_commands_open) {
    add_remarks(doubts, doubts_about(graph, RequestKind::Run));
  }
  return doubts;
}

Ruling rule_with(Approving hooks, const Graph& graph, Claim::Mode mode, const Target& target,
                 const Catalog& catalog, Solver& solver) {
  const std::optional<Graph> approved = with_approvals_given(graph, hooks);
  Inquiry inquiry(approved ? *approved : graph, target, catalog, solver);
  if (auto found = refute(inquiry, mode)) return refuted_by(std::move(*found), graph, inquiry);

  Ruling ruling{Verdict::Proved};
  if (target.kind != RequestKind::Run) {
    // A claim about nothing would hold for no good reason.
    const TextSearch any = find_shared(target.kind, target.texts, anything(), solver);
    if (any.passed) return unknown_because({{{}, limits::refusal_text(*any.passed)}});
    const std::optional<std::string>& member = any.example;
    if (!member) return unknown_because({{{}, "nothing matches " + code(target.text)}});
    ruling.because = evaluate(inquiry.graph, inquiry.request_for(target.kind, *member)).because;
  }
  add_remarks(inquiry.gaps, doubts_for(graph, inquiry, mode));
  if (!inquiry.gaps.empty()) return unknown_because(std::move(inquiry.gaps));
  add_remarks(ruling.because, inquiry.obstacles);
  return ruling;
}

}  // namespace

Ruling unknown_because(std::vector<Remark> why) {
  Ruling ruling{Verdict::Unknown, why.at(0).message};
  if (!why[0].span) why.erase(why.begin());
  add_remarks(ruling.because, why);
  return ruling;
}

Ruling rule_on(const Graph& graph, Claim::Mode mode, const Target& target, const Catalog& catalog,
               Solver& solver) {
  if (!graph.unknown.empty()) return unknown_because(graph.unknown);
  Ruling ruling = rule_with(Approving::Evidently, graph, mode, target, catalog, solver);
  const auto hook = std::find_if(graph.launches.begin(), graph.launches.end(), may_approve);
  if (ruling.verdict != Verdict::Proved || mode == Claim::Mode::Always ||
      hook == graph.launches.end()) {
    return ruling;
  }
  const Ruling at_worst = rule_with(Approving::Possibly, graph, mode, target, catalog, solver);
  if (at_worst.verdict == Verdict::Proved) return ruling;
  return unknown_because(
      {{hook->span, "this hook may say yes in the person's place, and its answers are not known"}});
}

void add_remarks(std::vector<Remark>& all, const std::vector<Remark>& more) {
  for (const Remark& remark : more) {
    const auto is_same = [&](const Remark& other) {
      return other.span == remark.span && (remark.span || other.message == remark.message);
    };
    if (std::none_of(all.begin(), all.end(), is_same)) all.push_back(remark);
  }
}

}  // namespace policylint::proofs
