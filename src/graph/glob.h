#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "graph/text_pattern.h"
#include "text/source.h"

namespace policylint {

/// The paths below the literal `folder` that `glob` matches: `*`, `?`, `**`, `[a-z]`, `{a,b}` and
/// `\` escapes. Nothing if the glob is malformed. `span` locates a passed limit.
std::optional<TextPattern> path_glob(std::string_view folder, std::string_view glob, Span span);

/// The texts in which each `*` of `wildcard` is any run of `bytes`, and each `?` one of them.
TextPattern::Branch wildcard_branch(std::string_view wildcard, const ByteSet& bytes = any_byte());

}  // namespace policylint
