#pragma once

#include <string>

#include "syntax/value.h"

namespace policylint::codex {

struct Session;

/// When Codex may ask, and whom.
struct Approvals {
  enum class Policy { OnRequest, Never, Granular, Untrusted };

  Policy policy = Policy::OnRequest;
  /// The line that decides the policy; absent for a default.
  Span span;
  /// False: such a question is refused in place of being asked.
  bool asks_for_rules = true;
  bool asks_to_leave_sandbox = true;

  /// A model answers in the person's place.
  bool auto_review = false;
  Span reviewer_span;
  /// The requirements leave no other reviewer, so what only a person may approve is refused.
  bool review_required = false;
  /// They do so for the configured model, which also rules out full access.
  bool model_restricted = false;
};

/// The configured policy and reviewer, as the requirements constrain them.
Approvals choose_approvals(Session& session);

/// "on-request", "never", "granular" or "untrusted".
std::string_view name(Approvals::Policy policy);

}  // namespace policylint::codex
