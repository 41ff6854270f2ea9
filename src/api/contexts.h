#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "api/run.h"
#include "verify/solver.h"

namespace policylint {

/// For each agent, a policy of its project that is loaded already.
using LoadedPolicies = std::map<const Agent*, std::unique_ptr<Policy>>;

/// Checks an installation from each start folder, with each profile and on each platform. A fault
/// that holds in several contexts is given once; one that needs a context says which. The first
/// context's policy is left in `loaded`, if that is given.
Diagnostics check_every_context(Run& run, const Settings& settings, Agent& agent,
                                const Installation& installation, Solver& solver,
                                LoadedPolicies* loaded = nullptr);

/// Compares the agents of a project with each other, from each folder that one of them starts in.
Diagnostics check_between_agents(Run& run, const Settings& settings, const Discovery& found,
                                 LoadedPolicies loaded, Solver& solver);

/// Says of findings, and of the faults that they stand for, whose policy they are about.
void attribute(Diagnostics& diagnostics, std::string_view agent);

}  // namespace policylint
