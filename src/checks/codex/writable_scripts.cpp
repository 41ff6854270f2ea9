#include <fmt/core.h>

#include <optional>

#include "agents/codex/hooks/hook.h"
#include "checks/codex/checks.h"
#include "checks/grouping.h"
#include "graph/match.h"
#include "syntax/shell.h"
#include "text/path.h"
#include "text/strings.h"

namespace policylint::codex {
namespace {

/// The script's path, or that which it links to, if the agent can write there.
std::optional<std::string> writable_path(const Subject& subject, const Script& script) {
  const Places& places = subject.graph.places;
  const auto kind = subject.kind_at(script.path);
  if (script.path.empty() || (script.is_task_file && kind != FileSystem::Kind::File)) {
    return std::nullopt;
  }
  std::vector<std::string> paths{script.path};
  if (const auto on_disk = path_on_disk(places, script.path)) {
    const auto real = subject.workspace.file_system().real_path(*on_disk);
    if (real) paths.push_back(resolve_path(places, *real, "/"));
  }
  for (const std::string& path : paths) {
    const bool is_ours = path == script.path || is_within(path, places.project);
    if (is_ours && first_match(subject.graph.paths, path).access == Access::Allow) return path;
  }
  return std::nullopt;
}

void check_scripts(const Subject& subject, const std::vector<Script>& scripts, Span span,
                   const std::string& runner, Grouping& grouping) {
  for (const Script& script : scripts) {
    const auto path = writable_path(subject, script);
    if (!path) continue;
    const std::string shown = code(show_path(subject.graph.places, *path));
    grouping.add(
        {},
        {.check = "runs-writable-script",
         .span = span,
         .message = fmt::format("the agent can rewrite {}, which {} then runs outside the sandbox",
                                shown, runner),
         .label = "runs " + shown,
         .fix = "keep the script where the agent cannot write, such as under `.codex/`",
         .witness = subject.witness(RequestKind::Write, *path)},
        runner);
    return;
  }
}

/// The values at a dotted path, in which `*` is any key.
std::vector<const Value*> values_at(const Value& table, std::string_view path) {
  std::vector<const Value*> values{&table};
  for (const std::string_view key : split(path, '.')) {
    std::vector<const Value*> next;
    for (const Value* value : values) {
      for (const Value& member : value->items) {
        if (key == "*" || key == member.key) next.push_back(&member);
      }
    }
    values = std::move(next);
  }
  return values;
}

std::string shell_text_of(const Value& setting) {
  if (setting.is_string()) return setting.text;
  if (setting.is_array()) return shell_join(setting.strings());
  if (!setting["command"] || setting["enabled"].is_false()) return "";
  Words words = setting["args"].strings();
  words.insert(words.begin(), setting["command"].text);
  const std::string change =
      setting["cwd"] ? shell_join(Words{"cd", setting["cwd"].text}) + ";" : "";
  return change + shell_join(words);
}

}  // namespace

void check_writable_scripts(const Subject& subject, const Session& session) {
  // Without a sandbox, the agent has no need of such a way out.
  if (session.sandbox.sandbox_class == SandboxClass::Full) return;
  const Places& places = subject.graph.places;
  Grouping grouping;
  for (const Hook& hook : session.hooks->all) {
    if (!hook.is_live()) continue;
    std::vector<Script> scripts = hook.scripts;
    scripts.insert(scripts.end(), hook.inner_scripts.begin(), hook.inner_scripts.end());
    check_scripts(subject, scripts, hook.span(), "this hook", grouping);
  }
  for (const Data path : hook_facts("other_commands")) {
    for (const Value* setting : values_at(session.config.table, path.text())) {
      std::vector<Script> scripts =
          launches_of(shell_text_of(*setting), places, places.cwd, subject.catalog).scripts;
      // A name that is no file here may be a package or a module.
      std::erase_if(scripts, [&](const Script& script) {
        return script.is_relative && subject.kind_at(script.path) != FileSystem::Kind::File;
      });
      const Span span = (setting->is_table() ? (*setting)["command"] : *setting).whole();
      check_scripts(subject, scripts, span, "Codex", grouping);
    }
  }
  grouping.report_to(subject.diagnostics);
}

}  // namespace policylint::codex
