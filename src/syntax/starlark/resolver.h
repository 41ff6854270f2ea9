#pragma once

#include <span>
#include <string>

#include "syntax/starlark/fault.h"
#include "syntax/starlark/node.h"

namespace policylint::starlark {

/// Ties each name in `file` to its variable, and finds the faults that refuse a file even in code
/// that never runs. `globals` are the variables of the scope around the file's own, of which the
/// last `host_count` are the host's functions.
void resolve(Node& file, std::span<const std::string> globals, std::size_t host_count,
             Faults& faults);

}  // namespace policylint::starlark
