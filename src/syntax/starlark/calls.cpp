#include <fmt/core.h>

#include "syntax/starlark/binding.h"
#include "syntax/starlark/collections.h"
#include "syntax/starlark/interpreter.h"
#include "syntax/starlark/types.h"
#include "text/strings.h"

namespace policylint::starlark {
namespace {

/// starlark-rust's own bound: 50 frames, of which the file takes one.
constexpr int kMaxCalls = 49;
/// Generous, as a loop can repeat a fault without end.
constexpr std::size_t kBytesPerFault = 1024;

void add_keywords(Heap& heap, const Value& dict, Span span, std::vector<Argument>& named) {
  for (const Argument& earlier : named) {
    if (find_entry(heap, dict, string_view_value(earlier.name))) {
      fail(fmt::format("{} is given twice", code(earlier.name)), "keep one");
    }
  }
  heap.spend(dict.items().size());
  for (std::size_t index = 0; index < dict.items().size(); ++index) {
    const Value& key = dict.collection->keys[index];
    const Value& value = dict.items()[index];
    heap.spend_on(key.text);
    named.push_back({string_of(key), key.span ? key.span : span, value.span, value});
  }
}

}  // namespace

/// Types are fixed before their top-level statement starts, also in code that never runs.
void Interpreter::evaluate_annotations(const Node& statement, Frame& file) {
  const auto evaluate_type = [&](const Node& annotation) {
    if (annotation) check_is_type(heap_, annotations_[&annotation] = evaluate(annotation, file));
  };
  if (statement.kind == Node::Kind::Assign) evaluate_type(statement[2]);
  if (statement.kind == Node::Kind::Parameter) evaluate_type(statement[0]);
  if (statement.kind == Node::Kind::Function)
    evaluate_type(statement[statement.children.size() - 2]);
  for (const Node& child : statement.children) evaluate_annotations(child, file);
}

void Interpreter::check_type(const Value& value, const Node& annotation) {
  if (!annotation || !value || conforms(heap_, value, annotations_.at(&annotation))) return;
  throw Fault{.span = value.span ? value.span : annotation.span,
              .message = fmt::format("{} does not fit the annotation {}", describe(value.kind),
                                     code(annotation.span.text()))};
}

Value Interpreter::define_function(const Node& node, Frame& frame) {
  Function function{.name = node.text, .definition = &node, .outer = &frame.scope};
  const std::size_t count = node.children.size() - 2;
  for (const Node& parameter : std::span(node.children).first(count)) {
    function.defaults.push_back(evaluate(parameter[1], frame));
    check_type(function.defaults.back(), parameter[0]);
  }

  return heap_.function(std::move(function));
}

void Interpreter::add_argument(const Node& node, Frame& frame, Arguments& arguments) {
  const Value value = evaluate(node[0], frame);
  heap_.here = node.span;
  if (node.text == "**") {
    add_keywords(heap_, expect(value, Value::Kind::Dict), node.span, arguments.named);
  } else if (node.text == "*") {
    for (const Value& item : elements_of(heap_, value)) {
      arguments.positional.push_back({"", node.span, item.span, item});
    }
  } else {
    (node.text.empty() ? arguments.positional : arguments.named)
        .push_back({node.text, node.span, node[0].span, value});
  }
}

Value Interpreter::evaluate_call(const Node& node, Frame& frame) {
  const Value callee = evaluate(node[0], frame);
  Arguments arguments;
  arguments.named.reserve(node.children.size() - 1);
  for (const Node& argument : std::span(node.children).subspan(1))
    add_argument(argument, frame, arguments);
  heap_.here = node.span;
  if (calls_ == 0) outermost_call_ = node.span;
  return call(callee, arguments);
}

Value Interpreter::call(const Value& callee, const Arguments& arguments) {
  if (!callee.function) fail(fmt::format("{} cannot be called", describe(callee.kind)));
  const Function& function = *callee.function;
  const Count calling(calls_);
  if (calls_ > kMaxCalls) {
    fail(fmt::format("calls are nested more than {} deep", kMaxCalls),
         "end the recursion, or use a loop");
  }
  if (function.builtin) return call_builtin(function, arguments);
  if (function.definition) return call_defined(function, arguments);
  const std::size_t known_faults = faults_.size();
  HostCall bound = bind_host_call(heap_, *function.host, arguments, faults_);
  heap_.reserve(faults_.size() - known_faults, kBytesPerFault);
  bound.outermost = outermost_call_;
  function.host->run(bound);
  return none();
}

Value Interpreter::call_builtin(const Function& function, const Arguments& arguments) {
  check_arguments(*function.builtin, arguments);
  const auto apply = [this, here = heap_.here](const Value& callee, const Value& argument) {
    const Value result =
        call(callee, {.positional = {{.span = here, .value_span = here, .value = argument}}});
    heap_.here = here;
    return result;
  };
  const BuiltinCall builtin_call{heap_, function.name, function.self, arguments, apply};
  // No function reads its strings more than a search of the one for the other would.
  heap_.spend_on(function.self.text, builtin_call[0].text);
  heap_.spend_on(builtin_call[0].text);
  return function.builtin->run(builtin_call);
}

Value Interpreter::call_defined(const Function& function, const Arguments& arguments) {
  const Node& definition = *function.definition;
  const std::size_t count = function.defaults.size();
  Frame frame{heap_.scope(definition.slot, function.outer)};
  bind_parameters(heap_, function, arguments, frame.scope.slots);
  for (std::size_t index = 0; index < count; ++index) {
    check_type(frame.scope.slots[index], definition[index][0]);
  }
  execute(definition.children.back(), frame);
  check_type(frame.result, definition[count]);
  return frame.result;
}

}  // namespace policylint::starlark
