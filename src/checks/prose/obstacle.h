#pragma once

#include <optional>

#include "checks/prose/statement.h"

namespace policylint {

/// What keeps the agent from doing something, even with the user's approval.
struct Obstacle {
  /// "Codex refuses it".
  std::string reason;
  std::string remedy;
  /// The lines responsible.
  std::vector<Remark> causes;
  std::optional<Witness> witness;
  /// A rule refuses it, which no grant in another layer can undo.
  bool is_final = false;
};

/// What `command` needs and does not get inside the sandbox.
std::optional<Obstacle> find_unmet_need(const Subject& subject, const Words& command, Span about);

/// Nothing if the order's target, or one of its alternatives, can be done.
std::optional<Obstacle> find_obstacle(const Subject& subject, const Statement& order);

}  // namespace policylint
