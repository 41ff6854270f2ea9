#include <fmt/core.h>

#include <algorithm>

#include "checks/codex/checks.h"
#include "checks/grouping.h"
#include "text/strings.h"

namespace policylint::codex {
namespace {

Data facts(std::string_view name) { return embedded("schemas/codex/roles.yaml")[name]; }

/// Whether the parent's setting already says all that the role's does.
bool adds_nothing(const Value& wanted, const Value& parent) {
  if (wanted.is_table()) {
    return std::all_of(wanted.items.begin(), wanted.items.end(), [&](const Value& member) {
      return adds_nothing(member, parent[member.key]);
    });
  }
  // Switches are off by default, but for `enabled`.
  if (!parent && wanted.kind == Value::Kind::Boolean) {
    return wanted.is_true() == (wanted.key == "enabled");
  }
  return wanted.text == parent.text && wanted.items.size() == parent.items.size() &&
         wanted.strings() == parent.strings();
}

/// What the sub-agent gets in place of the setting, where that has a name.
std::string inherited_name(const Value& setting, const Session& session) {
  if (setting.key == "sandbox_mode") return std::string(name(session.sandbox.sandbox_class));
  if (setting.key == "approval_policy") return std::string(name(session.approvals.policy));
  if (setting.key == "approvals_reviewer") {
    return session.approvals.auto_review ? "auto_review" : "user";
  }
  return "";
}

bool is_as_parent(const Value& setting, const Session& session) {
  const std::string inherited = inherited_name(setting, session);
  if (setting.is_string() && !inherited.empty()) return setting.text == inherited;
  if (setting.key == "web_search" && !session.config.table[setting.key]) {
    return setting.text ==
           (session.sandbox.sandbox_class == SandboxClass::Full ? "live" : "cached");
  }
  if (setting.key == "default_permissions" && session.sandbox.is_legacy) {
    const std::string_view mode = name(session.sandbox.sandbox_class);
    return setting.text.starts_with(':') && mode.starts_with(setting.text.substr(1));
  }
  return adds_nothing(setting, session.config.table[setting.key]);
}

Diagnostic ignored(const Value& setting, const std::string& key, bool is_same) {
  Diagnostic found{.check = "ignored-key", .span = setting.whole(), .label = "ignored"};
  if (is_same) {
    found.severity = Severity::Note;
    found.message =
        fmt::format("Codex ignores {} in a role; for now the parent's is the same", code(key));
    found.fix = "remove it, so that nobody relies on it";
  } else {
    found.message =
        fmt::format("Codex ignores {} in a role, so the sub-agent gets its parent's", code(key));
    found.fix = "set it for the whole session, or run the task in a session of its own";
  }
  return found;
}

void check_inherited(const Value& setting, const Session& session, Grouping& grouping) {
  const bool is_same = is_as_parent(setting, session);
  Diagnostic found = ignored(setting, setting.key, is_same);
  const std::string inherited = inherited_name(setting, session);
  if (!is_same && !inherited.empty()) found.message += " " + code(inherited);
  if (!is_same && setting.key == "sandbox_mode") {
    found.fix += "; `[features] shell_tool = false` does take a role's shell away";
    const Span parent = session.sandbox.profile.span;
    if (parent) found.related.push_back({parent, "the parent's sandbox"});
  }
  grouping.add({}, std::move(found), is_same ? "" : setting.key);
}

void check_features(const Value& flags, const Session& session, Grouping& grouping) {
  for (const Value& flag : flags.items) {
    const Value& value = flag.is_table() ? flag["enabled"] : flag;
    if (!value || (value.is_false() && facts("can_turn_off").contains(flag.key))) continue;
    const bool is_same = value.is_true() == feature(session, flag.key).enabled;
    grouping.add({}, ignored(flag, "features." + flag.key, is_same), is_same ? "" : "features");
  }
}

}  // namespace

void check_role_settings(const Subject& subject, const Session& session) {
  Grouping grouping;
  for (const Value& role : session.roles) {
    for (const Value& setting : role.items) {
      if (facts("inherited").contains(setting.key)) check_inherited(setting, session, grouping);
    }
    check_features(role["features"], session, grouping);
  }
  grouping.report_to(subject.diagnostics);
}

}  // namespace policylint::codex
