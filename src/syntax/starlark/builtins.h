#pragma once

#include <functional>
#include <limits>
#include <span>
#include <string_view>
#include <vector>

#include "syntax/starlark/heap.h"
#include "syntax/starlark/value.h"

namespace policylint::starlark {

struct Arguments {
  std::vector<Argument> positional;
  std::vector<Argument> named;
};

/// One call of a built-in function or method.
struct BuiltinCall {
  Heap& heap;
  std::string_view name;
  const Value& self;
  const Arguments& arguments;
  /// Calls a function of the program, such as a sort key, with one argument.
  std::function<Value(const Value& function, const Value& argument)> apply;

  /// Both give a false value for an argument that was left out.
  Value operator[](std::size_t index) const;
  Value named(std::string_view parameter) const;
  /// An argument that may be given either way.
  Value either(std::size_t index, std::string_view parameter) const;
};

struct Builtin {
  static constexpr std::size_t kAny = std::numeric_limits<std::size_t>::max();

  std::string_view name;
  /// How many positional arguments it takes.
  std::size_t fewest = 0;
  std::size_t most = 0;
  Value (*run)(const BuiltinCall& call) = nullptr;
  /// The named arguments that it takes, with spaces between, or `*` for any.
  std::string_view named;
};

/// Each is sorted by name.
std::span<const Builtin> global_functions();
std::span<const Builtin> string_methods();
std::span<const Builtin> list_methods();
std::span<const Builtin> dict_methods();

/// The attribute, which is nearly always a method bound to `object`, or a false value.
Value find_attribute(Heap& heap, const Value& object, std::string_view name);
/// The same, but throws `Fault` if there is none.
Value get_attribute(Heap& heap, const Value& object, std::string_view name);

/// What `dict(...)` and `update(...)` do with their arguments.
void add_entries(const BuiltinCall& call, const Value& dict);

}  // namespace policylint::starlark
