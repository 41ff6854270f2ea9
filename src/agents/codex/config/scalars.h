#pragma once

#include "agents/codex/config/faults.h"

namespace policylint::codex {

/// The part of `check_value` for a string, number or boolean of the kind that `shape` takes.
bool check_scalar(Value& value, Shape shape, const KeyPath& path, Faults& faults);

/// Refuses `value` for not being one of `words`. Returns false.
bool refuse_word(const Value& value, const std::vector<std::string>& words, const KeyPath& path,
                 Faults& faults);

}  // namespace policylint::codex
