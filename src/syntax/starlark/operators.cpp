#include "syntax/starlark/operators.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "syntax/starlark/collections.h"
#include "syntax/starlark/fault.h"
#include "syntax/starlark/formatting.h"
#include "syntax/starlark/numbers.h"
#include "syntax/starlark/types.h"
#include "text/strings.h"

namespace policylint::starlark {
namespace {

using enum Value::Kind;

/// starlark-rust's own bound, which ends the comparison of lists that contain themselves.
constexpr int kMaxComparisonDepth = 3000;

void enter_comparison(Heap& heap, const Value& left, int depth) {
  if (depth >= kMaxComparisonDepth) fail("these values are nested too deeply to compare");
  heap.spend();
  heap.spend_on(left.text);
}

template <typename Number>
int order(Number left, Number right) {
  return left < right ? -1 : left > right ? 1 : 0;
}

int compare_numbers(const Value& left, const Value& right) {
  if (left.is(Int) && right.is(Int)) return order(left.integer, right.integer);
  // NaN equals itself, and is greater than all else.
  const int by_nan = order(std::isnan(left.real), std::isnan(right.real));
  return by_nan != 0 ? by_nan : order(left.as_real(), right.as_real());
}

bool equal_elements(Heap& heap, const Value& left, const Value& right, int depth) {
  const std::size_t count = count_elements(left);
  if (count != count_elements(right)) return false;
  if (left.is(Range)) {
    return count == 0 ||
           (element_at(left, 0).integer == element_at(right, 0).integer &&
            element_at(left, count - 1).integer == element_at(right, count - 1).integer);
  }
  for (std::size_t index = 0; index < count; ++index) {
    const Value* other = left.is(Dict) ? find_entry(heap, right, left.collection->keys[index])
                                       : &right.items()[index];
    if (!other || !equal(heap, left.items()[index], *other, depth + 1)) return false;
  }
  return true;
}

bool is_sequence(const Value& value) {
  return value.is(String) || value.is(List) || value.is(Tuple);
}

bool is_member(Heap& heap, const Value& item, const Value& whole) {
  if (whole.is(Dict)) return find_entry(heap, whole, item) != nullptr;
  if (whole.is(String)) {
    heap.spend_on(whole.text, item.text);
    return contains(whole.text, string_of(item));
  }
  if (whole.is(Range)) {
    if (!item.is_number() || !(std::abs(item.as_real()) <= 0x1p31)) return false;
    const std::int64_t index =
        (truncated(item) - whole.items()[0].integer) / whole.items()[2].integer;
    return index >= 0 && static_cast<std::size_t>(index) < count_elements(whole) &&
           compare_numbers(element_at(whole, index), item) == 0;
  }
  if (!is_sequence(whole)) fail(fmt::format("`in` cannot look into {}", describe(whole.kind)));
  return std::any_of(whole.items().begin(), whole.items().end(),
                     [&](const Value& element) { return equal(heap, item, element); });
}

Value concatenate(Heap& heap, const Value& left, const Value& right) {
  if (left.is(String)) return heap.string(std::string(left.text).append(right.text));
  std::vector<Value> items;
  items.reserve(left.items().size() + right.items().size());
  for (const Value* part : {&left, &right})
    items.insert(items.end(), part->items().begin(), part->items().end());
  return heap.collection(left.kind, std::move(items));
}

Value repeat(Heap& heap, const Value& sequence, const Value& times) {
  const std::int64_t count = std::max<std::int64_t>(0, small_integer_of(times));
  heap.spend(count / 16);
  if (sequence.is(String)) {
    heap.reserve(count, sequence.text.size());
    std::string text;
    for (std::int64_t done = 0; done < count; ++done) text += sequence.text;
    return heap.string(std::move(text));
  }
  heap.reserve(count, sequence.items().size() * sizeof(Value));
  std::vector<Value> items;
  for (std::int64_t done = 0; done < count; ++done) {
    items.insert(items.end(), sequence.items().begin(), sequence.items().end());
  }
  return heap.collection(sequence.kind, std::move(items));
}

/// Gives a false value if the operator does not apply.
Value combine(Heap& heap, std::string_view symbol, const Value& left, const Value& right) {
  if (left.is_number() && right.is_number()) return calculate(symbol, left, right);
  if (symbol == "+" && is_sequence(left) && left.kind == right.kind)
    return concatenate(heap, left, right);
  if (symbol == "*" && is_sequence(left) && right.is(Int)) return repeat(heap, left, right);
  if (symbol == "*" && left.is(Int) && is_sequence(right)) return repeat(heap, right, left);
  if (symbol == "%" && left.is(String)) return interpolate(heap, left.text, right);
  if (symbol == "|" && left.is(Dict) && right.is(Dict)) {
    const Value merged = heap.collection(Dict);
    for (const Value* part : {&left, &right}) update_dict(heap, merged, *part);
    return merged;
  }
  return symbol == "|" ? union_type(heap, left, right) : Value{};
}

}  // namespace

bool equal(Heap& heap, const Value& left, const Value& right, int depth) {
  enter_comparison(heap, left, depth);
  if (left.is_number() && right.is_number()) return compare_numbers(left, right) == 0;
  if (left.kind != right.kind) return false;
  if (left.collection == right.collection) {
    return left.integer == right.integer && left.text == right.text &&
           left.function == right.function;
  }
  if (left.is(Type)) unsupported("a comparison of types");
  return !left.is(Iterator) && equal_elements(heap, left, right, depth);
}

int compare(Heap& heap, const Value& left, const Value& right, int depth) {
  enter_comparison(heap, left, depth);
  if (left.is_number() && right.is_number()) return compare_numbers(left, right);
  if (left.kind != right.kind || !(is_sequence(left) || left.is(Bool))) {
    fail(fmt::format("{} and {} have no order", describe(left.kind), describe(right.kind)));
  }
  if (left.is(Bool)) return order(left.integer, right.integer);
  if (left.is(String)) return left.text.compare(right.text);
  const std::vector<Value>& first = left.items();
  const std::vector<Value>& second = right.items();
  for (std::size_t index = 0; index < std::min(first.size(), second.size()); ++index) {
    if (const int result = compare(heap, first[index], second[index], depth + 1)) return result;
  }
  return order(first.size(), second.size());
}

Value apply_unary(Heap& heap, std::string_view symbol, const Value& operand) {
  if (symbol == "not") return boolean(!is_true(operand));
  if (symbol == "r") return heap.string(to_repr(heap, operand));
  if (symbol == "~") return integer(~expect(operand, Int).integer);
  if (!operand.is_number())
    fail(fmt::format("`{}` does not apply to {}", symbol, describe(operand.kind)));
  return calculate("*", integer(symbol == "-" ? -1 : 1), operand);
}

Value apply_binary(Heap& heap, std::string_view symbol, const Value& left, const Value& right) {
  if (symbol == "==") return boolean(equal(heap, left, right));
  if (symbol == "!=") return boolean(!equal(heap, left, right));
  if (symbol == "<") return boolean(compare(heap, left, right) < 0);
  if (symbol == ">") return boolean(compare(heap, left, right) > 0);
  if (symbol == "<=") return boolean(compare(heap, left, right) <= 0);
  if (symbol == ">=") return boolean(compare(heap, left, right) >= 0);
  if (symbol == "in") return boolean(is_member(heap, left, right));
  if (symbol == "not in") return boolean(!is_member(heap, left, right));
  if (const Value result = combine(heap, symbol, left, right)) return result;
  fail(fmt::format("`{}` does not apply to {} and {}", symbol, describe(left.kind),
                   describe(right.kind)));
}

Value apply_update(Heap& heap, std::string_view symbol, const Value& left, const Value& right) {
  if (symbol == "+" && left.is(List)) {
    extend_list(heap, left, right);
  } else if (symbol == "|" && left.is(Dict)) {
    update_dict(heap, left, expect(right, Dict));
  } else {
    return apply_binary(heap, symbol, left, right);
  }
  return left;
}

}  // namespace policylint::starlark
