#include "syntax/starlark/binding.h"

#include <fmt/core.h>

#include <algorithm>

#include "syntax/starlark/collections.h"
#include "syntax/starlark/node.h"
#include "text/strings.h"

namespace policylint::starlark {
namespace {

Fault unknown_argument(std::string_view function, const Argument& argument, std::string fix = "") {
  return {
      .span = argument.span,
      .message = fmt::format("{} has no argument named {}", code(function), code(argument.name)),
      .fix = std::move(fix)};
}

Fault repeated_argument(const Argument& argument) {
  return {.span = argument.span,
          .message = fmt::format("{} is given twice", code(argument.name)),
          .fix = "keep one"};
}

Fault surplus_argument(std::string_view function, std::size_t most, const Argument& argument) {
  return {.span = argument.span,
          .message = fmt::format("{} takes at most {}", code(function),
                                 count_of(most, "unnamed argument"))};
}

std::string missing_argument(std::string_view function, std::string_view parameter) {
  return fmt::format("{} needs the argument {}", code(function), code(parameter));
}

/// Places the unnamed arguments.
void bind_positional(Heap& heap, const Function& function, std::span<const Node> parameters,
                     std::span<const Argument> arguments, std::span<Value> slots) {
  std::size_t index = 0;
  for (; index < parameters.size() && !parameters[index].text.starts_with('*'); ++index) {
    if (index < arguments.size()) slots[index] = arguments[index].value;
  }
  std::vector<Value> rest;
  for (std::size_t at = index; at < arguments.size(); ++at) rest.push_back(arguments[at].value);
  const std::string_view next =
      index < parameters.size() ? parameters[index].text : std::string_view();
  if (next.size() > 1 && next[1] != '*') {
    slots[index] = heap.tuple(std::move(rest));
  } else if (!rest.empty()) {
    throw surplus_argument(function.name, index, arguments[index]);
  }
}

void bind_named(Heap& heap, const Function& function, std::span<const Node> parameters,
                std::span<const Argument> arguments, std::span<Value> slots) {
  Value rest;
  if (!parameters.empty() && parameters.back().text.starts_with("**")) {
    rest = slots[parameters.size() - 1] = heap.collection(Value::Kind::Dict);
  }
  heap.spend(arguments.size() * parameters.size());
  for (const Argument& argument : arguments) {
    const auto found =
        std::find_if(parameters.begin(), parameters.end(), [&](const Node& parameter) {
          return parameter.text == argument.name && !parameter.text.starts_with('*');
        });
    if (found != parameters.end()) {
      Value& slot = slots[found - parameters.begin()];
      if (slot) throw repeated_argument(argument);
      slot = argument.value;
    } else if (rest) {
      set_element(heap, rest, string_view_value(argument.name), argument.value);
    } else {
      throw unknown_argument(function.name, argument);
    }
  }
}

/// The host may copy what it is given, down to the lists in a list, on every call.
void reserve_copy(Heap& heap, const Value& value, int levels) {
  // It may also cut a text into one string for every second byte.
  heap.reserve(1);
  heap.reserve(value.text.size(), sizeof(std::string) / 2);
  if (!value.is(Value::Kind::List) || levels == 0) return;
  for (const Value& item : value.items()) reserve_copy(heap, item, levels - 1);
}

void place_named(const HostFunction& function, const Argument& argument, HostCall& call,
                 Faults& faults) {
  const std::vector<std::string>& names = function.parameters;
  auto found = std::find(names.begin(), names.end(), argument.name);
  const bool is_known = found != names.end();
  if (!is_known) {
    found = std::find(names.begin(), names.end(), nearest_name(argument.name, names).value_or(""));
    faults.push_back(unknown_argument(
        function.name, argument,
        found != names.end() ? fmt::format("write `{}`", *found)
                             : fmt::format("use {}", code_list(names, "or", names.size()))));
  }
  if (found != names.end() && !call.arguments[found - names.begin()].value) {
    call.arguments[found - names.begin()] = argument;
    return;
  }
  if (is_known) faults.push_back(repeated_argument(argument));
  call.is_whole = false;
}

}  // namespace

void check_arguments(const Builtin& builtin, const Arguments& arguments) {
  for (const Argument& argument : arguments.named) {
    if (builtin.named != "*" &&
        (argument.name.empty() || !has(split(builtin.named, ' '), argument.name))) {
      throw unknown_argument(builtin.name, argument, "give the argument without a name");
    }
  }
  if (arguments.positional.size() > builtin.most) {
    throw surplus_argument(builtin.name, builtin.most, arguments.positional[builtin.most]);
  }
  if (arguments.positional.size() < builtin.fewest) {
    fail(fmt::format("`{}` needs {}", builtin.name, count_of(builtin.fewest, "argument")));
  }
}

void bind_parameters(Heap& heap, const Function& function, const Arguments& arguments,
                     std::span<Value> slots) {
  const std::span parameters(function.definition->children.data(), function.defaults.size());
  bind_positional(heap, function, parameters, arguments.positional, slots);
  bind_named(heap, function, parameters, arguments.named, slots);
  for (std::size_t index = 0; index < parameters.size(); ++index) {
    if (!slots[index]) slots[index] = function.defaults[index];
    if (!slots[index] && parameters[index].text != "*") {
      fail(missing_argument(function.name, parameters[index].text));
    }
  }
}

HostCall bind_host_call(Heap& heap, const HostFunction& function, const Arguments& arguments,
                        Faults& faults) {
  const std::size_t most = function.parameters.size();
  HostCall call{.span = heap.here, .arguments = arguments.positional};
  if (call.arguments.size() > most) {
    faults.push_back(surplus_argument(function.name, most, call.arguments[most]));
    call.is_whole = false;
  }
  call.arguments.resize(most);
  for (const Argument& argument : arguments.named) place_named(function, argument, call, faults);
  // An argument that could not be placed may be the one that is missing.
  for (std::size_t index = 0; index < function.required && call.is_whole; ++index) {
    if (call.arguments[index].value) continue;
    faults.push_back({.span = call.span,
                      .message = missing_argument(function.name, function.parameters[index])});
    call.is_whole = false;
  }
  for (const Argument& argument : call.arguments) reserve_copy(heap, argument.value, 2);
  return call;
}

}  // namespace policylint::starlark
