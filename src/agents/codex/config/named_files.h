#pragma once

#include "agents/codex/session.h"
#include "agents/workspace.h"

namespace policylint::codex {

/// Reports a file that a project's config names, and that stops Codex or lies outside the project.
void check_named_files(const Workspace& workspace, Session& session);

}  // namespace policylint::codex
