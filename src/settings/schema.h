#pragma once

#include "settings/own_files.h"
#include "syntax/value.h"
#include "text/embedded.h"

namespace policylint {

/// Holds `document` to one of our JSON Schemas, so that the schema and the reader cannot differ.
/// What does not fit is added to the mistakes and removed, so the rest can be read on trust.
/// Knows only the keywords that those schemas use.
void keep_to_schema(Value& document, Data schema, OwnFiles& files);

/// The value of an integer or a float.
double number_of(const Value& value);

}  // namespace policylint
