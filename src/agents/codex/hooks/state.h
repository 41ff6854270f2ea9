#pragma once

#include <vector>

#include "agents/codex/hooks/hook.h"
#include "agents/codex/session.h"

namespace policylint::codex {

/// Sets each hook's `state` and `cause`, from the feature flag, the requirements and the user's
/// trust entries.
void decide_states(std::vector<Hook>& hooks, const Session& session);

}  // namespace policylint::codex
