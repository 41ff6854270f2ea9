#include "syntax/starlark/types.h"

#include <fmt/core.h>

#include <algorithm>

#include "syntax/starlark/fault.h"
#include "text/strings.h"

namespace policylint::starlark {
namespace {

using enum Value::Kind;

bool is_single_type(const Value& value) {
  return value.is(None) || value.is(Type) || !plain_type_name(value).empty();
}

bool all_conform(Heap& heap, const std::vector<Value>& values, const Value& type, int depth) {
  return std::all_of(values.begin(), values.end(),
                     [&](const Value& value) { return conforms(heap, value, type, depth + 1); });
}

bool conforms_in_turn(Heap& heap, const Value& value, const std::vector<Value>& types, int depth) {
  return value.is(Tuple) && std::equal(value.items().begin(), value.items().end(), types.begin(),
                                       types.end(), [&](const Value& item, const Value& type) {
                                         return conforms(heap, item, type, depth + 1);
                                       });
}

}  // namespace

std::string_view plain_type_name(const Value& value) {
  if (!value.function || !value.function->builtin) return "";
  const std::string_view name = value.function->name;
  if (name == "str") return "string";
  const bool is_type =
      is_one_of(name, {"bool", "bytes", "dict", "float", "int", "list", "range", "tuple", "type"});
  return is_type ? name : "";
}

Value union_type(Heap& heap, const Value& left, const Value& right) {
  if (!is_single_type(left)) return {};
  check_is_type(heap, right);
  Value type = heap.collection(Type, {left, right});
  type.text = "|";
  return type;
}

Value generic_type(Heap& heap, const Value& base, std::vector<Value> arguments) {
  const std::string_view name = plain_type_name(base);
  const bool is_valid = (name == "list" && arguments.size() == 1) ||
                        (name == "dict" && arguments.size() == 2) ||
                        (name == "tuple" && arguments.size() == 2 && arguments[1].is(Ellipsis));
  if (!is_valid) {
    fail(
        fmt::format("{} cannot be indexed like this", code(base.function->name)),
        name.empty() ? "call it with `(...)`" : "write `list[T]`, `dict[K, V]` or `tuple[T, ...]`");
  }
  if (name == "tuple") arguments.pop_back();
  for (const Value& argument : arguments) check_is_type(heap, argument);
  Value type = heap.collection(Type, std::move(arguments));
  type.text = name;
  return type;
}

void check_is_type(Heap& heap, const Value& type, int depth) {
  heap.check_depth(depth);
  heap.spend();
  if (is_single_type(type)) return;
  if (!type.is(Tuple) && !(type.is(List) && type.items().size() > 1)) {
    fail(fmt::format("{} is not a type", describe(type.kind)));
  }
  for (const Value& item : type.items()) check_is_type(heap, item, depth + 1);
}

bool conforms(Heap& heap, const Value& value, const Value& type, int depth) {
  heap.check_depth(depth);
  heap.spend();
  if (!type.collection) {
    const std::string_view name = plain_type_name(type);
    if (name == "type") return is_single_type(value);
    return type.is(None) ? value.is(None) : type_name(value.kind) == name;
  }
  const std::vector<Value>& parts = type.items();
  if (type.is(Tuple)) return conforms_in_turn(heap, value, parts, depth);
  if (type.is(List) || type.text == "|") {
    return std::any_of(parts.begin(), parts.end(),
                       [&](const Value& part) { return conforms(heap, value, part, depth + 1); });
  }
  return type_name(value.kind) == type.text &&
         all_conform(heap, value.items(), parts.back(), depth) &&
         all_conform(heap, value.collection->keys, parts.front(), depth);
}

}  // namespace policylint::starlark
