#pragma once

#include <map>
#include <optional>
#include <string>

#include "syntax/starlark/fault.h"
#include "text/diagnostic.h"
#include "text/source.h"

namespace policylint::codex {

/// One reason why Codex refuses a `.rules` file.
struct RulesFault {
  Span span;
  /// Without the consequence, which is always the same.
  std::string problem;
  std::string fix;
  /// Faults with the same cause make one finding. If empty, the problem is the cause.
  std::string cause;
  /// A place that helps to understand it.
  Remark context;
  Repair repair;
};

/// Gathers the faults of one file into one `invalid-rules` finding for each cause.
class RulesFaults {
 public:
  void add(RulesFault fault);
  /// Whether a fault with this cause would start a finding.
  bool is_new(const std::string& cause) const;
  /// Adds the faults that the Starlark interpreter found, but for those that it does not support.
  void add_starlark(const SourceFile& file, const starlark::Faults& faults);
  /// In the order of the file.
  Diagnostics take_findings();

 private:
  std::map<std::string, Diagnostic> by_cause_;
};

/// The finding for a file that is not UTF-8, if this one is not.
std::optional<Diagnostic> check_encoding(const SourceFile& file);

}  // namespace policylint::codex
