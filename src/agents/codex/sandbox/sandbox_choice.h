#pragma once

#include "agents/codex/sandbox/sandbox.h"

namespace policylint::codex {

/// The requirements' list. A `remote_sandbox_config` for every host name replaces it everywhere.
const Value& allowed_sandbox_modes(const Session& session);

/// Picks between `sandbox_mode` and `default_permissions`, and notes the profiles that lose.
/// Fills `profile`, `is_legacy` and `dropped`.
Sandbox configured_sandbox(Session& session);

}  // namespace policylint::codex
