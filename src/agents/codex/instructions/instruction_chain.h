#pragma once

#include <string>
#include <vector>

#include "agents/codex/session.h"
#include "agents/workspace.h"

namespace policylint::codex {

inline constexpr std::string_view kInstructionsName = "AGENTS.md";
inline constexpr std::string_view kOverrideName = "AGENTS.override.md";

/// The names that Codex tries in each folder of the project, in order.
std::vector<std::string> instruction_names(const Session& session);

/// The regular files in `folder` that answer to `names` on the session's platform, in that order.
std::vector<std::string> files_named(const Workspace& workspace, const Session& session,
                                     const std::string& folder,
                                     const std::vector<std::string>& names);

/// Whether `folder` belongs to a skill or to an agent's settings, so that no one starts there.
bool is_agents_own(const Workspace& workspace, const Session& session, const std::string& folder);

/// How many bytes of the project's instruction files reach the model, all together.
std::size_t instruction_budget(const Session& session);

/// Fills `session.instructions`.
void load_instructions(Workspace& workspace, Session& session);

}  // namespace policylint::codex
