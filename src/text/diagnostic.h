#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "policylint/finding.h"
#include "text/embedded.h"
#include "text/repair.h"
#include "text/source.h"

namespace policylint {

/// A place, and what to say about it.
struct Remark {
  Span span;
  std::string message;
};

/// A finding before its spans are resolved to lines and columns.
struct Diagnostic {
  /// The name of a file in checks/, which gives the category.
  std::string_view check;
  /// Absent: the check's usual one.
  std::optional<Severity> severity;
  Span span;
  /// The problem and its consequence.
  std::string message;
  /// A few words to show under `span`.
  std::string label;
  std::vector<Remark> related;
  /// The remedy.
  std::string fix;
  std::optional<Witness> witness;
  Repair repair;
};

using Diagnostics = std::vector<Diagnostic>;

/// The check's file in checks/.
Data check_page(std::string_view check);
Category category_of(std::string_view check);
Severity usual_severity(std::string_view check);
Severity severity_of(const Diagnostic& diagnostic);

}  // namespace policylint
