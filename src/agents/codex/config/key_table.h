#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "syntax/value.h"
#include "text/embedded.h"

namespace policylint::codex {

/// What may be written at one place of a Codex file: a node of schemas/codex/keys.yaml, whose
/// legend is in docs/codex-releases.md. A shape that is absent is false, and look-ups chain.
class Shape {
 public:
  Shape() = default;
  explicit Shape(Data node);

  /// One of the file's `types`, such as "config", "requirements" or "hooks_file".
  static Shape named(std::string_view type);

  explicit operator bool() const { return static_cast<bool>(lineage_[0]); }

  /// An attribute, its own or else that of its type.
  Data operator[](std::string_view attribute) const;

  /// The shape of a table's member: that of its name, else the one for any name.
  Shape member(std::string_view name) const;
  Shape element() const { return Shape((*this)["items"]); }

  bool is_any() const { return built_in_ == "any"; }
  /// Whether a value of this kind can fit, odd spellings aside.
  bool takes(Value::Kind kind) const;
  /// Whether it is one of several words, or else a table whose only key makes the choice.
  bool is_choice() const { return (*this)["enum"] && !(*this)["each"]; }
  /// Whether `value` is of the right kind and, where the words are listed, one of them.
  bool resembles(const Value& value) const;

 private:
  /// The node, its type, the type of that, and so on.
  std::array<Data, 4> lineage_;
  std::string_view built_in_;
};

/// The keys of a map of the embedded data.
std::vector<std::string> names_in(Data map);

/// The value of a numeric attribute.
std::int64_t integer_in(Data number);

/// Whether `name` is a top-level key of the file.
bool is_config_key(std::string_view name);
bool is_requirements_key(std::string_view name);

/// Whether the flag, or the one that it is an alias of, is on when no layer sets it.
std::optional<bool> feature_default(std::string_view name);

}  // namespace policylint::codex
