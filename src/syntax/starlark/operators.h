#pragma once

#include <string_view>

#include "syntax/starlark/heap.h"
#include "syntax/starlark/value.h"

// All of these may throw `Fault`.
namespace policylint::starlark {

bool equal(Heap& heap, const Value& left, const Value& right, int depth = 0);
/// Negative, zero or positive.
int compare(Heap& heap, const Value& left, const Value& right, int depth = 0);

Value apply_unary(Heap& heap, std::string_view symbol, const Value& operand);
/// Any but `and` and `or`.
Value apply_binary(Heap& heap, std::string_view symbol, const Value& left, const Value& right);
/// `+=` and its kin, which change a list or dict in place. `symbol` is without the `=`.
Value apply_update(Heap& heap, std::string_view symbol, const Value& left, const Value& right);

}  // namespace policylint::starlark
