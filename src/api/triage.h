#pragma once

#include "api/survey.h"

namespace policylint {

/// Leaves what the settings select and no exception excuses, and adds what is wrong with the
/// exceptions. Returns the faults that were excused.
Diagnostics apply_settings(ProjectFindings& project, const Options& options);

/// The last step, after any baseline: see checks/covering.h.
void soften_covered(Diagnostics& reported, const Settings& settings);

}  // namespace policylint
