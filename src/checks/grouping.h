#pragma once

#include <functional>
#include <initializer_list>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "text/diagnostic.h"

namespace policylint {

/// Gathers faults that share a cause, so that each cause is one finding: its first fault, with
/// the others as related places under their labels. Exceptions and baselines still tell them apart.
class Grouping {
 public:
  /// `lesson` tells apart faults that have the same cause and need different words.
  void add(Span cause, Diagnostic diagnostic, std::string lesson = "");
  /// The cause is the fault's file.
  void add_by_file(Diagnostic diagnostic, std::string lesson = "");

  void report_to(Diagnostics& diagnostics);

 private:
  std::map<std::pair<Span, std::string>, Diagnostics> groups_;
};

/// As `summarise`, but in the order given.
Diagnostic led_by_first(Diagnostics faults);

/// Makes notes of the warnings and errors that `is_minor` picks. It is asked once about each.
void soften_faults(Diagnostics& diagnostics,
                   const std::function<bool(const Diagnostic&)>& is_minor);

/// Where one of `checks` has a warning or an error.
std::set<Span> places_warned_of(const Diagnostics& diagnostics,
                                std::initializer_list<std::string_view> checks);

}  // namespace policylint
