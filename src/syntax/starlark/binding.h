#pragma once

#include <span>

#include "syntax/starlark/builtins.h"
#include "syntax/starlark/fault.h"
#include "syntax/starlark/heap.h"
#include "syntax/starlark/starlark.h"

// Matching the arguments of a call to the parameters of each kind of function.
namespace policylint::starlark {

/// Throws `Fault` unless the number and the names of the arguments fit.
void check_arguments(const Builtin& builtin, const Arguments& arguments);

/// Fills the first `slots` with the parameters of a `def` or `lambda`. Throws `Fault`.
void bind_parameters(Heap& heap, const Function& function, const Arguments& arguments,
                     std::span<Value> slots);

/// Never throws `Fault`, so that the host can still judge the other arguments. A misspelt name
/// is reported and then taken for the right one.
HostCall bind_host_call(Heap& heap, const HostFunction& function, const Arguments& arguments,
                        Faults& faults);

}  // namespace policylint::starlark
