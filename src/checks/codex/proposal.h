#pragma once

#include "agents/codex/tighten.h"
#include "checks/prose/statement.h"

namespace policylint::codex {

/// How Codex could be made to enforce one ban or scope.
struct Proposal {
  /// Empty if it cannot.
  std::vector<Addition> additions;
  /// What they do, or why there are none.
  std::string remark;
  /// What else they would change.
  std::string caution;
  /// No addition is needed.
  bool holds = false;
};

/// Nothing if the directive restricts nothing.
std::optional<Proposal> propose(const Subject& subject, const Session& session,
                                const Statement& statement);

}  // namespace policylint::codex
