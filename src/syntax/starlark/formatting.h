#pragma once

#include <span>
#include <string>
#include <string_view>

#include "syntax/starlark/heap.h"
#include "syntax/starlark/value.h"

// All of these may throw `Fault`.
namespace policylint::starlark {

std::string to_repr(Heap& heap, const Value& value);
std::string to_str(Heap& heap, const Value& value);

/// `format % operand`.
Value interpolate(Heap& heap, std::string_view format, const Value& operand);

/// `format.format(...)`.
Value format_fields(Heap& heap, std::string_view format, std::span<const Argument> positional,
                    std::span<const Argument> named);

}  // namespace policylint::starlark
