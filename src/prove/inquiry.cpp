#include "prove/inquiry.h"

#include "graph/evaluate.h"
#include "graph/request_targets.h"
#include "syntax/shell.h"
#include "text/limits.h"
#include "text/path.h"

namespace policylint::proofs {

CommandSearch Inquiry::find(const CommandQuestion& question) {
  CommandSearch search = verifier.find(question);
  if (search.unknown()) {
    leave_gap({}, search.passed
                      ? limits::refusal_text(*search.passed)
                      : "whether such a command gets through is up to the agent's own code");
  }
  return search;
}

TextSearch Inquiry::find(const TextQuestion& question) {
  TextSearch search = verifier.find(question);
  if (search.passed) leave_gap({}, limits::refusal_text(*search.passed));
  return search;
}

TextSearch Inquiry::find_granted(RequestKind kind, const TextPattern& among) {
  return find(TextQuestion{kind, among, [&](const Rule& rule) {
                             return goes_through(decision_for(rule.access, kind));
                           }});
}

Decision Inquiry::decide(const Request& request) {
  const Evaluation evaluation = evaluate(graph, request);
  if ((evaluation.decision == Decision::Unknown || evaluation.is_doubtful) &&
      !evaluation.because.empty()) {
    gaps.push_back(evaluation.because.back());
  }
  return evaluation.decision;
}

std::optional<std::vector<Remark>> Inquiry::grants_for(const Needs& needs) {
  std::vector<Remark> lines;
  const auto has_grant = [&](const std::string& what, RequestKind kind, const TextPattern& among) {
    const auto [known, is_new] = grants_.try_emplace(what);
    if (is_new) known->second = find_granted(kind, among).decider;
    if (known->second) lines.push_back({known->second->span, "the sandbox lets it " + what});
    return known->second != nullptr;
  };
  const TextPattern git_folder = starting_with(join_path(graph.places.project, ".git/"));
  if (needs.machine ||
      (needs.network && !has_grant("reach the network", RequestKind::Connect, anything())) ||
      (needs.git_folder && !has_grant("write in `.git`", RequestKind::Write, git_folder)) ||
      (needs.writes && !has_grant("change files", RequestKind::Write, anything()))) {
    return std::nullopt;
  }
  return lines;
}

Request Inquiry::request_for(RequestKind kind, const std::string& member) const {
  return {kind, show_target(graph.places, kind, member)};
}

std::string Inquiry::path_word(const std::string& path) const {
  const std::string shown = show_path(graph.places, path);
  if (shown.starts_with('-')) return "./" + shown;
  return shown.starts_with('~') ? path : shown;
}

std::string text_of(const CommandSearch& search) {
  return search.text.empty() ? shell_join(search.example.value_or(Words{})) : search.text;
}

std::string_view wording_of(Decision decision, const Graph& graph) {
  switch (decision) {
    case Decision::Refused:
      return "is refused";
    case Decision::Asks:
      return "needs a person's approval";
    case Decision::RunsSandboxed:
      return "runs in the sandbox";
    case Decision::RunsUnsandboxed:
      return graph.commands.has_sandbox ? "runs outside the sandbox" : "runs unasked";
    case Decision::Allowed:
      return "is allowed";
    case Decision::Unknown:
      break;
  }
  return "has an unknown outcome";
}

std::string plain_program(RequestKind kind) {
  if (kind == RequestKind::Read) return "cat";
  if (kind == RequestKind::Write) return "touch";
  return kind == RequestKind::Connect ? "curl" : "";
}

}  // namespace policylint::proofs
