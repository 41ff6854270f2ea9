#include "syntax/starlark/builtins.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <optional>

#include "syntax/starlark/collections.h"
#include "syntax/starlark/fault.h"
#include "syntax/starlark/formatting.h"
#include "syntax/starlark/numbers.h"
#include "syntax/starlark/operators.h"
#include "syntax/starlark/types.h"
#include "text/strings.h"
#include "text/utf8.h"

namespace policylint::starlark {
namespace {

using enum Value::Kind;
using Call = const BuiltinCall&;

std::span<const Builtin> methods_of(const Value& object) {
  if (object.is(String)) return string_methods();
  if (object.is(List)) return list_methods();
  if (object.is(Dict)) return dict_methods();

  if (object.is(Type)) unsupported("the attributes of a type");
  return {};
}

Value absolute(Call call) {
  if (call[0].is(Float)) return real(std::abs(call[0].real));
  return apply_unary(call.heap, expect(call[0], Int).integer < 0 ? "-" : "+", call[0]);
}

Value all_or_any(Call call) {
  const std::vector<Value> items = elements_of(call.heap, call[0]);
  return boolean(call.name == "all" ? std::all_of(items.begin(), items.end(), is_true)
                                    : std::any_of(items.begin(), items.end(), is_true));
}

Value character(Call call) {
  const std::int64_t number = small_integer_of(call[0]);
  if (number < 0 || number > 0x10FFFF || (number >= 0xD800 && number <= 0xDFFF)) {
    fail(fmt::format("{} is not a character", number));
  }
  std::string text;
  append_utf8(text, static_cast<char32_t>(number));
  return call.heap.string(std::move(text));
}

Value make_dict(Call call) {
  const Value dict = call.heap.collection(Dict);
  add_entries(call, dict);
  return dict;
}

Value attribute_names(Call call) {
  std::vector<Value> names;
  for (const Builtin& method : methods_of(call[0])) names.push_back(string_view_value(method.name));
  if (!plain_type_name(call[0]).empty()) names.push_back(string_view_value("type"));
  return call.heap.list(std::move(names));
}

Value enumerate(Call call) {
  const Value start = call.either(1, "start");
  std::int64_t index = start ? small_integer_of(start) : 0;
  std::vector<Value> items = elements_of(call.heap, call[0]);
  for (Value& item : items) item = call.heap.tuple({integer(index++), item});
  return call.heap.list(std::move(items));
}

Value stop_program(Call call) {
  std::string text;
  for (const Argument& argument : call.arguments.positional) {
    call.heap.append(text, to_str(call.heap, argument.value) + ' ');
  }
  fail(fmt::format("the file calls `fail` with {}", code(trim(text))));
}

Value make_float(Call call) {
  const Value value = call[0];
  if (value.is(String)) {
    const Value number = parse_float(value.text);
    if (std::isinf(number.real) && !contains(ascii_lower(value.text), "inf"))
      fail("this number is too large for a float");
    return number;
  }
  if (!value || value.is(Bool) || value.is(Int)) return real(static_cast<double>(value.integer));
  return expect(value, Float);
}

Value attribute_or_default(Call call) {
  if (!call[2]) return get_attribute(call.heap, call[0], string_of(call[1]));
  const Value found = find_attribute(call.heap, call[0], string_of(call[1]));
  return found ? found : call[2];
}

/// The language fixes this as Java's hash, over UTF-16.
Value hash(Call call) {
  const std::string_view text = string_of(call[0]);
  std::uint32_t sum = 0;
  for (std::size_t offset = 0; offset < text.size();) {
    for (const char16_t unit : to_utf16(next_code_point(text, offset))) sum = sum * 31 + unit;
  }
  return integer(static_cast<std::int32_t>(sum));
}

Value make_int(Call call) {
  const Value value = call[0];
  const Value given = call.either(1, "base");
  if (!value) return integer(0);
  if (!given && !value.is(String))
    return integer(value.is(Bool) ? value.integer : truncated(value));
  const std::int64_t base = given ? small_integer_of(given) : 0;
  if (base < 0 || base == 1 || base > 36) fail("a base lies between 2 and 36");
  return parse_integer(string_of(value), static_cast<int>(base));
}

Value length(Call call) {
  const Value value = call[0];
  if (value.is(Iterator)) fail("an iterator has no length");
  return integer(value.is(String) ? count_code_points(value.text) : count_elements(value));
}

Value make_sequence(Call call) {
  return call.heap.collection(call.name == "list" ? List : Tuple,
                              call[0] ? elements_of(call.heap, call[0]) : std::vector<Value>{});
}

std::vector<Value> sort_keys(Call call, std::vector<Value> items) {
  if (const Value key = call.named("key")) {
    std::optional<Count> looping;
    if (!call[1]) looping.emplace(call[0].collection->loops);
    for (Value& item : items) item = call.apply(key, item);
  }
  return items;
}

Value extreme(Call call) {
  std::vector<Value> items;
  for (const Argument& argument : call.arguments.positional) items.push_back(argument.value);
  if (items.size() == 1) items = elements_of(call.heap, call[0]);
  if (items.empty()) fail(fmt::format("`{}` needs at least one element", call.name));
  const std::vector<Value> keys = sort_keys(call, items);
  std::size_t best = 0;
  for (std::size_t index = 1; index < keys.size(); ++index) {
    const int order = compare(call.heap, keys[index], keys[best]);
    if (call.name == "min" ? order < 0 : order > 0) best = index;
  }
  return items[best];
}

Value code_point(Call call) {
  const std::string_view text = string_of(call[0]);
  if (count_code_points(text) != 1) fail("`ord` needs exactly one character");
  std::size_t offset = 0;
  return integer(next_code_point(text, offset));
}

Value make_range(Call call) {
  std::vector<Value> bounds{call[1] ? call[0] : integer(0), call[1] ? call[1] : call[0],
                            call[2] ? call[2] : integer(1)};
  for (const Value& bound : bounds) small_integer_of(bound);
  if (bounds[2].integer == 0) fail("a range's step cannot be 0");
  return call.heap.collection(Range, std::move(bounds));
}

Value reversed(Call call) {
  std::vector<Value> items = elements_of(call.heap, call[0]);
  std::reverse(items.begin(), items.end());
  return call.heap.list(std::move(items));
}

Value sorted(Call call) {
  const Value reverse = call.named("reverse");
  const bool descends = reverse && is_true(expect(reverse, Bool));
  const std::vector<Value> items = elements_of(call.heap, call[0]);
  const std::vector<Value> keys = sort_keys(call, items);
  std::vector<std::size_t> order(items.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(), [&](std::size_t left, std::size_t right) {
    return compare(call.heap, keys[descends ? right : left], keys[descends ? left : right]) < 0;
  });
  std::vector<Value> result;
  result.reserve(order.size());
  for (const std::size_t index : order) result.push_back(items[index]);
  return call.heap.list(std::move(result));
}

Value zip(Call call) {
  const std::vector<Argument>& columns = call.arguments.positional;
  std::size_t count = columns.empty() ? 0 : Builtin::kAny;
  for (const Argument& column : columns) count = std::min(count, count_elements(column.value));
  std::vector<Value> rows;
  for (std::size_t index = 0; index < count; ++index) {
    std::vector<Value> row;
    row.reserve(columns.size());
    for (const Argument& column : columns) row.push_back(element_at(column.value, index));
    rows.push_back(call.heap.tuple(std::move(row)));
  }
  return call.heap.list(std::move(rows));
}

constexpr auto kGlobalFunctions = std::to_array<Builtin>({
    {"abs", 1, 1, absolute},
    {"all", 1, 1, all_or_any},
    {"any", 1, 1, all_or_any},
    {"bool", 0, 1, [](Call call) { return boolean(is_true(call[0])); }},
    {"bytes", 1, 1, [](Call) -> Value { unsupported("bytes"); }},
    {"chr", 1, 1, character},
    {"dict", 0, 1, make_dict, "*"},
    {"dir", 1, 1, attribute_names},
    {"enumerate", 1, 2, enumerate, "start"},
    {"fail", 0, Builtin::kAny, stop_program},
    {"float", 0, 1, make_float},
    {"getattr", 2, 3, attribute_or_default},
    {"hasattr", 2, 2,
     [](Call call) { return boolean(!!find_attribute(call.heap, call[0], string_of(call[1]))); }},
    {"hash", 1, 1, hash},
    {"int", 0, 2, make_int, "base"},
    {"len", 1, 1, length},
    {"list", 0, 1, make_sequence},
    {"max", 1, Builtin::kAny, extreme, "key"},
    {"min", 1, Builtin::kAny, extreme, "key"},
    {"ord", 1, 1, code_point},
    {"range", 1, 3, make_range},
    {"repr", 1, 1, [](Call call) { return call.heap.string(to_repr(call.heap, call[0])); }},
    {"reversed", 1, 1, reversed},
    {"sorted", 1, 1, sorted, "key reverse"},
    {"str", 1, 1, [](Call call) { return call.heap.string(to_str(call.heap, call[0])); }},
    {"tuple", 0, 1, make_sequence},
    {"type", 1, 1, [](Call call) { return string_view_value(type_name(call[0].kind)); }},
    {"zip", 0, Builtin::kAny, zip},
});

}  // namespace

Value BuiltinCall::operator[](std::size_t index) const {
  return index < arguments.positional.size() ? arguments.positional[index].value : Value{};
}

Value BuiltinCall::named(std::string_view parameter) const {
  for (const Argument& argument : arguments.named) {
    if (argument.name == parameter) return argument.value;
  }
  return {};
}

Value BuiltinCall::either(std::size_t index, std::string_view parameter) const {
  const Value by_position = (*this)[index];
  if (by_position && named(parameter)) fail(fmt::format("`{}` is given twice", parameter));
  return by_position ? by_position : named(parameter);
}

std::span<const Builtin> global_functions() { return kGlobalFunctions; }

Value find_attribute(Heap& heap, const Value& object, std::string_view name) {
  if (name == "type" && !plain_type_name(object).empty())
    return string_view_value(plain_type_name(object));
  for (const Builtin& method : methods_of(object)) {
    if (method.name == name)
      return heap.function({.name = method.name, .builtin = &method, .self = object});
  }
  return {};
}

Value get_attribute(Heap& heap, const Value& object, std::string_view name) {
  if (const Value method = find_attribute(heap, object, name)) return method;
  std::vector<std::string> names;
  for (const Builtin& method : methods_of(object)) names.emplace_back(method.name);
  const std::optional<std::string> nearest = nearest_name(name, names);
  fail(fmt::format("{} has no method {}", describe(object.kind), code(name)),
       nearest ? fmt::format("write `{}`", *nearest) : "");
}

void add_entries(const BuiltinCall& call, const Value& dict) {
  if (call[0]) update_dict(call.heap, dict, call[0]);
  for (const Argument& argument : call.arguments.named) {
    Value key = string_view_value(argument.name);
    key.span = argument.span;
    set_element(call.heap, dict, key, argument.value);
  }
}

}  // namespace policylint::starlark
