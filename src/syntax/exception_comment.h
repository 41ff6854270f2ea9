#pragma once

#include <optional>
#include <string>
#include <vector>

#include "text/source.h"

namespace policylint {

/// `policylint: ignore[CHECK, ...] REASON`, with `owner=NAME` and `expires=DATE` among the words.
struct ExceptionComment {
  /// As written; they need not be real.
  std::vector<Span> checks;
  /// All that follows the checks.
  Span rest;
  std::string expires;
  /// What is wrong with its form; empty if nothing is.
  std::string mistake;
};

/// Reads the inside of a comment. Nothing if it is not meant as an exception.
std::optional<ExceptionComment> parse_exception_comment(Span comment);

/// The part of a comment in which its author can say anything: all of it, but for the start of an
/// exception that names only real checks.
Span free_text_of(Span comment);

}  // namespace policylint
