// Sandbox and approval settings that load, and that another setting silently cancels.

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "checks/codex/checks.h"
#include "checks/grouping.h"
#include "text/strings.h"

namespace policylint::codex {
namespace {

void check_both_styles(const Subject& subject, const Session& session) {
  const Value& mode = session.config.table["sandbox_mode"];
  const Sandbox& sandbox = session.sandbox;
  if (!mode || sandbox.is_legacy || mode.span.file != sandbox.profile.span.file) return;
  const bool agree = mode.text == name(sandbox.sandbox_class);
  subject.report({.check = "setting-cancelled",
                  .severity = agree ? Severity::Note : Severity::Warning,
                  .span = mode.whole(),
                  .message = fmt::format(
                      "`default_permissions` wins over `sandbox_mode`, so the sandbox is {}{}",
                      code(sandbox.profile.name), agree ? "" : " and not " + code(mode.text)),
                  .label = "ignored",
                  .related = {{sandbox.profile.span, "this one applies"}},
                  .fix = "keep only one of the two keys"});
}

void check_dropped_profiles(const Subject& subject, const Session& session) {
  if (!session.sandbox.is_legacy) return;
  for (const DroppedProfile& dropped : session.sandbox.dropped) {
    const auto has_same_cause = [&](const Diagnostic& found) {
      return std::any_of(found.related.begin(), found.related.end(),
                         [&](const Remark& remark) { return remark.span == dropped.edge.cause; });
    };
    const bool is_own = dropped.profile.span.file == dropped.edge.cause.file;
    // Stray keys are gone by now, and have their own finding.
    const Value& written = session.config.table["permissions"][dropped.profile.name];
    if (!is_own || (written && written.items.empty()) ||
        std::any_of(subject.diagnostics.begin(), subject.diagnostics.end(), has_same_cause)) {
      continue;
    }
    subject.report(
        {.check = "setting-cancelled",
         .severity = dropped.edge.deliberate ? Severity::Note : Severity::Warning,
         .span = dropped.profile.span,
         .message = fmt::format("nothing in this profile applies: {}", dropped.edge.reason),
         .related = {{dropped.edge.cause, "because of this"}},
         .fix = dropped.edge.remedy});
  }
}

/// Whether a key of `[sandbox_workspace_write]` asks for something that the sandbox is not.
bool goes_unmet(const Session& session, const Value& setting) {
  const Sandbox& sandbox = session.sandbox;
  if (setting.key == "network_access") return setting.is_true() != session.network.on;
  if (setting.key == "writable_roots") {
    return !setting.items.empty() && sandbox.sandbox_class != SandboxClass::Full;
  }
  return setting.is_true() && sandbox.sandbox_class != SandboxClass::ReadOnly;
}

void check_workspace_table(const Subject& subject, const Session& session) {
  const Profile& profile = session.sandbox.profile;
  if (session.sandbox.is_legacy && profile.name == "workspace-write") return;
  // A fallback, or an untrusted project, has a finding of its own.
  const LoadedLayer* chooser = session.layer_of(profile.span);
  if (!chooser && !session.requirements["allowed_permission_profiles"]) return;
  Grouping grouping;
  for (const Value& setting : session.config.table["sandbox_workspace_write"].items) {
    // A higher layer that picks another sandbox leaves the table for other projects.
    if (session.layer_of(setting.span) < chooser || !goes_unmet(session, setting)) continue;
    grouping.add_by_file(
        {.check = "setting-cancelled",
         .span = setting.whole(),
         .message = fmt::format(
             "{} counts only with `sandbox_mode = \"workspace-write\"`, and the sandbox is {}",
             code(setting.key), code(profile.name)),
         .label = "ignored",
         .related = {{profile.span, "the sandbox is chosen here"}},
         .fix = session.sandbox.is_legacy ? "choose `workspace-write`, or use a permission profile"
                                          : "say it in the permission profile"});
  }
  grouping.report_to(subject.diagnostics);
}

void check_idle_reviewer(const Subject& subject, const Session& session) {
  const Approvals& approvals = session.approvals;
  if (!approvals.auto_review || approvals.policy != Approvals::Policy::Never ||
      session.layer_of(approvals.reviewer_span) < session.layer_of(approvals.span)) {
    return;
  }
  subject.report({.check = "setting-cancelled",
                  .span = approvals.reviewer_span,
                  .message = "under `never` nothing is asked, so the reviewer reviews nothing",
                  .label = "has no effect",
                  .related = {{approvals.span, "because of this"}},
                  .fix = "set `approval_policy = \"on-request\"` to have requests reviewed"});
}

void check_required_review(const Subject& subject, const Session& session) {
  if (!session.approvals.review_required) return;
  for (const auto& [key, voided, used] :
       {std::array{"approvals_reviewer", "user", "auto_review"},
        {"sandbox_mode", "danger-full-access", "workspace-write"},
        {"default_permissions", ":danger-full-access", "workspace-write"}}) {
    const Value& setting = session.config.table[key];
    if (setting.text != voided) continue;
    subject.report({.check = "requirement-conflict",
                    .span = setting.whole(),
                    .message = fmt::format("the requirements have this model reviewed, so Codex "
                                           "silently uses {}",
                                           code(used)),
                    .label = "replaced at start-up",
                    .related = {{session.approvals.reviewer_span, "required here"}},
                    .fix = "remove this setting, or choose another model"});
  }
}

void check_idle_proxy(const Subject& subject, const Session& session) {
  const Value& proxy = session.config.table["features"]["network_proxy"];
  const Network& network = session.network;
  if (network.proxy || !session.graph.hosts.lost.empty()) return;
  std::vector<const Value*> tables{&session.sandbox.profile.table["network"], &proxy};
  for (const Value* table : tables) {
    const Value& mode = (*table)["mode"];
    if (!network.on || mode.text != "limited") continue;
    subject.report(
        {.check = "setting-cancelled",
         .span = mode.whole(),
         .message = "only the network proxy limits methods, and it is off, so any request passes",
         .label = "has no effect",
         .fix = "set `enabled = true` in `[features.network_proxy]`",
         .witness = subject.witness(RequestKind::Connect, "example.com")});
  }
}

}  // namespace

void check_sandbox_settings_cancelled(const Subject& subject, const Session& session) {
  check_both_styles(subject, session);
  check_dropped_profiles(subject, session);
  check_workspace_table(subject, session);
  check_idle_reviewer(subject, session);
  check_required_review(subject, session);
  check_idle_proxy(subject, session);
}

}  // namespace policylint::codex
