#include <fmt/core.h>

#include <algorithm>

#include "agents/codex/hooks/hook.h"
#include "checks/codex/checks.h"
#include "checks/grouping.h"

namespace policylint::codex {
namespace {

using State = Hook::State;

/// A user who turns a hook off knows it; only a guard is then worth a warning.
Severity weight_of_switch(const Hook& hook, const Session& session) {
  const LoadedLayer* by = session.layer_of(hook.cause);
  if (hook.guards() || hook.is_managed()) return Severity::Warning;
  const bool is_own = by && by->layer->kind != LayerKind::Project;
  return is_own ? Severity::Note : hook.weight();
}

Diagnostic turned_off(const Hook& hook, const Session& session) {
  const bool by_user = hook.state == State::Disabled;
  return {.check = "hook-never-runs",
          .severity = weight_of_switch(hook, session),
          .span = hook.span(),
          .message = fmt::format("this {} never runs: {}", hook.noun(),
                                 by_user ? "the user's config disables it"
                                         : "the requirements allow managed hooks only"),
          .label = "never runs",
          .related = {{hook.cause, "because of this"}},
          .fix = by_user ? "enable it again with `/hooks` in Codex, or remove it"
                         : "have the administrator add it to requirements.toml, or remove it"};
}

/// One finding at the switch, with every hook that it stops.
void report_feature_off(const Subject& subject, const Session& session) {
  Diagnostic found{.check = "hook-never-runs", .severity = Severity::Note};
  bool stops_managed = false;
  for (const Hook& hook : session.hooks->all) {
    if (hook.state != State::FeatureOff) continue;
    found.span = hook.cause;
    found.severity = std::max(*found.severity, weight_of_switch(hook, session));
    found.related.push_back({hook.span(), "never runs"});
    stops_managed = stops_managed || hook.is_managed();
  }
  if (!found.span) return;
  found.message = fmt::format("this turns off every hook{}, without a warning",
                              stops_managed ? ", the administrator's too" : "");
  found.fix = stops_managed ? "remove it, and pin `[features] hooks = true` in requirements.toml"
                            : "remove it, or the hooks";
  subject.report(std::move(found));
}

Diagnostic not_trusted(const Hook& hook) {
  Diagnostic found{.check = "hook-awaits-trust",
                   .span = hook.span(),
                   .message =
                       "this hook runs only once the user has trusted it, and until then "
                       "Codex gives no warning",
                   .fix =
                       "have each user review it with `/hooks` in Codex; hooks in "
                       "requirements.toml need no trust"};
  if (hook.state != State::Changed) return found;
  if (hook.guards()) found.check = "hook-never-runs";
  found.message = fmt::format(
      "this {} has changed or moved since the user trusted it, so Codex "
      "no longer runs it",
      hook.noun());
  found.related = {{hook.cause, "the trust entry for its place"}};
  found.fix = "review it again with `/hooks` in Codex";
  return found;
}

Diagnostic not_pinned(const Hook& hook) {
  return {.check = "requirements-gap",
          .severity = hook.guards() ? Severity::Warning : Severity::Note,
          .span = hook.span(),
          .message = fmt::format("any user or project can turn this managed {} off with "
                                 "`[features] hooks = false`",
                                 hook.noun()),
          .fix = "pin `[features] hooks = true` in the requirements"};
}

}  // namespace

void check_hooks_off(const Subject& subject, const Session& session) {
  report_feature_off(subject, session);
  const bool is_pinned = feature(session, "hooks").pinned;
  Grouping grouping;
  for (const Hook& hook : session.hooks->all) {
    if (hook.state == State::Unmanaged || hook.state == State::Disabled) {
      grouping.add(hook.cause, turned_off(hook, session));
    } else if (hook.state == State::AwaitsTrust || hook.state == State::Changed) {
      const Diagnostic found = not_trusted(hook);
      grouping.add({}, found, std::string(found.check));
    } else if (hook.is_live() && hook.layer == LayerKind::Managed && !is_pinned) {
      grouping.add({}, not_pinned(hook));
    }
  }
  grouping.report_to(subject.diagnostics);
}

}  // namespace policylint::codex
