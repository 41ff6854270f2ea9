#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "text/source.h"

namespace policylint {

/// A TOML, JSON or YAML value that knows where it was written. A look-up that finds nothing gives
/// a value that is false and empty, so look-ups chain without tests.
struct Value {
  enum class Kind { Absent, Null, Boolean, Integer, Float, String, Date, Array, Table };

  Kind kind = Kind::Absent;
  /// For a table with a header, the header.
  Span span;
  /// Set for a member of a table.
  std::string key;
  Span key_span;
  /// A string's content, or the spelling of another scalar.
  std::string text;
  std::int64_t integer = 0;
  /// The elements of an array or the members of a table, in the order written.
  std::vector<Value> items;

  explicit operator bool() const { return kind != Kind::Absent; }
  bool is_string() const { return kind == Kind::String; }
  bool is_array() const { return kind == Kind::Array; }
  bool is_table() const { return kind == Kind::Table; }
  bool is_true() const { return kind == Kind::Boolean && text == "true"; }
  bool is_false() const { return kind == Kind::Boolean && text == "false"; }

  const Value& operator[](std::string_view name) const;
  /// Looks up one key after the other.
  const Value& at(const std::vector<std::string>& path) const;
  Value* find(std::string_view name);

  /// The strings of an array.
  std::vector<std::string> strings() const;
  /// `key = value` where both stand on one line, else the key, else the value.
  Span whole() const;
};

/// For messages: "a string", "an array".
std::string_view describe(Value::Kind kind);

}  // namespace policylint
