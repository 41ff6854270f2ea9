#pragma once

#include <string>
#include <vector>

#include "text/source.h"

namespace policylint {

struct Directives;

/// An instruction file as the agent loads it.
struct InstructionFile {
  const SourceFile* file = nullptr;
  /// The folder on disk that it speaks for; empty for the user's own, which speaks for all.
  std::string folder;
  /// How much of it reaches the model.
  std::size_t loaded_bytes = 0;
  /// Of the whole file, also of what does not reach the model.
  const Directives* directives = nullptr;
};

/// What the model is told when it starts in one folder, outermost file first.
struct InstructionChain {
  /// On disk.
  std::string start_folder;
  std::vector<InstructionFile> files;
};

}  // namespace policylint
