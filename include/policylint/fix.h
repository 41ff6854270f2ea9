#pragma once

#include <string>
#include <vector>

#include "policylint/policylint.h"

namespace policylint {

/// What the safe edits of a project's findings come to.
struct Fixes {
  struct File {
    /// Absolute, and through no symlink.
    std::string path;
    /// Relative to the working directory when below it.
    std::string name;
    std::string before;
    std::string after;
  };
  struct Withheld {
    Finding finding;
    /// A clause: "it would let `ls` ...".
    std::string reason;
  };

  std::vector<File> files;
  /// Each is located in the text that the fixes before it left.
  std::vector<Finding> fixed;
  /// The findings whose edits are only suggested.
  std::vector<Withheld> withheld;
  /// Of the result. No edit in it counts as safe.
  Report report;
};

/// Writes nothing. Each fix has been tried: it removes its finding, adds no error, widens no access
/// in any context, and touches only files under `paths`.
Fixes fix(const std::vector<std::string>& paths, const Options& options);

}  // namespace policylint
