#pragma once

#include <string>
#include <vector>

#include "text/source.h"

namespace policylint {

/// New text for a span, which is empty for an insertion.
struct Replacement {
  Span span;
  std::string text;
};

/// A remedy as changes to make together.
struct Repair {
  std::vector<Replacement> replacements;
  /// What the author meant is beyond doubt. `--fix` makes no other repair.
  bool safe = false;
};

}  // namespace policylint
