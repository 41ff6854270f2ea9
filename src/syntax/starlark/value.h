#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "text/source.h"

namespace policylint::starlark {

struct Collection;
struct Function;

/// Cheap to copy: what it refers to belongs to the `Heap` or to the syntax tree.
struct Value {
  enum class Kind {
    Unbound,
    None,
    Ellipsis,
    Bool,
    Int,
    Float,
    String,
    List,
    Tuple,
    Dict,
    Range,
    Iterator,
    Function,
    Type
  };

  Kind kind = Kind::Unbound;
  /// The literal that wrote it, or the expression that computed it.
  Span span;
  /// Also a bool, as 0 or 1.
  std::int64_t integer = 0;
  double real = 0;
  /// A string's content. Of a type: "list", "tuple", "dict" or "|".
  std::string_view text;
  Collection* collection = nullptr;
  const Function* function = nullptr;

  /// False for an unset variable and for an argument that was left out.
  explicit operator bool() const { return kind != Kind::Unbound; }
  bool is(Kind other) const { return kind == other; }
  bool is_number() const { return is(Kind::Int) || is(Kind::Float); }
  double as_real() const { return is(Kind::Int) ? static_cast<double>(integer) : real; }
  std::vector<Value>& items() const;
};

struct Collection {
  /// The elements; a dict's values; a range's start, stop and step; a type's arguments.
  std::vector<Value> items;
  /// Of a dict, in the order of `items`, and where each is to be found.
  std::vector<Value> keys;
  std::map<std::string, std::size_t> positions;
  /// How many loops are going through it. It cannot change meanwhile.
  int loops = 0;
};

inline std::vector<Value>& Value::items() const { return collection->items; }

struct Argument {
  /// Of a named argument.
  std::string_view name;
  /// With the name.
  Span span;
  /// The expression that was passed, which may be only the name of a variable.
  Span value_span;
  Value value;
};

inline Value none() { return {.kind = Value::Kind::None}; }
inline Value boolean(bool value) { return {.kind = Value::Kind::Bool, .integer = value}; }
inline Value real(double value) { return {.kind = Value::Kind::Float, .real = value}; }
template <typename Integer>
Value integer(Integer value) {
  return {.kind = Value::Kind::Int, .integer = static_cast<std::int64_t>(value)};
}
/// `text` must last as long as the program: a literal, or part of another string value.
inline Value string_view_value(std::string_view text) {
  return {.kind = Value::Kind::String, .text = text};
}

/// What `type()` says.
std::string_view type_name(Value::Kind kind);
/// For messages: "a string", "an int", "`None`".
std::string describe(Value::Kind kind);

/// Throws `Fault` unless `value` is of this kind.
const Value& expect(const Value& value, Value::Kind kind);
inline std::string_view string_of(const Value& value) {
  return expect(value, Value::Kind::String).text;
}
/// Starlark takes counts and indexes in 32 bits.
std::int64_t small_integer_of(const Value& value);

}  // namespace policylint::starlark
