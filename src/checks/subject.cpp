#include "checks/subject.h"

#include "graph/evaluate.h"
#include "graph/request_targets.h"
#include "syntax/shell.h"
#include "text/limits.h"

namespace policylint {
namespace {

template <typename Result>
Result checked(Result search, Span about) {
  if (search.passed) search.passed->refuse(about);
  return search;
}

}  // namespace

CommandSearch Subject::find(const CommandQuestion& question, Span about) const {
  return checked(verifier.find(question), about);
}

TextSearch Subject::find(const TextQuestion& question, Span about) const {
  return checked(verifier.find(question), about);
}

std::optional<Witness> Subject::witness(const Request& request) const {
  return replay(graph, request, &verifier.index());
}

std::optional<Witness> Subject::witness(const Words& command) const {
  const std::string text = shell_join(command);
  if (graph.commands.by_text) return witness(Request{RequestKind::Run, text});
  // A program name that needs quoting is not judged as these words at all.
  const std::vector<View> views = graph.commands.cut(text);
  if (views.size() != 1 || views[0].words != command) return std::nullopt;
  return witness(Request{RequestKind::Run, text});
}

std::optional<Witness> Subject::witness(const CommandSearch& search) const {
  if (!search.example) return std::nullopt;
  if (!graph.commands.by_text) return witness(*search.example);
  return witness(Request{RequestKind::Run, search.text});
}

std::string_view Subject::effect(const Outcome& outcome) const {
  const bool is_unconfined =
      !graph.commands.has_sandbox && outcome.decision == Decision::RunsUnsandboxed;
  return is_unconfined ? "runs" : effect_of(outcome);
}

std::optional<Witness> Subject::witness(RequestKind kind, const std::string& example) const {
  return witness(Request{kind, show(kind, example)});
}

std::string Subject::show(RequestKind kind, const std::string& example) const {
  return show_target(graph.places, kind, example);
}

std::optional<FileSystem::Kind> Subject::kind_at(const std::string& path) const {
  const auto on_disk = path_on_disk(graph.places, path);
  if (!on_disk) return std::nullopt;
  return workspace.file_system().kind(*on_disk);
}

Severity error_if_shown(const std::optional<Witness>& witness) {
  return witness ? Severity::Error : Severity::Warning;
}

std::string_view effect_of(const Outcome& outcome) {
  switch (outcome.decision) {
    case Decision::RunsUnsandboxed:
      return "runs outside the sandbox";
    case Decision::RunsSandboxed:
      return "runs in the sandbox";
    case Decision::Asks:
      return "runs once approved";
    default:
      return "is refused";
  }
}

}  // namespace policylint
