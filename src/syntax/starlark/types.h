#pragma once

#include <vector>

#include "syntax/starlark/heap.h"
#include "syntax/starlark/value.h"

// Type annotations, which are checked while the program runs. All of these may throw `Fault`.
namespace policylint::starlark {

/// The name of the type that a global function such as `str` stands for, if it does.
std::string_view plain_type_name(const Value& value);

/// `left | right`, or a false value if they are not types.
Value union_type(Heap& heap, const Value& left, const Value& right);

/// `list[str]` and the like, where `base` is a function.
Value generic_type(Heap& heap, const Value& base, std::vector<Value> arguments);

/// Throws unless `type` can stand as an annotation.
void check_is_type(Heap& heap, const Value& type, int depth = 0);

bool conforms(Heap& heap, const Value& value, const Value& type, int depth = 0);

}  // namespace policylint::starlark
