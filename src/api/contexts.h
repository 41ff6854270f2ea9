#pragma once

#include <string>
#include <vector>

#include "api/run.h"
#include "verify/solver.h"

namespace policylint {

/// Checks a setup from each start folder, with each profile and on each platform. A fault that
/// holds in several contexts is given once; one that needs a context says which.
Diagnostics check_every_context(Run& run, const Settings& settings, const codex::Setup& setup,
                                const std::vector<std::string>& start_folders, Solver& solver);

}  // namespace policylint
