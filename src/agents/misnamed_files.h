#pragma once

#include <memory>
#include <span>

#include "agents/agent.h"
#include "agents/project.h"

namespace policylint {

/// Files of the project's root that would be an agent's but for letter case or a final `.txt`.
/// Call it once the agents have loaded: a file that one of them has read is left out.
Diagnostics find_misnamed_files(Workspace& workspace, const Project& project,
                                std::span<const std::unique_ptr<Agent>> agents);

}  // namespace policylint
