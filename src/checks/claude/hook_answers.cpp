// Hooks that run, and fail or cannot stop the call.

#include <fmt/core.h>

#include <set>

#include "agents/claude/facts.h"
#include "agents/claude/hooks.h"
#include "checks/claude/checks.h"
#include "checks/grouping.h"
#include "checks/launch_commands.h"
#include "text/path.h"
#include "text/strings.h"
#include "text/take_faults.h"

namespace policylint::claude {
namespace {

constexpr std::string_view kFromProject = "begin the path with `\"$CLAUDE_PROJECT_DIR\"/`";

Diagnostic powerless(Span span, std::string_view problem, std::string_view fix) {
  return {.check = "hook-cannot-block",
          .span = span,
          .message = fmt::format("this guard {}, so it stops nothing", problem),
          .fix = std::string(fix)};
}

bool fails_closed(const Hook& hook) { return (*hook.handler)["onFailure"].text == "block"; }

std::optional<Diagnostic> answer_in_vain(const Hook& hook) {
  if (!hook.code.is_whole) return std::nullopt;
  // Before a call, a hook that looks at it and gives up has no other purpose.
  if (!hook.guards && (!hook.event["gate"] || has_name_in(hook.command, "", "observer_names")))
    return std::nullopt;
  for (const Data answer : hook_facts("wrong_answers")) {
    if (!answer["events"].contains(hook.event.key()) || (answer["fails"] && fails_closed(hook)) ||
        (answer["command"] && !compiled(answer["command"]).partial_match(hook.command))) {
      continue;
    }
    const std::string text = answer["besides"]
                                 ? without_matches(hook.code.text, compiled(answer["besides"]))
                                 : hook.code.text;
    if (compiled(answer["has"]).partial_match(text) && !fits(hook.code, answer["lacks"])) {
      return powerless(hook.span(), answer["problem"].text(), answer["fix"].text());
    }
  }
  return std::nullopt;
}

std::optional<Diagnostic> answer_too_late(const Hook& hook, const Session& session) {
  if (hook.guards && is_async(hook)) {
    const Value& flag =
        (*hook.handler)[(*hook.handler)["async"].is_true() ? "async" : "asyncRewake"];
    return powerless(flag.whole(), "runs in the background",
                     fmt::format("remove {}", code(flag.key)));
  }
  const auto blocks_before = [&](const Hook& other) {
    return other.is_on("PreToolUse") && other.command == hook.command;
  };
  if (!hook.is_on("PostToolUse") || !hook.code.is_whole || !shows(hook.code, "refuses") ||
      shows(hook.code, "reads_result") ||
      std::any_of(session.hooks.begin(), session.hooks.end(), blocks_before)) {
    return std::nullopt;
  }
  // After the fact, a refusal is how a linter speaks to the model.
  if (!has_name_in(hook.command, "", "guard_names") &&
      !contains(hook.code.text, "permissionDecision"))
    return std::nullopt;
  return powerless(hook.span(), "runs after the call", "move it to `PreToolUse`");
}

std::optional<Diagnostic> script_not_found(const Subject& subject, const Hook& hook,
                                           const Script& script) {
  const Places& places = subject.graph.places;
  const auto failure = [&](Severity severity, std::string_view problem, std::string_view fix) {
    const bool refuses =
        hook.is_on("PreToolUse") && !is_async(hook) && refuses_without_script(hook.command);
    return Diagnostic{
        .check = "hook-fails",
        .severity = severity,
        .span = hook.span(),
        .message = fmt::format("{}, so this {} fails{}", problem, hook.noun(),
                               refuses                              ? " and blocks every call"
                               : hook.guards && !fails_closed(hook) ? " and the call goes on"
                                                                    : ""),
        .fix = std::string(fix)};
  };
  if (script.is_task_file || script.is_optional) return std::nullopt;
  if (!script.unset_variable.empty()) {
    return failure(
        Severity::Warning,
        fmt::format("{} is not set for a hook in settings", code("$" + script.unset_variable)),
        kFromProject);
  }
  if (!hook.layer->is_in_project() || !is_within(script.path, places.project)) return std::nullopt;
  if (subject.kind_at(script.path) == FileSystem::Kind::Missing &&
      !is_built(relative_path(script.path, places.project))) {
    return failure(Severity::Warning, code(show_path(places, script.path)) + " does not exist",
                   "add the script, or correct the path");
  }
  if (!script.is_relative) return std::nullopt;
  return failure(Severity::Note, "a relative path is not found once the agent has changed folder",
                 kFromProject);
}

std::optional<Diagnostic> timeout_in_milliseconds(const Hook& hook) {
  constexpr std::int64_t kThousand = 1000;
  constexpr std::int64_t kMinute = 60;
  const Value& timeout = (*hook.handler)["timeout"];
  if (timeout.integer <= 0 || timeout.integer % kThousand != 0 || is_async(hook))
    return std::nullopt;
  return Diagnostic{
      .check = "hook-fails",
      .span = timeout.whole(),
      .message = fmt::format("`timeout` is in seconds, so a hook that hangs gets {} minutes",
                             timeout.integer / kMinute),
      .fix = "if milliseconds were meant, divide by 1000"};
}

}  // namespace

void check_hook_answers(const Subject& subject, const Session& session) {
  Grouping grouping;
  std::set<Span> failing;
  const auto add = [&](const std::optional<Diagnostic>& found) {
    if (found) grouping.add_by_file(*found, found->fix);
    return found.has_value();
  };
  for (const Hook& hook : session.hooks) {
    if (hook.off) continue;
    if (!add(answer_too_late(hook, session))) add(answer_in_vain(hook));
    for (const Script& script : hook.code.scripts) {
      const auto found = script_not_found(subject, hook, script);
      if (add(found) && severity_of(*found) > Severity::Note) failing.insert(hook.span());
    }
    add(timeout_in_milliseconds(hook));
  }
  // Who may write a script matters once the hook finds it.
  take_faults(subject.diagnostics, [&](const Diagnostic& fault) {
    return fault.check == "runs-writable-script" && failing.contains(fault.span);
  });
  grouping.report_to(subject.diagnostics);
}

}  // namespace policylint::claude
