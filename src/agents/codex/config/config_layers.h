#pragma once

#include <span>
#include <string>
#include <vector>

#include "agents/codex/release.h"
#include "syntax/value.h"
#include "text/diagnostic.h"

namespace policylint::codex {

/// Lowest first.
enum class LayerKind { System, User, Profile, Project, Managed };

/// One config.toml.
struct Layer {
  LayerKind kind = LayerKind::User;
  const SourceFile* file = nullptr;
  /// What takes part in the merge: no keys that this kind of layer cannot set. Absent if the file
  /// does not parse.
  Value table;
};

/// Parses the file and reports the faults that do not depend on other layers.
Layer read_layer(const SourceFile& file, LayerKind kind, Release release, Diagnostics& diagnostics);

/// A value that a higher layer replaced.
struct Override {
  std::vector<std::string> path;
  Value replaced;
  /// The line that replaced it.
  Span by;
};

struct Config {
  /// Well typed: faulty values are removed, and aliases and odd spellings made canonical. Hooks
  /// of all layers add up. Host patterns keep their spelling, but no two in a table mean the same.
  Value table;
  std::vector<Override> overrides;
};

/// Merges `layers`, lowest first, and reports the faults of the result. Without `user_layer_seen`,
/// a fault that the user's layer could cure is a warning that says so. `requirements` is what
/// `read_requirements` gave for the installed file: it may define or pin the model provider.
Config merge_layers(std::span<const Layer* const> layers, Release release, bool user_layer_seen,
                    Diagnostics& diagnostics, const Value& requirements = {});

/// Parses a requirements.toml and reports its faults. The result is as clean as `Config::table`,
/// and absent if the file does not parse. `permissions.network` becomes `network_proxy`.
Value read_requirements(const SourceFile& file, Release release, Diagnostics& diagnostics);

}  // namespace policylint::codex
