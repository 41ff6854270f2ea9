#pragma once

#include <map>
#include <string>
#include <vector>

#include "agents/codex/session.h"
#include "agents/workspace.h"

namespace policylint::codex {

/// What lies below one of the folders in which Codex looks for skills.
struct SkillRoot {
  struct Skill {
    const SourceFile* file = nullptr;
    /// Empty if Codex rejects the file.
    std::string name;
  };
  std::vector<Skill> skills;
  Diagnostics diagnostics;
};

/// By path. No setting changes what a root holds, so each is searched once for all contexts.
using SkillRoots = std::map<std::string, SkillRoot>;

/// Fills `session.skills`, and reports the skills that Codex drops or never finds.
void load_skills(Workspace& workspace, SkillRoots& searched, Session& session);

}  // namespace policylint::codex
