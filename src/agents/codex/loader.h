#pragma once

#include <map>
#include <tuple>

#include "agents/codex/session.h"
#include "agents/codex/skills/skills.h"
#include "agents/workspace.h"
#include "instructions/documents.h"
#include "syntax/starlark/effort.h"

namespace policylint::codex {

/// Loads sessions as Codex does. They point into the loader, which parses each file once.
class Loader {
 public:
  Loader(Workspace& workspace, Documents& documents)
      : workspace_(workspace), documents_(documents) {}

  Session load(const Setup& setup, const Start& start);

 private:
  template <typename T>
  struct Cached {
    T value;
    Diagnostics diagnostics;
  };

  const SourceFile* read_policy_file(Session& session, const std::string& path);
  void add_layer(Session& session, const std::string& path, LayerKind kind, std::string place);
  void load_config(Session& session);
  void load_project_layers(Session& session, const Value& outer_config);
  void load_requirements(Session& session);
  void add_rules_file(Session& session, const std::string& path, const std::string& role);
  void load_rules(Session& session, const ConfigFolder& folder);
  void load_directives(Session& session);

  Workspace& workspace_;
  Documents& documents_;
  std::map<std::tuple<const SourceFile*, LayerKind, Release>, Cached<Layer>> layers_;
  std::map<std::pair<const SourceFile*, Release>, Cached<Value>> requirements_;
  std::map<const SourceFile*, Cached<RulesFile>> rules_;
  starlark::Effort starlark_effort_;
  SkillRoots skill_roots_;
};

}  // namespace policylint::codex
