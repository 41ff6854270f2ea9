#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace policylint::codex {

/// What is wrong with `text` for a `format` of the key table, such as "must be above 0".
std::optional<std::string> format_fault(std::string_view format, std::string_view text);

}  // namespace policylint::codex
