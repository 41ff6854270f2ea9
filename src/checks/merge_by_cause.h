#pragma once

#include "text/diagnostic.h"

namespace policylint {

/// Makes one finding of those that have one cause, but that no single check sees together.
void merge_by_cause(Diagnostics& diagnostics);

/// Makes one finding of those about a command rule that was copied from folder to folder, or
/// from agent to agent, or about a package that several agents fetch.
void merge_copies(Diagnostics& diagnostics);

}  // namespace policylint
