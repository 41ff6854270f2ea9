#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "agents/workspace.h"

namespace policylint {

/// A baseline starts with this, and its version.
inline constexpr std::string_view kBaselineMark = "policylint-baseline";

/// One fault that was there when the baseline was written.
struct BaselineEntry {
  /// These two are for the reader: the fingerprint covers them.
  std::string file;
  std::string_view check;
  Severity severity = Severity::Note;
  std::string fingerprint;
};

std::string baseline_text(const std::vector<BaselineEntry>& entries);

class Baseline {
 public:
  Baseline() = default;
  /// Throws `SettingsError`.
  Baseline(const Workspace& workspace, const std::string& path);

  /// A fault that has grown worse is new.
  bool holds(const BaselineEntry& fault) const;

  /// How many of its entries are none of `faults`.
  std::size_t count_unmatched(const std::vector<BaselineEntry>& faults) const;

 private:
  bool add(const std::vector<std::string_view>& fields);

  /// By fingerprint.
  std::map<std::string, Severity> severities_;
};

}  // namespace policylint
