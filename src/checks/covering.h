#pragma once

#include <functional>

#include "text/diagnostic.h"

// A fault that adds little to the warning at another place is covered by it. It keeps its severity
// until the report is written, since settings, an exception or a baseline may silence that warning.
namespace policylint {

/// `cover_of` gives the place, or none. It is asked once about each warning or error without one.
void cover_faults(Diagnostics& diagnostics, const std::function<Span(const Diagnostic&)>& cover_of);

/// What the settings say of a check.
struct CoverRules {
  std::function<bool(std::string_view check)> is_set_to_note;
  /// Its faults are never made notes.
  std::function<bool(std::string_view check)> is_enforced;
};

/// Makes notes of the faults whose cover is among `reported` as a warning or error.
void soften_covered(Diagnostics& reported, const CoverRules& rules);

}  // namespace policylint
