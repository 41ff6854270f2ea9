#pragma once

#include <optional>
#include <string>
#include <vector>

#include "text/source.h"

namespace policylint {

struct SyntaxError {
  Span span;
  std::string message;
  /// The remedy, where the cause is known.
  std::string fix;
};

/// A value, or the reasons why there is none.
template <typename T>
struct Parsed {
  std::optional<T> value;
  std::vector<SyntaxError> errors;
};

}  // namespace policylint
