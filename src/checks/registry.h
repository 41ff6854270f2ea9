#pragma once

#include "agents/codex/session.h"
#include "agents/workspace.h"
#include "graph/catalog.h"
#include "instructions/documents.h"
#include "verify/solver.h"

namespace policylint {

/// The faults met while loading the session, then what every check finds in it.
Diagnostics run_checks(const codex::Session& session, Workspace& workspace, Documents& documents,
                       Solver& solver, const Catalog& catalog,
                       std::optional<double> min_completeness);

}  // namespace policylint
