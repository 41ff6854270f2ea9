#pragma once

#include <string>
#include <vector>

#include "agents/codex/discovery/file_kinds.h"
#include "agents/codex/setup.h"

namespace policylint::codex {

/// The Codex policies that one project holds.
struct Discovery {
  Setup project;
  /// The project's root, then each other folder with a `.codex` of its own.
  std::vector<std::string> start_folders;
  /// Files that the project only keeps, such as dotfiles or requirements for a fleet.
  std::vector<Setup> kept;
  /// Files that seem meant for the project, and lie where Codex never looks.
  Diagnostics strays;
};

/// `machine` gives the layers outside the project.
Discovery discover(Workspace& workspace, const Project& project, const Setup& machine);

/// Checks one file alone, in the place that its kind has.
Setup setup_for_file(const std::string& path, FileKind kind, const Setup& machine);

/// The names that `--profile` can take.
std::vector<std::string> profile_names(const Workspace& workspace, const Setup& setup);

}  // namespace policylint::codex
