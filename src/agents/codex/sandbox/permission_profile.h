#pragma once

#include <optional>
#include <string>
#include <vector>

#include "agents/codex/config/config_layers.h"
#include "text/diagnostic.h"

namespace policylint::codex {

struct Session;

/// A permission profile with its `extends` chain merged. The older `sandbox_mode` settings are
/// put in this form too.
struct Profile {
  /// A built-in or `[permissions.NAME]` name, or a `sandbox_mode`.
  std::string name;
  bool sandboxed = true;
  /// The line that selects it; absent for a default.
  Span span;
  /// As `[permissions.NAME]`, without `network.domains`.
  Value table;
  /// `network.domains` of each profile of the chain, parent first.
  std::vector<Value> domain_tables;
  /// `writable_roots` of the older settings.
  std::vector<Value> writable_roots;
  /// Entries that a child profile or a higher layer replaced. Paths start below the name.
  std::vector<Override> overrides;
};

bool is_defined_profile(const Session& session, const std::string& name);

/// The profile that `choice` names. Faults are those that stop Codex, without their consequence;
/// a warning is one that the user's layer could cure.
std::optional<Profile> named_profile(const Session& session, const Value& choice,
                                     Diagnostics& faults);

/// The profile for a `sandbox_mode`, with `[sandbox_workspace_write]` where that counts.
Profile legacy_profile(const Session& session, const std::string& mode, Span span);

}  // namespace policylint::codex
