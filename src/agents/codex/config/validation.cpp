#include "agents/codex/config/validation.h"

#include <fmt/core.h>

#include "agents/codex/config/names.h"
#include "agents/codex/config/values.h"
#include "text/utf8.h"

namespace policylint::codex {

void report_syntax_errors(const std::vector<SyntaxError>& errors, const Reading& reading,
                          Diagnostics& diagnostics) {
  for (const SyntaxError& error : errors) {
    diagnostics.push_back({.check = "syntax-error",
                           .span = error.span,
                           .message = fmt::format("{}, so {}", error.message, reading.refusal),
                           .fix = error.fix});
    if (error.span.text() == kByteOrderMark) diagnostics.back().repair = {{{error.span, ""}}, true};
  }
}

Value validate(Value value, Shape shape, const Reading& reading, Diagnostics& diagnostics) {
  Faults faults(reading, diagnostics);
  check_names(value, shape, faults);
  if (!check_value(value, shape, {}, faults)) return {};
  return value;
}

}  // namespace policylint::codex
