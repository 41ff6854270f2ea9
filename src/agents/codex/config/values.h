#pragma once

#include "agents/codex/config/faults.h"

namespace policylint::codex {

/// Reports what Codex refuses in `value`, removes those parts, and makes aliases and odd spellings
/// canonical. Returns whether the value itself can stay. `check_names` has seen it.
bool check_value(Value& value, Shape shape, const KeyPath& path, Faults& faults);

/// Refuses `member` for standing beside `rival`.
void refuse_pair(const Value& member, const Value& rival, Faults& faults);

}  // namespace policylint::codex
