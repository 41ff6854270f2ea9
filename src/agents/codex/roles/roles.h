#pragma once

#include "agents/codex/session.h"
#include "agents/workspace.h"

namespace policylint::codex {

/// Fills `session.roles` from `agents/` folders and `[agents.NAME]` tables, and reports the roles
/// that Codex drops.
void load_roles(Workspace& workspace, Session& session);

}  // namespace policylint::codex
