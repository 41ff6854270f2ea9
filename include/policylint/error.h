#pragma once

#include <stdexcept>
#include <vector>

#include "policylint/finding.h"

namespace policylint {

/// policylint could not do its job: bad options, an unreadable path or a limit passed.
/// A fault in a policy file is never this; it is a finding.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Mistakes in policylint's own files: settings, catalogs or a baseline.
class SettingsError : public Error {
 public:
  SettingsError(const std::string& summary, std::vector<Location> mistakes)
      : Error(summary), mistakes(std::move(mistakes)) {}

  std::vector<Location> mistakes;
};

}  // namespace policylint
