#include <fmt/core.h>

#include "syntax/starlark/collections.h"
#include "syntax/starlark/formatting.h"
#include "syntax/starlark/interpreter.h"
#include "syntax/starlark/numbers.h"
#include "syntax/starlark/operators.h"
#include "syntax/starlark/types.h"
#include "text/strings.h"

namespace policylint::starlark {
namespace {

using Kind = Node::Kind;

Value make_dict(Heap& heap, const Node& node, const std::vector<Value>& parts) {
  const Value dict = heap.collection(Value::Kind::Dict);
  for (std::size_t index = 0; index < parts.size(); index += 2) {
    heap.here = node[index].span;
    if (find_entry(heap, dict, parts[index])) fail("the dict has this key twice", "keep one");
    set_element(heap, dict, parts[index], parts[index + 1]);
  }
  return dict;
}

Value join_pieces(Heap& heap, const std::vector<Value>& pieces) {
  std::string text;
  for (const Value& piece : pieces) heap.append(text, to_str(heap, piece));
  return heap.string(std::move(text));
}

Value subscript(Heap& heap, const std::vector<Value>& parts) {
  if (parts[0].function) return generic_type(heap, parts[0], {parts.begin() + 1, parts.end()});
  if (parts.size() > 2) fail(fmt::format("{} cannot take two indexes", describe(parts[0].kind)));
  return get_element(heap, parts[0], parts[1]);
}

}  // namespace

Value Interpreter::evaluate(const Node& node, Frame& frame) {
  if (!node) return {};
  const Count nested(nesting_);
  heap_.here = node.span;
  heap_.check_depth(nesting_);
  heap_.spend();
  Value value = compute(node, frame);
  if (!value.span) value.span = node.span;
  return value;
}

Value Interpreter::compute(const Node& node, Frame& frame) {
  switch (node.kind) {
    case Kind::String:
      return string_view_value(node.text);
    case Kind::Name:
      return read_variable(node, frame);
    case Kind::Call:
      return evaluate_call(node, frame);
    case Kind::Binary:
      return evaluate_binary(node, frame);
    case Kind::Conditional:
      return evaluate(node[is_true(evaluate(node[1], frame)) ? 0 : 2], frame);
    case Kind::Collect:
      return evaluate_comprehension(node, frame);
    case Kind::Function:
      return define_function(node, frame);
    default:
      return operate(node, evaluate_children(node, frame));
  }
}

/// The expressions that always evaluate all their children.
Value Interpreter::operate(const Node& node, std::vector<Value> operands) {
  heap_.spend_on(node.text);
  switch (node.kind) {
    case Kind::Integer:
      return parse_integer(node.text, 0);
    case Kind::Float:
      return parse_float(node.text);
    case Kind::Ellipsis:
      return {.kind = Value::Kind::Ellipsis};
    case Kind::FormatString:
      return join_pieces(heap_, operands);
    case Kind::List:
      return heap_.list(std::move(operands));
    case Kind::Tuple:
      return heap_.tuple(std::move(operands));
    case Kind::Dict:
      return make_dict(heap_, node, operands);
    case Kind::Unary:
      return apply_unary(heap_, node.text, operands[0]);
    case Kind::Attribute:
      return get_attribute(heap_, operands[0], node.text);
    case Kind::Index:
      return subscript(heap_, operands);
    case Kind::Slice:
      return slice(heap_, operands[0], operands[1], operands[2], operands[3]);
    default:
      unsupported("bytes");
  }
}

std::vector<Value> Interpreter::evaluate_children(const Node& node, Frame& frame) {
  std::vector<Value> values;
  values.reserve(node.children.size());
  for (const Node& child : node.children) values.push_back(evaluate(child, frame));
  heap_.here = node.span;
  return values;
}

Value& Interpreter::variable(const Node& name, Frame& frame) {
  if (name.slot == Node::kUnknown) throw Abandoned{};
  Scope* scope = &frame.scope;
  for (int hop = 0; hop < name.hops; ++hop) scope = scope->outer;
  return scope->slots[name.slot];
}

Value Interpreter::read_variable(const Node& name, Frame& frame) const {
  if (const Value& value = variable(name, frame)) return value;
  if (has_lost_variables_) throw Abandoned{};
  fail(fmt::format("{} is used before it is set", code(name.text)),
       "move its definition above this");
}

Value Interpreter::evaluate_binary(const Node& node, Frame& frame) {
  const Value left = evaluate(node[0], frame);
  if (node.text == "and") return is_true(left) ? evaluate(node[1], frame) : left;
  if (node.text == "or") return is_true(left) ? left : evaluate(node[1], frame);
  const Value right = evaluate(node[1], frame);
  heap_.here = node.span;
  return apply_binary(heap_, node.text, left, right);
}

Value Interpreter::evaluate_comprehension(const Node& node, Frame& frame) {
  Frame inner{
      .scope = frame.scope,
      .collected = heap_.collection(node.text == "[" ? Value::Kind::List : Value::Kind::Dict)};
  execute(node[0], inner);
  return inner.collected;
}

}  // namespace policylint::starlark
