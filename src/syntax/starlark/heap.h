#pragma once

#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "syntax/starlark/value.h"

namespace policylint::starlark {

struct Builtin;
struct HostFunction;
struct Node;

/// The variables of one call of a function, of the file, or the globals.
struct Scope {
  std::vector<Value> slots;
  Scope* outer = nullptr;
};

/// Exactly one of `builtin`, `host` and `definition` is set.
struct Function {
  std::string_view name;
  const Builtin* builtin = nullptr;
  /// Of a method.
  Value self;
  const HostFunction* host = nullptr;
  const Node* definition = nullptr;
  Scope* outer = nullptr;
  /// One for each parameter; false if it has none.
  std::vector<Value> defaults;
};

/// Adds one to a counter while it lives.
class Count {
 public:
  explicit Count(int& counter) : counter_(++counter) {}
  Count(const Count&) = delete;
  ~Count() { --counter_; }

 private:
  int& counter_;
};

/// Owns all that a program makes, until the program ends, so cycles and long chains need no care.
/// It also keeps the budgets, and throws `Error` when one runs out.
class Heap {
 public:
  /// The operation that is running, which takes the blame for a fault or a limit.
  Span here;

  void spend(std::size_t steps = 1);
  /// For reading `text` once, or for searching it for `part`.
  void spend_on(std::string_view text, std::string_view part = "");
  /// To be called before the memory is taken.
  void reserve(std::size_t count, std::size_t size = sizeof(Value));
  /// For walks through values, which may be nested far deeper than any expression.
  void check_depth(int depth) const;
  std::size_t steps() const { return steps_; }
  std::size_t bytes() const { return bytes_; }

  void append(std::string& text, std::string_view more);
  void push(std::vector<Value>& items, const Value& item);

  Value string(std::string text);
  Value collection(Value::Kind kind, std::vector<Value> items = {});
  Value list(std::vector<Value> items) { return collection(Value::Kind::List, std::move(items)); }
  Value tuple(std::vector<Value> items) { return collection(Value::Kind::Tuple, std::move(items)); }
  Value function(Function function);
  Scope& scope(std::size_t slot_count, Scope* outer);

 private:
  std::size_t steps_ = 0;
  std::size_t bytes_ = 0;
  std::deque<std::string> strings_;
  std::deque<Collection> collections_;
  std::deque<Function> functions_;
  std::deque<Scope> scopes_;
};

}  // namespace policylint::starlark
