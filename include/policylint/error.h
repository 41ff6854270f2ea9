#pragma once

#include <stdexcept>

namespace policylint {

/// policylint could not do its job: bad options, an unreadable path or a limit passed.
/// A fault in a policy file is never this; it is a finding.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace policylint
