#pragma once

#include "agents/codex/session.h"

namespace policylint::codex {

/// managed_config.toml also acts as requirements, and its lists replace those of requirements.toml.
void apply_managed_config(Session& session);

}  // namespace policylint::codex
