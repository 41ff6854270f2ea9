#pragma once

#include <string_view>

#include "text/source.h"

// As much of TOML and Starlark as it takes to tell strings and comments from the rest. It works on
// broken files too.
namespace policylint {

enum class Notation { Toml, Rules, Json, Markdown, Other };

/// By the file's name.
Notation notation_of(const SourceFile& file);

/// The string or comment that `text` starts with, or else its first byte.
std::string_view first_piece(std::string_view text, Notation notation);

}  // namespace policylint
