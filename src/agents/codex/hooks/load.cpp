#include "agents/codex/hooks/load.h"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <set>

#include "agents/codex/config/validation.h"
#include "agents/codex/discovery/trust.h"
#include "agents/codex/hooks/purpose.h"
#include "agents/codex/hooks/state.h"
#include "agents/codex/repeats.h"
#include "syntax/json.h"
#include "text/path.h"
#include "text/strings.h"

namespace policylint::codex {
namespace {

/// Where a table of hooks was written.
struct Source {
  LayerKind layer = LayerKind::User;
  /// On disk, as a trust entry names it.
  std::string path;
  /// The folder from which its relative paths are meant, in the graph's paths.
  std::string start;
  /// Codex does not start without every one of these hooks.
  bool is_required = false;
};

/// Why Codex skips a handler that is well formed.
std::optional<Diagnostic> reason_to_skip(const Hook& hook) {
  const Value& type = hook.handler["type"];
  const Value& command = hook.handler["command"];
  const Data lacks = hook.event["lacks"];
  if (const auto error = hook.matcher.error()) {
    return Diagnostic{.span = hook.written_matcher.whole(),
                      .message = fmt::format("the matcher is not a valid regex ({})", *error),
                      .fix = "write tool names joined by `|`, and `.*` for any text"};
  }
  if (is_one_of(type.text, {"prompt", "agent"}) || lacks.contains(type.text)) {
    return Diagnostic{.span = type.whole(),
                      .message = fmt::format("{} handlers are not supported here", code(type.text)),
                      .fix = "do the work in a `command` handler"};
  }
  if (command && trim(command.text).empty()) {
    return Diagnostic{
        .span = command.whole(), .message = "the command is empty", .fix = "name one"};
  }
  if (hook.fails_closed() && (hook.is_async() || lacks.contains("block"))) {
    return Diagnostic{.span = hook.handler[hook.is_async() ? "async" : "onFailure"].whole(),
                      .message = "`onFailure` is `block` on a hook that cannot block",
                      .fix = hook.is_async() ? "remove `async`" : "remove `onFailure`"};
  }
  return std::nullopt;
}

std::string skipped_because(const Session& session, LayerKind layer) {
  if (!feature(session, "hooks").enabled) return "hooks are turned off";
  const bool is_excluded =
      layer != LayerKind::System && session.requirements["allow_managed_hooks_only"].is_true();
  return is_excluded ? "the requirements allow managed hooks only" : "";
}

class HookLoader {
 public:
  HookLoader(Workspace& workspace, Session& session) : workspace_(workspace), session_(session) {}

  Hooks run() {
    const Setup& setup = *session_.setup;
    const std::string& cwd = session_.graph.places.cwd;
    add_table(session_.requirements["hooks"], {LayerKind::Managed, setup.requirements, cwd, true});
    for (const auto& [layer, place] : session_.layers) add_layer(*layer, place);
    for (const ConfigFolder& folder : session_.folders) {
      add_file(
          {folder.kind, join_path(folder.path, "hooks.json"), start_for(folder.kind, folder.place)},
          folder.loads);
      report_strays(folder.path, "stray_in_folder", join_path(folder.path, "hooks.json"));
    }
    if (!setup.loose_hooks.empty()) add_file({LayerKind::User, setup.loose_hooks, cwd}, true);
    if (setup.project && !has(setup.user_folders_kept, session_.root)) {
      report_strays(session_.root, "stray_in_project",
                    join_path(session_.root, ".codex/hooks.json"));
    }
    decide_states(hooks_.all, session_);
    add_without_repeats(faults_, session_.diagnostics);
    return std::move(hooks_);
  }

 private:
  std::string start_for(LayerKind layer, const std::string& place) const {
    return layer == LayerKind::Project ? std::string(parent_path(place))
                                       : session_.graph.places.cwd;
  }

  void add_layer(const Layer& layer, const std::string& place) {
    const Value& table = layer.table["hooks"];
    if (!table) return;
    // The merge has reported these.
    Diagnostics known;
    const Shape shape = Shape::named("config").member("hooks");
    add_table(validate(table, shape, {session_.setup->release}, known),
              {layer.kind, layer.file->path(), start_for(layer.kind, place)});
    if (layer.kind != LayerKind::Project) return;
    for (const Value& entry : table["state"].items) {
      faults_.push_back({.check = "ignored-key",
                         .span = entry.key_span,
                         .message = "a project can neither trust nor disable a hook, so Codex "
                                    "ignores this entry",
                         .fix = "move it to the user's config.toml"});
    }
  }

  void add_file(const Source& source, bool is_trusted) {
    const SourceFile* file = workspace_.read(source.path, faults_);
    if (!file) return;
    if (!is_trusted) {
      session_.files.push_back({file, "hooks", std::string(kNotTrusted)});
      return;
    }
    const Reading reading{session_.setup->release, "Codex drops every hook in this file"};
    Diagnostics found;
    Parsed<Value> parsed = parse_json(*file);
    report_syntax_errors(parsed.errors, reading, found);
    const Shape shape = Shape::named("hooks_file");
    const Value table = parsed.value ? validate(*parsed.value, shape, reading, found) : Value{};
    const bool is_dropped = std::any_of(found.begin(), found.end(), [](const Diagnostic& fault) {
      return severity_of(fault) == Severity::Error;
    });
    session_.diagnostics.insert(session_.diagnostics.end(), found.begin(), found.end());
    session_.files.push_back(
        {file, "hooks", is_dropped ? "it is not valid" : skipped_because(session_, source.layer)});
    if (!is_dropped) add_table(table["hooks"], source);
  }

  void add_table(const Value& table, const Source& source) {
    for (const Value& groups : table.items) {
      const Data event = hook_facts("events")[groups.key];
      for (std::size_t index = 0; event && index < groups.items.size(); ++index) {
        add_group(groups.items[index], event,
                  fmt::format("{}:{}:{}", source.path, event["key"].text(), index), source);
      }
    }
  }

  void add_group(const Value& group, Data event, const std::string& key, const Source& source) {
    const Matcher matcher(event["matches"] ? group["matcher"].text : "");
    const std::vector<Value>& handlers = group["hooks"].items;
    for (std::size_t index = 0; index < handlers.size(); ++index) {
      Hook hook{.event = event,
                .written_matcher = group["matcher"],
                .matcher = matcher,
                .handler = handlers[index],
                .layer = source.layer,
                .trust_key = fmt::format("{}:{}", key, index)};
      if (auto reason = reason_to_skip(hook)) {
        report_skipped(std::move(*reason), source);
        continue;
      }
      study(hook, workspace_, session_, source.start);
      hooks_.all.push_back(std::move(hook));
    }
  }

  void report_skipped(Diagnostic reason, const Source& source) {
    if (source.is_required && feature(session_, "hooks").enabled) {
      if (refused_.insert(reason.span).second) session_.refuse(std::move(reason));
      return;
    }
    reason.check = "hook-never-runs";
    reason.message += ", so Codex skips the hook";
    faults_.push_back(std::move(reason));
  }

  /// Beside a hooks file in its right place, another may be its source or another agent's.
  void report_strays(const std::string& folder, std::string_view list, const std::string& home) {
    for (const Data marker : hook_facts("plugin_markers")) {
      if (workspace_.exists(join_path(folder, marker.text()))) return;
    }
    for (const Data name : hook_facts(list)) {
      const std::string path = join_path(folder, name.text());
      const std::string text = workspace_.peek(path);
      if (!names_an_event(text) || text == workspace_.peek(home)) continue;
      const SourceFile* file = workspace_.read(path, faults_);
      if (!file) continue;
      const bool may_be_foreign = folder == session_.root && workspace_.exists(home);
      session_.files.push_back({file, "hooks", "Codex does not look here"});
      faults_.push_back({.check = "unread-file",
                         .severity = may_be_foreign ? Severity::Note : Severity::Warning,
                         .span = line_span(*file, 1),
                         .message = "Codex does not look for hooks here, so none of these run",
                         .fix = fmt::format("move them to {}", code(workspace_.show(home)))});
    }
  }

  static bool names_an_event(std::string_view text) {
    for (const Data event : hook_facts("events")) {
      if (contains(text, event.key())) return true;
    }
    return false;
  }

  Workspace& workspace_;
  Session& session_;
  Hooks hooks_;
  Diagnostics faults_;
  std::set<Span> refused_;
};

}  // namespace

void load_hooks(Workspace& workspace, Session& session) {
  session.hooks = std::make_shared<const Hooks>(HookLoader(workspace, session).run());
}

void remark_on_hooks(Session& session) {
  for (const Hook& hook : session.hooks->all) {
    if (!hook.is_live() || !hook.event["gate"] || hook.is_async() ||
        hook.purpose == Purpose::Observer || !matches_tool(hook.matcher, "Bash")) {
      continue;
    }
    const bool answers = hook.is_on("PermissionRequest");
    const Remark remark{
        hook.span(),
        fmt::format(
            "{}this hook {}", hook.state == Hook::State::Runs ? "" : "once trusted, ",
            answers ? "may answer in the user's place" : "may block or rewrite the command")};
    for (auto& outcomes : session.graph.commands.outcomes) {
      for (Outcome& outcome : outcomes) {
        const bool has_say =
            answers ? outcome.decision == Decision::Asks : outcome.decision != Decision::Refused;
        if (has_say) outcome.because.push_back(remark);
      }
    }
  }
}

}  // namespace policylint::codex
