#pragma once

#include "agents/codex/config/faults.h"

namespace policylint::codex {

/// Reports the keys of one file that are unknown, misplaced or deprecated, and removes those that
/// Codex does not read. Values wait for `check_value`, as Codex looks at them only after the merge.
void check_names(Value& file, Shape shape, Faults& faults);

}  // namespace policylint::codex
