#include "agents/codex/commands/approvals.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "agents/codex/session.h"
#include "text/strings.h"

namespace policylint::codex {
namespace {

using Policy = Approvals::Policy;

/// Equal for two values exactly if Codex takes them for the same choice.
std::string spelling(const Value& choice) {
  if (!choice.is_table()) return choice.text;
  std::string flags = "granular ";
  for (const char* flag :
       {"sandbox_approval", "rules", "mcp_elicitations", "skill_approval", "request_permissions"}) {
    flags += choice["granular"][flag].is_true() ? 'y' : 'n';
  }
  return flags;
}

std::string shown(const Value& choice) {
  return choice.is_table() ? "a granular policy" : fmt::format("`{}`", choice.text);
}

/// The configured value or the default, unless the list lacks it: then the list's first entry.
Value constrain(Session& session, std::string_view key, std::string_view list_key,
                const Value& fallback) {
  const Value& configured = session.config.table[key];
  const Value& wanted = configured ? configured : fallback;
  const Value& allowed = session.requirements[list_key];
  const auto is_wanted = [&](const Value& entry) { return spelling(entry) == spelling(wanted); };
  if (allowed.items.empty() || std::any_of(allowed.items.begin(), allowed.items.end(), is_wanted)) {
    return wanted;
  }
  const Value& first = allowed.items.front();
  if (configured) {
    session.diagnostics.push_back(
        {.check = "requirement-conflict",
         .span = configured.whole(),
         .message = fmt::format("the requirements do not allow {} here, so Codex uses {}{}",
                                configured.is_table() ? "these flags" : shown(configured),
                                shown(first), first.text == "never" ? " and asks nobody" : ""),
         .label = "replaced at start-up",
         .related = {{allowed.whole(), "the first entry is the fallback"}},
         .fix = fmt::format("choose a value that `{}` lists, or add this one to it", list_key)});
  }
  return first;
}

Value word(std::string text) { return {.kind = Value::Kind::String, .text = std::move(text)}; }

void apply_required_review(Session& session, Approvals& approvals) {
  const std::string& model = session.config.table["model"].text;
  const Value& models = session.requirements["auto_review"]["required_on_models"];
  const Value& allowed = session.requirements["allowed_approvals_reviewers"];
  // A model may be named after its provider, as `provider/model`.
  approvals.model_restricted = has(models.strings(), model.substr(model.find('/') + 1));
  if (!approvals.model_restricted && (!allowed || has(allowed.strings(), "user"))) return;
  approvals.auto_review = approvals.review_required = true;
  approvals.reviewer_span = (approvals.model_restricted ? models : allowed).whole();
  if (approvals.model_restricted && allowed && !has(allowed.strings(), "auto_review")) {
    session.refuse({.span = models.whole(),
                    .message = fmt::format("{} needs a reviewer that is not allowed", code(model)),
                    .related = {{allowed.whole(), "this lacks `auto_review`"}},
                    .fix = "add `auto_review` to the allowed reviewers"});
  }
}

}  // namespace

std::string_view name(Policy policy) {
  constexpr std::array kNames{"on-request", "never", "granular", "untrusted"};
  return kNames.at(static_cast<std::size_t>(policy));
}

Approvals choose_approvals(Session& session) {
  const Value policy =
      constrain(session, "approval_policy", "allowed_approval_policies",
                word(session.trust == Trust::Untrusted ? "untrusted" : "on-request"));
  const Value reviewer =
      constrain(session, "approvals_reviewer", "allowed_approvals_reviewers", word("user"));

  Approvals approvals{.span = policy.whole(),
                      .auto_review = reviewer.text == "auto_review",
                      .reviewer_span = reviewer.whole()};
  if (policy.is_table()) {
    approvals.policy = Policy::Granular;
    approvals.asks_for_rules = policy["granular"]["rules"].is_true();
    approvals.asks_to_leave_sandbox = policy["granular"]["sandbox_approval"].is_true();
  } else if (policy.text == "never") {
    approvals.policy = Policy::Never;
    approvals.asks_for_rules = approvals.asks_to_leave_sandbox = false;
  } else if (policy.text == "untrusted") {
    approvals.policy = Policy::Untrusted;
    if (!approvals.span) approvals.span = session.trust_span;
    // This policy asks the person, unless the requirements forbid that.
    if (std::exchange(approvals.auto_review, false)) approvals.reviewer_span = approvals.span;
  }
  apply_required_review(session, approvals);
  return approvals;
}

}  // namespace policylint::codex
