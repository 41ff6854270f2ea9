#pragma once

#include <string>

#include "text/repair.h"
#include "text/source.h"

namespace policylint {

/// Ties a rule that is out of force to the line responsible.
struct Edge {
  enum class Kind {
    /// A later line took its place.
    Replaced,
    /// Its file or table is skipped.
    Dropped,
    /// It loads, but nothing applies it.
    Unenforced,
    /// The agent reads it otherwise than it was meant. The rule holds the meaning intended.
    Misread,
  };

  Kind kind = Kind::Dropped;
  /// Absent when no other line is to blame.
  Span cause;
  /// A clause: "the network proxy is off".
  std::string reason;
  std::string remedy;
  /// The author very likely chose this loss.
  bool deliberate = false;
  /// The user's own layer, which was not read, could put the rule back in force.
  bool curable = false;
  Repair repair;
};

}  // namespace policylint
