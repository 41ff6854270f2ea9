#include <fmt/core.h>

#include <algorithm>
#include <span>
#include <utility>

#include "checks/codex/checks.h"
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

Diagnostic describe_inherited(const Value& setting, const Session& session) {
  const bool is_same = is_as_parent(setting, session);
  Diagnostic found = ignored(setting, setting.key, is_same);
  const std::string inherited = inherited_name(setting, session);
  const bool is_profile =
      setting.key == "sandbox_mode" && !session.sandbox.is_legacy && session.sandbox.profile.span;
  if (!is_same && !inherited.empty())
    found.message +=
        is_profile ? " profile " + code(session.sandbox.profile.name) : " " + code(inherited);
  if (!is_same && setting.key == "sandbox_mode") {
    found.fix += "; `[features] shell_tool = false` does take a role's shell away";
    const Span parent = session.sandbox.profile.span;
    if (parent) found.related.push_back({parent, "the parent's sandbox"});
  }
  return found;
}

void check_features(const Value& flags, const Session& session, Diagnostics& faults) {
  for (const Value& flag : flags.items) {
    const Value& value = flag.is_table() ? flag["enabled"] : flag;
    if (!value || (value.is_false() && facts("can_turn_off").contains(flag.key))) continue;
    const bool is_same = value.is_true() == feature(session, flag.key).enabled;
    faults.push_back(ignored(flag, "features." + flag.key, is_same));
  }
}

/// The keys share a cause and a remedy. A lost sandbox matters most, so it leads.
Diagnostic fold_ignored(Diagnostics faults) {
  const auto rank = [](const Diagnostic& fault) {
    return std::pair(!contains(fault.message, "`sandbox_mode`"), fault.span);
  };
  std::ranges::sort(faults, {}, rank);
  Diagnostic finding = faults.front();
  for (Diagnostic& fault : std::span(faults).subspan(1)) {
    add_instance(finding, std::move(fault), "ignored");
  }
  if (faults.size() > 1) finding.message += fmt::format(" (and {} more)", faults.size() - 1);
  return finding;
}

}  // namespace

void check_role_settings(const Subject& subject, const Session& session) {
  Diagnostics faults;
  for (const Value& role : session.roles) {
    for (const Value& setting : role.items) {
      if (facts("inherited").contains(setting.key)) {
        faults.push_back(describe_inherited(setting, session));
      }
    }
    check_features(role["features"], session, faults);
  }
  Diagnostics notes;
  Diagnostics warnings;
  for (Diagnostic& fault : faults) {
    (severity_of(fault) == Severity::Note ? notes : warnings).push_back(std::move(fault));
  }
  if (!notes.empty()) subject.report(summarise(std::move(notes)));
  if (!warnings.empty()) subject.report(fold_ignored(std::move(warnings)));
}

}  // namespace policylint::codex
