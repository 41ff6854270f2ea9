#pragma once

#include "agents/codex/config/faults.h"

// In requirements, `[permissions.network]` is no profile but another name for `[network_proxy]`.
namespace policylint::codex {

/// Refuses and removes a `[permissions.network]` that was written as a profile.
void check_network_is_no_profile(Value& requirements, Faults& faults);

/// Moves it to `network_proxy`. Where both are written, they must say the same.
void unify_managed_network(Value& requirements, Faults& faults);

}  // namespace policylint::codex
