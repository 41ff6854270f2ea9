#include "agents/codex/sandbox/sandbox_choice.h"

#include <fmt/core.h>

#include <algorithm>

#include "agents/codex/session.h"
#include "text/strings.h"

namespace policylint::codex {
namespace {

Value profile_name(std::string name, Span span) {
  return {.kind = Value::Kind::String, .span = span, .text = std::move(name)};
}

std::vector<const Value*> defined_profiles(const Session& session) {
  std::vector<const Value*> profiles;
  for (const Value& managed : session.requirements["permissions"].items) {
    if (managed.key != "filesystem") profiles.push_back(&managed);
  }
  for (const Value& own : session.config.table["permissions"].items) profiles.push_back(&own);
  return profiles;
}

void refuse_names_defined_twice(Session& session) {
  for (const Value& own : session.config.table["permissions"].items) {
    const Value& managed = session.requirements["permissions"][own.key];
    if (!managed || own.key == "filesystem") continue;
    session.refuse({.span = own.whole(),
                    .message = fmt::format("the requirements define {} too", code(own.key)),
                    .related = {{managed.whole(), "defined here"}},
                    .fix = "rename this profile; it may extend the managed one"});
  }
}

void refuse_undefined_names(Session& session, const Value& allowed) {
  std::vector<std::string> names;
  Diagnostic fault{.fix = "define each profile in this file, or take it off the list"};
  for (const Value& entry : allowed.items) {
    if (is_defined_profile(session, entry.key)) continue;
    names.push_back(entry.key);
    if (fault.span) {
      fault.related.push_back({entry.whole(), "not defined either"});
    } else {
      fault.span = entry.whole();
    }
  }
  fault.message = fmt::format("no permission profile is called {}", code_list(names, "or"));
  if (fault.span) session.refuse_unless_cured(fault);
}

/// The profile that the requirements' allow-list falls back to.
Value required_default(Session& session, const Value& allowed) {
  refuse_undefined_names(session, allowed);
  const Value& fallback = session.requirements["default_permissions"];
  if (fallback && allowed[fallback.text].is_true()) {
    return is_defined_profile(session, fallback.text) ? fallback
                                                      : profile_name(":workspace", fallback.span);
  }
  if (fallback) {
    session.refuse({.span = fallback.whole(),
                    .message = "`allowed_permission_profiles` does not allow this default",
                    .fix = "set it to true in `[allowed_permission_profiles]`"});
  } else if (!allowed[":workspace"].is_true() || !allowed[":read-only"].is_true()) {
    session.refuse({.span = allowed.whole(),
                    .message = "this list has no default, and lacks `:workspace` or `:read-only`",
                    .fix = "set `default_permissions` to an allowed profile, above any table"});
  }
  return profile_name(":workspace", allowed.whole());
}

/// The profile to use under the requirements' allow-list.
Value allowed_choice(Session& session, const Value& allowed) {
  Value fallback = required_default(session, allowed);
  const Value& chosen = session.config.table["default_permissions"];
  if (chosen && allowed[chosen.text].is_true()) return chosen;
  const Value& ignored = chosen ? chosen : session.config.table["sandbox_mode"];
  const bool is_same = ":" + ignored.text == fallback.text ||
                       (ignored.text == "workspace-write" && fallback.text == ":workspace");
  if (ignored && (chosen || !is_same)) {
    session.diagnostics.push_back(
        {.check = "requirement-conflict",
         .span = ignored.whole(),
         .message = fmt::format("{}, so Codex uses {}",
                                chosen ? "the requirements do not allow this profile"
                                       : "the requirements' list of profiles voids `sandbox_mode`",
                                code(fallback.text)),
         .label = "replaced at start-up",
         .related = {{allowed.whole(), "only these profiles are allowed"}},
         .fix = "set `default_permissions` to a profile on the list"});
  }
  return fallback;
}

/// The profile name in force; absent if the older settings are.
Value profile_choice(Session& session) {
  const Value& allowed = session.requirements["allowed_permission_profiles"];
  if (allowed) return allowed_choice(session, allowed);
  if (const Value& fallback = session.requirements["default_permissions"]) {
    session.refuse({.span = fallback.whole(),
                    .message = "a required default needs `allowed_permission_profiles`",
                    .fix = "add that table, with this profile set to true"});
  }
  const Value& mode = session.config.table["sandbox_mode"];
  const Value& chosen = session.config.table["default_permissions"];
  if (chosen && (!mode || session.layer_of(chosen.span) >= session.layer_of(mode.span))) {
    return chosen;
  }
  if (const auto profiles = defined_profiles(session); !mode && !profiles.empty()) {
    session.refuse_unless_cured(
        {.span = profiles.front()->whole(),
         .message = "a permission profile is defined and `default_permissions` is not set",
         .fix = fmt::format("add `default_permissions = \"{}\"` above the first table",
                            profiles.front()->key)});
  }
  return {};
}

/// The choices that some layer made and that lost, or else the profiles that nothing selects.
std::vector<Value> losing_choices(const Session& session, const Sandbox& sandbox) {
  std::vector<Value> choices;
  for (const Override& replaced : session.config.overrides) {
    if (replaced.path.size() == 1 && replaced.path[0] == "default_permissions") {
      choices.push_back(replaced.replaced);
    }
  }
  if (const Value& chosen = session.config.table["default_permissions"]) choices.push_back(chosen);
  const bool is_built_in = choices.size() == 1 && sandbox.profile.name.starts_with(':');
  if (is_built_in || (choices.empty() && sandbox.is_legacy && sandbox.profile.span)) {
    for (const Value* profile : defined_profiles(session)) {
      if (is_built_in && profile->key_span.file != sandbox.profile.span.file) continue;
      choices.push_back(profile_name(profile->key, profile->whole()));
    }
  }
  std::erase_if(choices, [&](const Value& choice) {
    return !choice.is_string() || (!sandbox.is_legacy && choice.text == sandbox.profile.name);
  });
  return choices;
}

Edge why_dropped(const Session& session, const Sandbox& sandbox, const Value& choice) {
  const Span cause = sandbox.profile.span;
  if (sandbox.is_legacy) {
    return {
        .cause = cause,
        .reason = fmt::format("`sandbox_mode` discards the whole profile {}", code(choice.text)),
        .remedy =
            fmt::format("replace `sandbox_mode` by `default_permissions = \"{}\"`", choice.text),
        // Profiles that nothing selects may be kept for a profile file or the command line.
        .deliberate = !choice.key_span && defined_profiles(session).size() > 1};
  }
  const LoadedLayer* layer = session.layer_of(cause);
  return {.cause = cause,
          .reason = fmt::format("{} is chosen in place of {}", code(sandbox.profile.name),
                                code(choice.text)),
          .remedy = fmt::format("choose a profile that extends {}", code(choice.text)),
          // A user may keep profiles to switch to; a project has no such use for them.
          .deliberate = choice.key_span ? layer && layer->layer->kind == LayerKind::Profile
                                        : !session.is_in_project(cause)};
}

}  // namespace

const Value& allowed_sandbox_modes(const Session& session) {
  for (const Value& remote : session.requirements["remote_sandbox_config"].items) {
    if (has(remote["hostname_patterns"].strings(), "*")) return remote["allowed_sandbox_modes"];
  }
  return session.requirements["allowed_sandbox_modes"];
}

Sandbox configured_sandbox(Session& session) {
  refuse_names_defined_twice(session);
  const Value& mode = session.config.table["sandbox_mode"];
  const char* default_mode = session.trust == Trust::NoEntry ? "read-only" : "workspace-write";
  Sandbox sandbox{.profile =
                      legacy_profile(session, mode ? mode.text : default_mode, mode.whole())};

  Diagnostics faults;
  if (const Value choice = profile_choice(session)) {
    auto profile = named_profile(session, choice, faults);
    for (const Diagnostic& fault : faults) {
      if (fault.severity == Severity::Warning) {
        session.refuse_unless_cured(fault);
      } else {
        session.refuse(fault);
      }
    }
    sandbox.is_legacy = false;
    sandbox.profile = profile ? std::move(*profile) : legacy_profile(session, default_mode, {});
    if (!profile) return sandbox;
  }
  for (const Value& choice : losing_choices(session, sandbox)) {
    if (auto profile = named_profile(session, choice, faults)) {
      sandbox.dropped.push_back({std::move(*profile), why_dropped(session, sandbox, choice)});
    }
  }
  return sandbox;
}

}  // namespace policylint::codex
