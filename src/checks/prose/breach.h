#pragma once

#include <optional>

#include "checks/prose/statement.h"

namespace policylint {

/// A request that a ban or scope rules out, and that the policy lets through unasked.
struct Breach {
  RequestKind kind = RequestKind::Run;
  Words command;
  /// For other kinds, a path or host of the graph.
  std::string example;
  /// The line that grants it; absent if only a default or the workspace as a whole does.
  Span grant;
  /// The command starts, but the sandbox keeps from it what it needs.
  bool fails_in_sandbox = false;
};

/// Whether a policy could be held to this directive: a firm ban or scope.
bool is_restriction(const Directive& directive);

std::optional<Breach> find_breach(const Subject& subject, const Statement& restriction);

/// "`git push` runs outside the sandbox".
std::string describe(const Subject& subject, const Breach& breach);
std::optional<Witness> witness_of(const Subject& subject, const Breach& breach);

}  // namespace policylint
