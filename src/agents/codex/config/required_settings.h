#pragma once

#include "agents/codex/session.h"

namespace policylint::codex {

/// Puts the values that the requirements pin into the config, and refuses a config that they shut
/// out. Their lists of approval policies and sandboxes apply afterwards.
void apply_required_settings(Session& session);

}  // namespace policylint::codex
