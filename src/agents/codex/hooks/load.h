#pragma once

#include "agents/codex/session.h"
#include "agents/workspace.h"

namespace policylint::codex {

/// Fills `session.hooks` from every source, and reports what Codex drops or never finds.
void load_hooks(Workspace& workspace, Session& session);

/// Adds to the outcomes of commands a remark on each hook that could change them.
void remark_on_hooks(Session& session);

}  // namespace policylint::codex
