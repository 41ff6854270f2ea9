#pragma once

#include "agents/codex/sandbox.h"

namespace policylint::codex {

/// Picks between `sandbox_mode` and `default_permissions`, and notes the profiles that lose.
/// Fills `profile`, `is_legacy` and `dropped`.
Sandbox configured_sandbox(Session& session);

}  // namespace policylint::codex
