#pragma once

#include "agents/codex/config/faults.h"

namespace policylint::codex {

/// Removes and reports what a project's config.toml cannot set.
void drop_user_only_keys(Value& project, Faults& faults);

/// The same for what it cannot set while `broker`, in another layer, turns on the credential
/// broker.
void drop_brokered_keys(Value& project, const Value& broker, Faults& faults);

}  // namespace policylint::codex
