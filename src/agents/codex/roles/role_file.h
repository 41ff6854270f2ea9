#pragma once

#include "agents/codex/release.h"
#include "syntax/value.h"
#include "text/diagnostic.h"

namespace policylint::codex {

/// The settings of an agent role's file; absent if Codex drops it. A file that `[agents.NAME]`
/// declares needs no name or instructions. Whether it has a description is left to the caller.
Value read_role_file(const SourceFile& file, bool is_declared, Release release,
                     Diagnostics& diagnostics);

}  // namespace policylint::codex
