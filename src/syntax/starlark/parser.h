#pragma once

#include "syntax/starlark/effort.h"
#include "syntax/starlark/fault.h"
#include "syntax/starlark/node.h"
#include "text/source.h"

namespace policylint::starlark {

/// The file as a `Block`. From a statement that cannot be parsed up to the next line that starts
/// with a call, it has one `Lost` node.
Node parse(const SourceFile& file, Faults& faults, Effort& in_all);

}  // namespace policylint::starlark
