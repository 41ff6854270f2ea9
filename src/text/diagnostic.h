#pragma once

#include <optional>
#include <span>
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
  /// One step on the way from a grant to the harm.
  struct Step {
    /// The line that permits it; absent for an agent's default.
    Span span;
    /// What happens: "the agent rewrites `Makefile`".
    std::string message;
    /// Set if the step is a request.
    std::optional<Witness> witness;
  };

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
  /// If this stands for several faults: each as it would be reported alone. An exception or a
  /// baseline speaks for one of them. Set by `summarise` and `add_instance`.
  std::vector<Diagnostic> instances;
  /// Whose policy it is about, as `--agent` takes it. Checks leave it to the run.
  std::string_view agent;
  /// In order, if the fault is a chain.
  std::vector<Step> steps;
  /// While a warning is reported at that place, this fault is a note.
  Span covered_by;
};

using Diagnostics = std::vector<Diagnostic>;

/// One finding for faults that share a cause: the worst, with the others as related places.
Diagnostic summarise(Diagnostics faults);

/// Makes `fault` a further instance of `finding`, shown as a related place under `label`.
void add_instance(Diagnostic& finding, Diagnostic fault, std::string label);

/// The faults that a finding stands for: its instances, or itself.
std::span<const Diagnostic> faults_of(const Diagnostic& finding);

/// The check's file in checks/.
Data check_page(std::string_view check);
Category category_of(std::string_view check);
Severity usual_severity(std::string_view check);
Severity severity_of(const Diagnostic& diagnostic);

}  // namespace policylint
