#pragma once

#include <string>
#include <string_view>

#include "text/source.h"

namespace policylint::starlark {

/// How a string literal is written.
struct Quoting {
  /// The prefix and the opening quote.
  Span opening;
  std::string_view quote;
  bool is_raw = false;
  bool is_bytes = false;
  bool has_fields = false;
};

/// The whole content of a string, or that of an f-string up to its next field.
struct StringPiece {
  std::string content;
  bool is_last = true;
};

/// For the literal at `offset`, whose prefix has `prefix_length` letters.
Quoting read_quoting(const SourceFile& file, std::size_t offset, std::size_t prefix_length);

/// Reads from `offset`, and moves it past the closing quote or a field's `{`. Throws `Fault`.
StringPiece read_string_piece(const Quoting& quoting, std::size_t& offset);

}  // namespace policylint::starlark
