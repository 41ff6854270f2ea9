#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "agents/codex/hooks/hook.h"
#include "checks/codex/checks.h"
#include "checks/grouping.h"
#include "checks/launch_commands.h"
#include "text/path.h"
#include "text/strings.h"

namespace policylint::codex {
namespace {

constexpr std::string_view kFromRoot =
    "begin the path with `\"$(git rev-parse --show-toplevel)\"/`";
constexpr std::int64_t kMillisecondsInSecond = 1000;
constexpr std::int64_t kSecondsInMinute = 60;

Diagnostic failure(const Hook& hook, Severity severity, std::string_view problem,
                   std::string_view fix) {
  const bool refuses = hook.is_on("PreToolUse") && !hook.is_async() &&
                       refuses_without_script(hook.handler["command"].text);
  const std::string_view then = hook.fails_closed() || refuses ? " and blocks every call"
                                : !hook.guards()               ? ""
                                : hook.is_on("PreToolUse")     ? " and the call goes on unchecked"
                                                               : " and stops nothing";
  return {.check = "hook-fails",
          .severity = severity,
          .span = hook.span(),
          .message = fmt::format("{}, so this {} fails{}", problem, hook.noun(), then),
          .fix = std::string(fix)};
}

/// A hook of the user's may name a script that only some projects have.
bool is_missing(const Subject& subject, const Hook& hook, const Script& script) {
  const Places& places = subject.graph.places;
  if (script.is_optional || subject.kind_at(script.path) != FileSystem::Kind::Missing) return false;
  if (!is_within(script.path, places.project)) return true;
  return hook.layer == LayerKind::Project && !is_built(relative_path(script.path, places.project));
}

bool is_in_a_home(std::string_view path) {
  return (path.starts_with("/Users/") || path.starts_with("/home/")) &&
         !path.starts_with("/home/linuxbrew/");
}

std::optional<Diagnostic> fault_in_path(const Subject& subject, const Hook& hook,
                                        const Script& script) {
  const Places& places = subject.graph.places;
  const Severity if_guard = hook.guards() ? Severity::Warning : Severity::Note;
  if (script.is_task_file) return std::nullopt;
  if (!script.unset_variable.empty()) {
    return failure(hook, hook.weight(),
                   fmt::format("Codex does not set {}", code("$" + script.unset_variable)),
                   kFromRoot);
  }
  if (is_missing(subject, hook, script)) {
    return failure(hook, hook.weight(),
                   fmt::format("{} does not exist", code(show_path(places, script.path))),
                   "add the script, or correct the path");
  }
  if (script.is_relative) {
    return failure(hook, if_guard, "a relative path is not found when Codex starts in a subfolder",
                   kFromRoot);
  }
  const bool is_elsewhere =
      !is_within(script.path, places.project) && !is_within(script.path, places.home);
  if (hook.layer == LayerKind::Project && is_elsewhere && is_in_a_home(script.path)) {
    return failure(hook, if_guard, "this path exists only on one person's machine", kFromRoot);
  }
  return std::nullopt;
}

std::optional<Diagnostic> fault_in_server(const Hook& hook, const Session& session) {
  const Value& name = hook.handler["server"];
  if (!name || hook_facts("built_in_servers").contains(name.text)) return std::nullopt;
  const Value& server = session.config.table["mcp_servers"][name.text];
  if (server ? !server["enabled"].is_false() : static_cast<bool>(session.config.table["plugins"])) {
    return std::nullopt;
  }
  const bool is_sure = server || session.user_layer_seen();
  Diagnostic found = failure(
      hook, hook.weight(),
      fmt::format("{}the MCP server {} is {}", is_sure ? "" : "unless the user's config has it, ",
                  code(name.text), server ? "disabled" : "not defined"),
      "name an enabled server, as `[mcp_servers.NAME]` spells it");
  found.span = name.whole();
  return found;
}

std::optional<Diagnostic> fault_in_timeout(const Hook& hook) {
  const Value& timeout = hook.handler["timeout"];
  if (!timeout || hook.event["brief"]) return std::nullopt;
  Diagnostic found{.check = "hook-fails", .span = timeout.whole()};
  if (timeout.integer == 0) {
    found.severity = hook.weight();
    found.message = "a `timeout` of 0 is read as 1 second, after which the hook fails";
    found.fix = "remove it for the default of 600 seconds";
    return found;
  }
  if (timeout.integer % kMillisecondsInSecond != 0) return std::nullopt;
  found.severity = hook.is_async() ? Severity::Note : hook.weight();
  found.message = fmt::format("`timeout` is in seconds, so a hook that hangs gets {} minutes",
                              timeout.integer / kSecondsInMinute);
  found.fix = "if milliseconds were meant, divide by 1000";
  return found;
}

}  // namespace

void check_hook_failures(const Subject& subject, const Session& session) {
  Grouping grouping;
  const auto add = [&](const std::optional<Diagnostic>& found) {
    if (found) grouping.add_by_file(*found, found->fix);
  };
  for (const Hook& hook : session.hooks->all) {
    if (!hook.is_live()) continue;
    for (const Script& script : hook.code.scripts) add(fault_in_path(subject, hook, script));
    add(fault_in_server(hook, session));
    add(fault_in_timeout(hook));
    if (hook.guards() && hook.is_on("PreToolUse") && !hook.is_async() &&
        !hook.handler["onFailure"]) {
      grouping.add({}, {.check = "hook-fails-open",
                        .span = hook.span(),
                        .message = "if this guard crashes or times out, the call goes on",
                        .fix = "set `onFailure` to `block`"});
    }
  }
  grouping.report_to(subject.diagnostics);
}

}  // namespace policylint::codex
