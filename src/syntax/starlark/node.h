#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "text/source.h"

namespace policylint::starlark {

/// An expression or a statement. The comment on a kind gives its `text`, then its children.
struct Node {
  enum class Kind : std::uint8_t {
    Absent,
    Name,          // the name
    Integer,       // the spelling
    Float,         // the spelling
    String,        // the content
    Bytes,         //
    Ellipsis,      //
    FormatString,  // pieces
    List,          // elements
    Tuple,         // elements
    Dict,          // key, value, key, value...
    Collect,       // "[" or "{"; a comprehension's outermost For, which ends in a Yield
    Yield,         // an element, or a key and a value
    Unary,         // the operator, which is "r" for an f-string's `!r`; operand
    Binary,        // the operator; left, right
    Conditional,   // value, condition, other value
    Attribute,     // the name; object
    Index,         // object, index, perhaps a second index
    Slice,         // object, start, stop, step
    Call,          // function, Argument...
    Argument,      // a name, "*", "**" or nothing; value
    Function,      // the name; Parameter..., return type, body
    Parameter,     // the name after its stars, if any; type, default
    Block,         // statements
    Assign,        // target, value, type
    Update,        // the operator without its "="; target, value
    If,            // condition, body, condition, body..., perhaps the body of `else`
    For,           // target, iterable, body
    Return,        // value
    Break,         //
    Continue,      //
    Lost,          // statements that could not be parsed
  };
  static constexpr int kUnknown = -1;

  Kind kind = Kind::Absent;
  Span span;
  std::string text;
  std::vector<Node> children;
  int height = 0;
  /// Set by `resolve`. A name's variable is number `slot` of the scope `hops` functions further
  /// out. For a function, and for the file's block, `slot` is the number of variables.
  int hops = 0;
  int slot = kUnknown;

  explicit operator bool() const { return kind != Kind::Absent; }
  const Node& operator[](std::size_t index) const { return children[index]; }
};

}  // namespace policylint::starlark
