#pragma once

#include "syntax/parsed.h"
#include "syntax/value.h"

namespace policylint {

/// Reads the first YAML document of `text`: a whole file, or its front matter. Scalars are typed
/// by the YAML 1.2 core schema, so `yes` is a string. Aliases are expanded, a key that is written
/// twice gives two members, and an empty document is null. The span of a scalar that runs over
/// several lines without quotes is its first line.
Parsed<Value> parse_yaml(Span text);

}  // namespace policylint
