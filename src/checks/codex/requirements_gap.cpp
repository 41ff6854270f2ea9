#include "checks/codex/checks.h"

namespace policylint::codex {

void check_requirements_gap(const Subject& subject, const Session& session) {
  const Value& requirements = session.requirements;
  const Value& approvals = requirements["allowed_approval_policies"];
  const Value& modes = requirements["allowed_sandbox_modes"];
  const Value& sandbox = modes ? modes : requirements["allowed_permission_profiles"];
  // managed_config.toml only sets values; it was not written as a list of limits.
  if (session.layer_of(approvals.span) || session.layer_of(sandbox.span)) return;

  const bool rules_out_full_access =
      !requirements["permissions"]["filesystem"]["deny_read"].items.empty();
  if (approvals && !sandbox && !rules_out_full_access) {
    subject.report({.check = "requirements-gap",
                    .span = approvals.whole(),
                    .message = "approvals are pinned and the sandbox is not: under "
                               "`danger-full-access` there is nothing left to ask about",
                    .label = "any user or project can still turn the sandbox off",
                    .fix = "add `allowed_sandbox_modes = [\"read-only\", \"workspace-write\"]`"});
  } else if (sandbox && !approvals) {
    subject.report({.check = "requirements-gap",
                    .span = sandbox.whole(),
                    .message = "the sandbox is pinned and approvals are not: each user or project "
                               "decides whether commands may ask to leave it",
                    .label = "any approval policy goes with this",
                    .fix = "add `allowed_approval_policies`, such as `[\"on-request\"]`"});
  }
}

}  // namespace policylint::codex
