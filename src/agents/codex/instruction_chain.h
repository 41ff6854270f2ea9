#pragma once

#include <string>
#include <vector>

#include "agents/codex/session.h"
#include "agents/workspace.h"

namespace policylint::codex {

/// The names that Codex tries in each folder of the project, in order.
std::vector<std::string> instruction_names(const Session& session);

/// How many bytes of the project's instruction files reach the model, all together.
std::size_t instruction_budget(const Session& session);

/// Fills `session.instructions`.
void load_instructions(Workspace& workspace, Session& session);

}  // namespace policylint::codex
