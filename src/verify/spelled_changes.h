#pragma once

#include <functional>
#include <string>

#include "text/limits.h"
#include "verify/label_pairs.h"

namespace policylint {

struct SpelledCoverage {
  bool is_complete = true;
  /// The limit that ended the comparison, if one did.
  const limits::Limit* passed = nullptr;
};

/// For two policies `by_text`: offers `confirm` a command for each two rules whose labels `matter`,
/// and for each other way in which `after` may be wider. `confirm` says whether it is.
/// `budget` is for the steps of all searches together.
SpelledCoverage try_spelled_changes(const CommandPolicy& before, const CommandPolicy& after,
                                    const std::function<bool(LabelPair)>& matter,
                                    const std::function<bool(const std::string&)>& confirm,
                                    const limits::Limit& budget);

}  // namespace policylint
