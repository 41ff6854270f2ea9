#pragma once

#include "graph/command_index.h"
#include "verify/questions.h"
#include "verify/solver.h"

namespace policylint {

/// Tries the plainest member of the set, which settles most questions without the solver.
CommandSearch probe_commands(const CommandPolicy& policy, const CommandIndex& index,
                             const CommandQuestion& question);

/// `compared` counts the alternatives that have gone to the solver, over all questions on the
/// policy.
CommandSearch solve_commands(const CommandPolicy& policy, const CommandIndex& index,
                             const CommandQuestion& question, Solver& solver,
                             std::size_t& compared);

}  // namespace policylint
