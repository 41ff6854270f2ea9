#pragma once

#include <string>

#include "syntax/value.h"
#include "text/diagnostic.h"

namespace policylint::codex {

/// The head of a SKILL.md.
struct FrontMatter {
  /// Absent if Codex rejects the skill.
  Value table;
  std::string name;
  /// Why it does.
  Diagnostics diagnostics;
};

FrontMatter read_front_matter(const SourceFile& file, std::string_view folder_name);

}  // namespace policylint::codex
