#pragma once

#include <map>
#include <span>
#include <vector>

#include "syntax/starlark/builtins.h"
#include "syntax/starlark/fault.h"
#include "syntax/starlark/heap.h"
#include "syntax/starlark/node.h"
#include "syntax/starlark/starlark.h"

namespace policylint::starlark {

/// Walks the syntax tree. Its parts are in statements.cpp, expressions.cpp and calls.cpp.
class Interpreter {
 public:
  explicit Interpreter(Faults& faults) : faults_(faults) {}

  /// Resolves the names of `file`, and runs it.
  void run(Node& file, std::span<const HostFunction> host);
  const Heap& heap() const { return heap_; }

 private:
  enum class Flow { Next, Break, Continue, Return };

  /// Thrown to give up a statement because of a fault that is already reported.
  struct Abandoned {};

  /// The state of one running function, or of the file.
  struct Frame {
    Scope& scope;
    Value result = none();
    /// The list or dict that the innermost comprehension is filling.
    Value collected;
  };

  Scope& define_globals(Node& file, std::span<const HostFunction> host);
  void run_top_level(const Node& statement, Frame& frame);
  void forget_variables(Scope& scope);
  Flow execute(const Node& node, Frame& frame);
  Flow execute_if(const Node& node, Frame& frame);
  Flow execute_for(const Node& node, Frame& frame);
  void execute_assign(const Node& node, Frame& frame);
  void execute_update(const Node& node, Frame& frame);
  void execute_yield(const Node& node, Frame& frame);
  void assign(const Node& target, const Value& value, Frame& frame);

  Value evaluate(const Node& node, Frame& frame);
  Value compute(const Node& node, Frame& frame);
  std::vector<Value> evaluate_children(const Node& node, Frame& frame);
  static Value& variable(const Node& name, Frame& frame);
  Value read_variable(const Node& name, Frame& frame) const;
  Value evaluate_binary(const Node& node, Frame& frame);
  Value evaluate_comprehension(const Node& node, Frame& frame);
  Value operate(const Node& node, std::vector<Value> operands);

  void evaluate_annotations(const Node& statement, Frame& file);
  void check_type(const Value& value, const Node& annotation);
  Value define_function(const Node& node, Frame& frame);
  void add_argument(const Node& node, Frame& frame, Arguments& arguments);
  Value evaluate_call(const Node& node, Frame& frame);
  Value call(const Value& callee, const Arguments& arguments);
  Value call_builtin(const Function& function, const Arguments& arguments);
  Value call_defined(const Function& function, const Arguments& arguments);

  Faults& faults_;
  Heap heap_;
  std::map<const Node*, Value> annotations_;
  int nesting_ = 0;
  int calls_ = 0;
  Span outermost_call_;
  /// Whether a failed statement may have left variables unset.
  bool has_lost_variables_ = false;
};

}  // namespace policylint::starlark
