#pragma once

#include <vector>

#include "syntax/exception_comment.h"

namespace policylint {

/// A comment that is meant as an exception, and the lines that it speaks of.
struct InlineException {
  ExceptionComment comment;
  /// With its marks.
  Span span;
  int first_line = 0;
  int last_line = 0;
};

/// Those of a TOML, `.rules` or Markdown file, in order. One that shares a line with other text
/// speaks of that line, and one that stands alone of the next. In code, a line brings with it the
/// call that it is in and all that it opens.
std::vector<InlineException> inline_exceptions(const SourceFile& file);

}  // namespace policylint
