#include "syntax/starlark/value.h"

#include <fmt/core.h>

#include <array>
#include <utility>

#include "syntax/starlark/fault.h"

namespace policylint::starlark {

std::string_view type_name(Value::Kind kind) {
  constexpr std::array<std::string_view, 14> kNames{
      "unbound", "NoneType", "ellipsis", "bool",  "int",      "float",    "string",
      "list",    "tuple",    "dict",     "range", "iterator", "function", "type"};
  return kNames.at(static_cast<std::size_t>(kind));
}

std::string describe(Value::Kind kind) {
  if (kind == Value::Kind::None) return "`None`";
  const std::string_view name = type_name(kind);
  return fmt::format("{} {}", name.starts_with('i') || name.starts_with('e') ? "an" : "a", name);
}

const Value& expect(const Value& value, Value::Kind kind) {
  if (!value.is(kind))
    fail(fmt::format("this needs {}, not {}", describe(kind), describe(value.kind)));
  return value;
}

std::int64_t small_integer_of(const Value& value) {
  if (!std::in_range<std::int32_t>(expect(value, Value::Kind::Int).integer)) {
    fail(fmt::format("{} is too large here", value.integer));
  }
  return value.integer;
}

}  // namespace policylint::starlark
