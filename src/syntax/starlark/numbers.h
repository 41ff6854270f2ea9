#pragma once

#include <cstdint>
#include <string_view>

#include "syntax/starlark/value.h"

// Starlark's integers have no bound. Here they have 64 bits, and more is unsupported.
namespace policylint::starlark {

/// With `base` 0, a prefix such as `0x` gives the base.
Value parse_integer(std::string_view text, int base);
Value parse_float(std::string_view text);
/// An int, or a float without its fraction.
std::int64_t truncated(const Value& number);

/// Gives a false value if the operator does not apply to these numbers.
Value calculate(std::string_view symbol, const Value& left, const Value& right);

}  // namespace policylint::starlark
