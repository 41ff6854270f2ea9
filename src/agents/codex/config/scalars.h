#pragma once

#include "agents/codex/config/faults.h"

namespace policylint::codex {

/// The part of `check_value` for a string, number or boolean of the kind that `shape` takes.
bool check_scalar(Value& value, Shape shape, const KeyPath& path, Faults& faults);

/// Refuses `value` for not being one of `words`. Returns false.
bool refuse_word(const Value& value, const std::vector<std::string>& words, const KeyPath& path,
                 Faults& faults);

/// What is wrong with `text` for a `format` of the key table, such as "must not hold a comma".
std::optional<std::string> format_fault(std::string_view format, const std::string& text);

}  // namespace policylint::codex
