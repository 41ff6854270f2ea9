// Apps. A tool that claims no hints counts as both destructive and open-world.

#include <fmt/core.h>

#include <set>

#include "agents/codex/lower.h"
#include "agents/codex/tools/tool_owners.h"
#include "agents/codex/tools/tool_rules.h"
#include "text/strings.h"

namespace policylint::codex {
namespace {

/// The tables that speak of one app. Any may be absent.
struct App {
  const Value& own;
  const Value& defaults;
  const Value& required;

  const Value& setting(std::string_view key) const { return own[key] ? own[key] : defaults[key]; }
};

/// The setting that hides tools for their hints; absent if none does.
const Value& hint_ban(const App& app) {
  static const Value none;
  for (const char* key : {"destructive_enabled", "open_world_enabled"}) {
    if (app.setting(key).is_false()) return app.setting(key);
  }
  return none;
}

/// Decides tools of an app that is on. `name` is that of a single tool, or empty.
void lower_app_tools(Session& session, const App& app, const Tools& tools, std::string_view name) {
  const Value& own = app.own["tools"][name];
  const Value& enabled = own["enabled"] ? own["enabled"] : app.own["default_tools_enabled"];
  if (enabled.is_false()) {
    return hide_tools(session, tools, enabled.whole(), fmt::format("{} is off", code(enabled.key)));
  }
  if (const Value& ban = hint_ban(app); ban && !enabled) {
    return hide_tools(
        session, tools, ban.whole(),
        fmt::format("{} is off, and only a hint can say that a tool is not of that kind",
                    code(ban.key)));
  }
  const Value& required = app.required["tools"][name]["approval_mode"];
  const Value& mode = required               ? required
                      : own["approval_mode"] ? own["approval_mode"]
                                             : app.setting("default_tools_approval_mode");
  expose_tools(session, tools, mode, app.own.whole());
}

void lose_voided_bans(Session& session, const App& app, const Tools& tools) {
  if (const Value& off = app.defaults["enabled"]; off.is_false() && !app.own["enabled"]) {
    lose_tool_ban(
        session, tools, off.whole(),
        {Edge::Kind::Replaced, app.own.whole(), "an app is on as soon as it has a table of its own",
         "set `enabled` in the app's table, to say which is meant"});
  }
  const Value& all = app.own["default_tools_enabled"];
  if (const Value& ban = hint_ban(app); ban && all.is_true()) {
    lose_tool_ban(session, tools, ban.whole(),
                  {Edge::Kind::Unenforced, all.whole(),
                   "`default_tools_enabled` decides before any hint is looked at",
                   "remove `default_tools_enabled`"});
  }
}

/// The line that turns the app off; absent if it is on.
Span turned_off_by(const App& app) {
  if (app.required["enabled"].is_false()) return app.required["enabled"].whole();
  const Value& enabled = (app.own ? app.own : app.defaults)["enabled"];
  return enabled.is_false() ? enabled.whole() : Span{};
}

void lower_app(Session& session, const App& app, const std::string& owner, const Tools& tools) {
  if (const Span off = turned_off_by(app)) {
    if (const Value& wanted = app.own["enabled"]; wanted.is_true()) {
      lose_tool_grant(session, tools, wanted.whole(),
                      {Edge::Kind::Replaced, off, "the requirements turn the app off",
                       "remove the app, or have the requirements changed"});
    }
    return hide_tools(session, tools, off, "the app is turned off");
  }
  std::set<std::string_view> named;
  for (const Value* table : {&app.own, &app.required}) {
    for (const Value& tool : (*table)["tools"].items) named.insert(tool.key);
  }
  for (const std::string_view name : named) {
    lower_app_tools(session, app, one_tool(owner, name), name);
  }
  lower_app_tools(session, app, tools, "");
  lose_voided_bans(session, app, tools);
}

}  // namespace

void lower_apps(Session& session) {
  const Tools every_app = tools_under(kAppPrefix);
  if (const Feature apps = feature(session, "apps"); !apps.enabled) {
    return hide_tools(session, every_app, apps.span, "apps are off");
  }
  const Value& configured = session.config.table["apps"];
  const Value& required = session.requirements["apps"];
  const Value& defaults = configured[kAppDefaults];
  std::set<std::string_view> ids;
  for (const Value* table : {&configured, &required}) {
    for (const Value& app : table->items) ids.insert(app.key);
  }
  ids.erase(kAppDefaults);
  for (const std::string_view id : ids) {
    const std::string owner = fmt::format("{}{}", kAppPrefix, id);
    lower_app(session, {configured[id], defaults, required[id]}, owner, all_tools(owner));
  }
  const Value absent;
  lower_app(session, {absent, defaults, absent}, "", every_app);
}

}  // namespace policylint::codex
