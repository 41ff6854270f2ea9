#pragma once

#include <string>
#include <string_view>

namespace policylint {

/// How one code point of untrusted text is shown.
struct Glyph {
  std::string text;
  /// In terminal cells.
  std::size_t width = 0;
};

/// Reads the code point at `offset` and moves past it. What would be unseen, or obeyed by a
/// terminal or a CI runner, is spelt as an escape.
Glyph next_glyph(std::string_view text, std::size_t& offset);

/// The terminal cells that `text` takes once it is made visible.
std::size_t display_width(std::string_view text);

/// Controls, bidirectional marks, and whatever else prints as nothing or as an odd space.
bool is_invisible(char32_t code_point);

/// Whether `offset` is at the bracket of `##[` or `##vso[`, which CI runners obey anywhere in a
/// line.
bool opens_log_command(std::string_view text, std::size_t offset);

}  // namespace policylint
