#pragma once

#include "syntax/parsed.h"
#include "syntax/value.h"

namespace policylint {

/// Reads TOML 1.1, as Codex does. A table made by a header has that header as its span, and one
/// made by a dotted key has the key.
Parsed<Value> parse_toml(const SourceFile& file);

}  // namespace policylint
