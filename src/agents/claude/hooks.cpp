#include "agents/claude/hooks.h"

#include <fmt/core.h>

#include "agents/claude/facts.h"
#include "agents/claude/load.h"
#include "agents/claude/rules.h"
#include "agents/claude/validation.h"
#include "agents/mcp_servers.h"
#include "graph/match.h"
#include "syntax/shell.h"
#include "text/path.h"
#include "text/repairs.h"
#include "text/strings.h"

namespace policylint::claude {
namespace {

class HookReader {
 public:
  HookReader(const Workspace& workspace, Session& session, const Layer& layer)
      : workspace_(workspace), session_(session), layer_(layer) {}

  void read(const Value& event) {
    const Data facts = hook_facts("events")[event.key];
    if (!facts) return report_event(event);
    if (!event.is_array()) return skip(event.key_span, "an event takes an array of groups");
    for (const Value& group : event.items) {
      const Value& matcher = group["matcher"];
      if (!group["hooks"].is_array()) {
        skip(first_line_of(group), "a group must have an array `hooks`");
      } else if (matcher && !matcher.is_string()) {
        skip(matcher.whole(), "`matcher` must be a string", "write it as `\"Edit|Write\"`");
      } else {
        report_keys(group, {"matcher", "hooks"});
        for (const Value& handler : group["hooks"].items) read(facts, matcher, handler);
      }
    }
  }

 private:
  static Span first_line_of(const Value& value) {
    return value.is_table() && !value.items.empty() ? value.items[0].whole() : value.span;
  }

  void report(Diagnostic fault, std::string lesson) {
    if (!layer_.dropped) session_.report(std::move(fault), std::move(lesson));
  }

  void skip(Span span, const std::string& problem, std::string fix = "") {
    if (fix.empty()) {
      fix = R"(write `[{"matcher": "...", "hooks": [{"type": "command", "command": "..."}]}]`)";
    }
    report({.check = "invalid-value",
            .severity = Severity::Warning,
            .span = span,
            .message = problem + ", so this hook never runs",
            .fix = std::move(fix)},
           problem);
  }

  void report_event(const Value& event) {
    if (is_comment(event.key)) return;
    const Words events = hook_facts("events").keys();
    const auto meant = nearest_name(event.key, events);
    report(
        {.check = "unknown-key",
         .span = event.key_span,
         .message =
             fmt::format("Claude Code has no event {}, so these hooks never run", code(event.key)),
         .fix = meant ? "write " + code(*meant) : "name an event, such as `PreToolUse` or `Stop`",
         .repair = meant ? mend_slip(event.key_span, event.key, *meant, events) : Repair{}},
        "event");
  }

  void report_keys(const Value& table, const Words& known) {
    const bool is_group = has(known, "hooks");
    for (const Value& member : table.items) {
      if (has(known, member.key)) continue;
      const bool is_misplaced =
          is_group ? hook_facts("handler_keys").contains(member.key) : member.key == "matcher";
      const auto meant = nearest_name(member.key, known);
      if (!is_misplaced && !meant) continue;
      report({.check = is_misplaced ? "misplaced-key" : "unknown-key",
              .span = member.key_span,
              .message = fmt::format("{} does nothing here", code(member.key)),
              .fix = !is_misplaced ? "write " + code(*meant)
                     : is_group    ? "move it into each handler"
                                   : "move it up, beside `hooks`"},
             member.key);
    }
  }

  void read(Data event, const Value& matcher, const Value& handler) {
    const Data required = hook_facts("handlers")[handler["type"].text];
    if (!required) {
      return skip(handler["type"] ? handler["type"].whole() : first_line_of(handler),
                  "a handler must have a known `type`",
                  "give it one of " + code_list(hook_facts("handlers").keys(), "or", 5));
    }
    for (const Data key : required) {
      if (handler[key.text()].is_string()) continue;
      return skip(handler["type"].whole(), fmt::format("there is no string {}", code(key.text())),
                  "add it");
    }
    if (const Value& timeout = handler["timeout"]; timeout.is_string()) {
      return skip(timeout.whole(), "`timeout` must be a number", "remove the quotes");
    }
    report_keys(handler, hook_facts("handler_keys").texts());
    Hook hook{event, &matcher, &handler, &layer_};
    hook.off = why_off(hook);
    if (handler["type"].text == "command") study(hook);
    session_.hooks.push_back(std::move(hook));
  }

  std::optional<Edge> why_off(const Hook& hook) const {
    if (layer_.dropped) return layer_.dropped;
    const Value& disabled = session_.setting("disableAllHooks");
    if (disabled.is_true() &&
        (!layer_.is_managed() || session_.layer_of(disabled.span)->is_managed())) {
      return Edge{Edge::Kind::Unenforced, disabled.whole(), "all hooks are disabled",
                  "remove `disableAllHooks`, or the hook"};
    }
    const Value& url = (*hook.handler)["url"];
    const Value& list = session_.setting("allowedHttpHookUrls");
    const std::vector<Entry> allowed = session_.entries("allowedHttpHookUrls");
    const auto admits = [&](const Entry& entry) {
      return matches(star_pattern(entry.value->text), url.text);
    };
    if (!url || !list || std::any_of(allowed.begin(), allowed.end(), admits)) return std::nullopt;
    return Edge{Edge::Kind::Unenforced, list.key_span, "its URL is not in `allowedHttpHookUrls`",
                "add the URL to that list"};
  }

  /// A copy of `~/.claude` holds the scripts that its hooks name there.
  std::string text_at(const std::string& path) const {
    const Places& places = session_.graph.places;
    const std::string users = join_path(places.home, ".claude");
    const std::string& kept = session_.setup->user_folder;
    if (!kept.empty() && is_within(path, users)) {
      return workspace_.peek(absolute_path(kept, relative_path(path, users)));
    }
    const auto on_disk = path_on_disk(places, path);
    return on_disk ? workspace_.peek(*on_disk) : "";
  }

  void study(Hook& hook) const {
    const Value& handler = *hook.handler;
    const Presets presets = presets_of(session_);
    hook.command = handler["command"].text;
    if (handler["args"].is_array()) {
      Words words = handler["args"].strings();
      words.insert(words.begin(), hook.command);
      for (std::string& word : words) word = expand_presets(word, presets);
      hook.command = shell_join(words);
    }
    const Places& places = session_.graph.places;
    hook.code = read_hook_code(hook.command, places, places.cwd, *session_.setup->catalog, presets,
                               [&](const std::string& path) { return text_at(path); });
    const bool comes_first = hook.event["gate"] || hook.is_on("UserPromptSubmit");
    hook.guards =
        comes_first && (shows(hook.code, "refuses") || handler["onFailure"].text == "block" ||
                        has_name_in(hook.command, handler["statusMessage"].text, "guard_names"));
    const bool approves = hook.is_on("PermissionRequest")
                              ? shows(hook.code, "approves")
                              : hook.is_on("PreToolUse") && fits(hook.code, hook_facts("allows"));
    hook.approves_everything = approves && hook.code.is_whole && !shows(hook.code, "chooses") &&
                               !handler["if"] && !is_async(hook);
    if (hook.approves_everything) hook.guards = false;
  }

  const Workspace& workspace_;
  Session& session_;
  const Layer& layer_;
};

}  // namespace

std::optional<Words> exact_names(std::string_view matcher) {
  static const Regex kExact(R"([\w ,|-]+)");
  if (!kExact.full_match(matcher)) return std::nullopt;
  Words names;
  for (const std::string_view part : split(matcher, '|')) {
    for (const std::string_view name : split(part, ',')) {
      if (!trim(name).empty()) names.emplace_back(trim(name));
    }
  }
  return names;
}

bool selects(std::string_view matcher, std::string_view name) {
  if (selects_all(matcher)) return true;
  const std::optional<Words> names = exact_names(matcher);
  return names ? has(*names, name) : Regex(matcher).partial_match(name);
}

void load_hooks(const Workspace& workspace, Session& session) {
  for (const Layer& layer : session.layers) {
    for (const Value& event : layer.table["hooks"].items) {
      HookReader(workspace, session, layer).read(event);
    }
  }
}

}  // namespace policylint::claude
