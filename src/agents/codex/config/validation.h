#pragma once

#include <string_view>

#include "agents/codex/config/key_table.h"
#include "agents/codex/release.h"
#include "syntax/parsed.h"
#include "syntax/value.h"
#include "text/diagnostic.h"

namespace policylint::codex {

/// How Codex reads one kind of file.
struct Reading {
  Release release = modelled_release();
  /// What a fatal fault leads to. It ends the message, after "so".
  std::string_view refusal = "Codex refuses to start";
  /// Whether an unknown key that Codex would warn of is fatal, as in an agent role's file.
  bool strict = false;
};

/// Reports each error as a `syntax-error`.
void report_syntax_errors(const std::vector<SyntaxError>& errors, const Reading& reading,
                          Diagnostics& diagnostics);

/// Reports every fault of a whole file's `value`, and returns what is left: well typed, with known
/// keys only, and with aliases and odd spellings made canonical. Absent if nothing is.
Value validate(Value value, Shape shape, const Reading& reading, Diagnostics& diagnostics);

}  // namespace policylint::codex
