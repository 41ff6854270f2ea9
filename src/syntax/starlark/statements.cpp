#include <fmt/core.h>

#include "syntax/starlark/collections.h"
#include "syntax/starlark/interpreter.h"
#include "syntax/starlark/operators.h"
#include "syntax/starlark/parser.h"
#include "syntax/starlark/resolver.h"
#include "text/limits.h"
#include "text/strings.h"

namespace policylint::starlark {
namespace {

using Kind = Node::Kind;

/// Whether the statement only calls a global, so that its failure leaves every variable right.
bool calls_global(const Node& statement) {
  return statement.kind == Kind::Call && statement[0].kind == Kind::Name &&
         (statement[0].hops > 0 || statement[0].slot == Node::kUnknown);
}

}  // namespace

Faults run(const SourceFile& file, std::span<const HostFunction> host, Effort& in_all) {
  Faults faults;
  Node block = parse(file, faults, in_all);
  limits::kStarlarkTokensInAll.enforce(in_all.tokens, {&file});
  Interpreter interpreter(faults);
  interpreter.run(block, host);
  limits::kStarlarkStepsInAll.enforce(in_all.steps += interpreter.heap().steps(), {&file});
  limits::kStarlarkMemoryInAll.enforce(in_all.bytes += interpreter.heap().bytes(), {&file});
  return faults;
}

Scope& Interpreter::define_globals(Node& file, std::span<const HostFunction> host) {
  std::vector<std::string> names{"None", "True", "False"};
  Scope& globals = heap_.scope(0, nullptr);
  globals.slots = {none(), boolean(true), boolean(false)};
  const auto define = [&](Function function) {
    names.emplace_back(function.name);
    globals.slots.push_back(heap_.function(std::move(function)));
  };
  for (const Builtin& builtin : global_functions())
    define({.name = builtin.name, .builtin = &builtin});
  for (const HostFunction& function : host) define({.name = function.name, .host = &function});
  resolve(file, names, host.size(), faults_);
  return globals;
}

void Interpreter::run(Node& file, std::span<const HostFunction> host) {
  heap_.here = file.span;
  Scope& globals = define_globals(file, host);
  Frame frame{heap_.scope(file.slot, &globals)};
  run_top_level(file, frame);
}

void Interpreter::run_top_level(const Node& statement, Frame& frame) {
  if (statement.kind == Kind::Block) {
    for (const Node& part : statement.children) run_top_level(part, frame);
    return;
  }
  try {
    evaluate_annotations(statement, frame);
    execute(statement, frame);
    return;
  } catch (Fault& fault) {
    if (!fault.span) fault.span = heap_.here;
    faults_.push_back(std::move(fault));
  } catch (const Abandoned&) {
    // Its cause is among the faults already.
  }
  if (!calls_global(statement)) forget_variables(frame.scope);
}

/// A failed statement might have changed any variable, and a stale one would cause false faults.
void Interpreter::forget_variables(Scope& scope) {
  has_lost_variables_ = true;
  heap_.spend(scope.slots.size());
  for (Value& value : scope.slots) {
    if (!value.function) value = {};
  }
}

Interpreter::Flow Interpreter::execute(const Node& node, Frame& frame) {
  const Count nested(nesting_);
  heap_.here = node.span;
  heap_.check_depth(nesting_);
  heap_.spend();
  switch (node.kind) {
    case Kind::Block:
      for (const Node& statement : node.children) {
        if (const Flow flow = execute(statement, frame); flow != Flow::Next) return flow;
      }
      break;
    case Kind::If:
      return execute_if(node, frame);
    case Kind::For:
      return execute_for(node, frame);
    case Kind::Break:
      return Flow::Break;
    case Kind::Continue:
      return Flow::Continue;
    case Kind::Return:
      frame.result = node[0] ? evaluate(node[0], frame) : none();
      return Flow::Return;
    case Kind::Assign:
      execute_assign(node, frame);
      break;
    case Kind::Update:
      execute_update(node, frame);
      break;
    case Kind::Yield:
      execute_yield(node, frame);
      break;
    case Kind::Lost:
      throw Abandoned{};
    default:
      evaluate(node, frame);
  }
  return Flow::Next;
}

Interpreter::Flow Interpreter::execute_if(const Node& node, Frame& frame) {
  std::size_t index = 0;
  for (; index + 1 < node.children.size(); index += 2) {
    if (is_true(evaluate(node[index], frame))) return execute(node[index + 1], frame);
  }
  return index < node.children.size() ? execute(node[index], frame) : Flow::Next;
}

Interpreter::Flow Interpreter::execute_for(const Node& node, Frame& frame) {
  const Value iterable = evaluate(node[1], frame);
  heap_.here = node[1].span;
  const std::size_t count = count_elements(iterable);
  const Count looping(iterable.collection->loops);
  for (std::size_t index = 0; index < count; ++index) {
    assign(node[0], element_at(iterable, index), frame);
    const Flow flow = execute(node[2], frame);
    if (flow == Flow::Return) return flow;
    if (flow == Flow::Break) break;
  }
  return Flow::Next;
}

void Interpreter::execute_assign(const Node& node, Frame& frame) {
  const Value value = evaluate(node[1], frame);
  check_type(value, node[2]);
  assign(node[0], value, frame);
}

void Interpreter::execute_update(const Node& node, Frame& frame) {
  const Node& target = node[0];
  const bool is_element = target.kind == Kind::Index;
  // The object and the index are evaluated only once.
  const std::vector<Value> place =
      is_element ? evaluate_children(target, frame) : std::vector<Value>{};
  const Value old = is_element ? get_element(heap_, place[0], place[1]) : evaluate(target, frame);
  const Value operand = evaluate(node[1], frame);
  heap_.here = node.span;
  Value result = apply_update(heap_, node.text, old, operand);
  if (!result.span) result.span = node.span;
  is_element ? set_element(heap_, place[0], place[1], result) : assign(target, result, frame);
}

void Interpreter::execute_yield(const Node& node, Frame& frame) {
  const std::vector<Value> parts = evaluate_children(node, frame);
  if (parts.size() == 1) {
    heap_.push(frame.collected.items(), parts[0]);
  } else {
    set_element(heap_, frame.collected, parts[0], parts[1]);
  }
}

void Interpreter::assign(const Node& target, const Value& value, Frame& frame) {
  heap_.here = target.span;
  if (target.kind == Kind::Name) {
    variable(target, frame) = value;
  } else if (target.kind == Kind::Index) {
    const std::vector<Value> place = evaluate_children(target, frame);
    set_element(heap_, place[0], place[1], value);
  } else if (target.kind == Kind::Attribute) {
    fail("an attribute cannot be assigned to");
  } else if (count_elements(value) != target.children.size()) {
    fail(fmt::format("{} cannot be unpacked into {}", count_of(count_elements(value), "value"),
                     count_of(target.children.size(), "variable")));
  } else {
    const std::vector<Value> parts = elements_of(heap_, value);
    for (std::size_t index = 0; index < parts.size(); ++index)
      assign(target[index], parts[index], frame);
  }
}

}  // namespace policylint::starlark
