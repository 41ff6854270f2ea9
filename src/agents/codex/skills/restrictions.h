#pragma once

#include <string>

#include "agents/workspace.h"
#include "syntax/value.h"

namespace policylint::codex {

/// Reports the limits that the skill in `folder` states and Codex does not apply, from its front
/// matter and its `agents/openai.yaml`. `is_shared`: an agent that does apply them loads it too.
void report_lost_restrictions(Workspace& workspace, const std::string& folder,
                              const Value& front_matter, bool is_shared, Diagnostics& diagnostics);

}  // namespace policylint::codex
