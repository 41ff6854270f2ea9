#pragma once

#include "syntax/parsed.h"
#include "syntax/value.h"

namespace policylint {

/// Reads strict JSON: no byte-order mark, comment or trailing comma. A key that is written twice
/// gives two members. An integer that needs more than 63 bits is read as a `Float`.
Parsed<Value> parse_json(const SourceFile& file);

}  // namespace policylint
