#pragma once

#include "agents/codex/session.h"
#include "agents/workspace.h"

namespace policylint::codex {

/// Reports a project's `model_instructions_file` that stops Codex, or lies outside the project.
void check_model_instructions(const Workspace& workspace, Session& session);

}  // namespace policylint::codex
