#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "syntax/starlark/effort.h"
#include "syntax/starlark/fault.h"
#include "syntax/starlark/value.h"
#include "text/source.h"

// Starlark as starlark-rust 0.14 runs it: the extended dialect with f-strings, the standard
// globals, and no `load`.
namespace policylint::starlark {

/// One call of a host function. Its values last only until the function returns.
struct HostCall {
  Span span;
  /// The call at the top level of the file that led here: `span`, unless a function was running.
  Span outermost;
  /// One for each parameter. The value of one that was left out is false.
  std::vector<Argument> arguments;
  /// False if an argument was missing or could not be placed, which is already a fault.
  bool is_whole = true;
};

/// A function that the host adds to the globals. It returns `None`.
struct HostFunction {
  std::string name;
  std::vector<std::string> parameters;
  /// How many of the first parameters must be given.
  std::size_t required = 0;
  std::function<void(const HostCall&)> run;
};

/// Runs a file of valid UTF-8. After a fault it goes on with whatever cannot depend on the failed
/// statement, so that one run finds as many faults as it can. Throws `Error` past a limit.
Faults run(const SourceFile& file, std::span<const HostFunction> host, Effort& in_all);

}  // namespace policylint::starlark
