#pragma once

#include <memory>
#include <string>
#include <vector>

#include "agents/codex/commands/approvals.h"
#include "agents/codex/config/config_layers.h"
#include "agents/codex/network/network.h"
#include "agents/codex/rules/rules_file.h"
#include "agents/codex/sandbox/sandbox.h"
#include "agents/codex/setup.h"
#include "graph/graph.h"
#include "instructions/chain.h"

namespace policylint::codex {

struct Hooks;

enum class Trust { Trusted, NoEntry, Untrusted };

/// A folder that holds config.toml, rules/, hooks.json and the like.
struct ConfigFolder {
  /// `System`, `User` or `Project`.
  LayerKind kind = LayerKind::Project;
  /// On disk.
  std::string path;
  /// Where Codex would see it, in the graph's paths.
  std::string place;
  /// False for a project's folder that is not trusted.
  bool loads = true;
};

struct LoadedLayer {
  const Layer* layer = nullptr;
  /// Where its relative paths start, in the graph's paths.
  std::string place;
};

struct FileUse {
  const SourceFile* file = nullptr;
  std::string role;
  /// Why Codex skips it; empty if it loads.
  std::string skipped;
};

/// What Codex has loaded when it starts in one context.
struct Session {
  const Setup* setup = nullptr;
  Start start;
  /// On disk: the folder that Codex takes for the project's root.
  std::string root;
  Trust trust = Trust::Trusted;
  /// The trust entry that decides, if any.
  Span trust_span;

  /// Lowest first.
  std::vector<ConfigFolder> folders;
  std::vector<LoadedLayer> layers;
  std::vector<FileUse> files;
  Config config;
  /// With what managed_config.toml adds to them.
  Value requirements;
  /// The requirements' lists that managed_config.toml replaced.
  std::vector<Override> replaced_requirements;
  /// Those in force.
  std::vector<const RulesFile*> rules_files;
  /// The fault for which Codex drops every `.rules` file; absent if they load.
  Span rules_dropped_by;

  Approvals approvals;
  Sandbox sandbox;
  Network network;
  /// The first is for the start folder. The others are for folders below it that add only
  /// instructions, so that the same policy holds there.
  std::vector<InstructionChain> instructions;
  /// The SKILL.md files that load.
  std::vector<const SourceFile*> skills;
  /// The settings of each agent role that loads.
  std::vector<Value> roles;
  std::shared_ptr<const Hooks> hooks;
  Graph graph;

  /// The faults met while loading.
  Diagnostics diagnostics;

  bool user_layer_seen() const { return !setup->user_folder.empty(); }
  /// Whether the policy uses anything that the two platforms are known to treat differently.
  bool may_differ_on_macos() const;
  /// Null if `span` is not in a config layer.
  const LoadedLayer* layer_of(Span span) const;
  bool is_in_project(Span span) const;

  /// Reports a fault that stops Codex from starting.
  void refuse(Diagnostic diagnostic);
  /// The same, for a fault that the user's layer could cure: with that layer unseen, a warning.
  void refuse_unless_cured(Diagnostic diagnostic);
};

/// Whether a feature flag is on, and the line that says so.
struct Feature {
  bool enabled = false;
  Span span;
  bool pinned = false;
};
Feature feature(const Session& session, std::string_view name);

}  // namespace policylint::codex
