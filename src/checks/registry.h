#pragma once

#include "agents/codex/session.h"
#include "agents/workspace.h"
#include "instructions/documents.h"
#include "policylint/policylint.h"
#include "verify/solver.h"

namespace policylint {

/// The faults met while loading the session, then what every check finds in it.
Diagnostics run_checks(const codex::Session& session, Workspace& workspace, Documents& documents,
                       Solver& solver, const Options& options);

}  // namespace policylint
