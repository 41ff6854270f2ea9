#pragma once

#include <string>
#include <utility>
#include <vector>

#include "text/source.h"

namespace policylint::starlark {

/// Why a program does not run. One that ends a statement is thrown, and caught at the top level.
struct Fault {
  enum class Kind {
    /// Text that could not be parsed.
    Syntax,
    /// A syntax error whose meaning is plain, such as a tab or a missing comma. It was read past.
    Slip,
    /// A name that does not exist, or an error while running.
    Meaning,
    /// Starlark that may well be valid, and that is not implemented here. The message names it.
    Unsupported,
  };

  Kind kind = Kind::Meaning;
  /// May be absent while thrown: the interpreter then supplies the operation that was running.
  Span span;
  std::string message;
  std::string fix;
};

using Faults = std::vector<Fault>;

inline Fault syntax_fault(Span span, std::string message, std::string fix = "") {
  return {Fault::Kind::Syntax, span, std::move(message), std::move(fix)};
}

inline void report_slip(Faults& faults, Fault fault) {
  fault.kind = Fault::Kind::Slip;
  faults.push_back(std::move(fault));
}

[[noreturn]] inline void fail(std::string message, std::string fix = "") {
  throw Fault{.message = std::move(message), .fix = std::move(fix)};
}

[[noreturn]] inline void unsupported(std::string feature) {
  throw Fault{.kind = Fault::Kind::Unsupported, .message = std::move(feature)};
}

}  // namespace policylint::starlark
