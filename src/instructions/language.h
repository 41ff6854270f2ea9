#pragma once

#include "syntax/markdown.h"

namespace policylint {

/// Whether most of the document's prose is in the language of the vocabulary, which is English.
/// A document with next to no prose counts as known.
bool is_language_known(const Block& document);

}  // namespace policylint
