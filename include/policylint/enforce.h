#pragma once

#include <string>
#include <vector>

#include "policylint/policylint.h"

namespace policylint {

/// The rules and permissions that would enforce the bans and scopes of a project's instructions.
struct Enforcement {
  struct File {
    /// Absolute. It may not exist yet.
    std::string path;
    /// The whole new content.
    std::string text;
  };

  std::vector<File> files;
  /// The same as a unified diff, with secrets masked. Paths start at the project's root.
  std::string patch;
  /// The directives that the patch enforces, and those that it leaves to prose, each with why.
  std::vector<Location> enforced;
  std::vector<Location> left;
  /// What else changes with the patch.
  std::vector<std::string> cautions;
};

/// Writes nothing. The project has been loaded again with the result in place, to see that each
/// ban then holds and that nothing the instructions order or permit has become impossible.
Enforcement enforce(const Options& options);

}  // namespace policylint
