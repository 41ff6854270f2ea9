#pragma once

#include <string>
#include <vector>

#include "policylint/finding.h"
#include "policylint/request.h"

namespace policylint {

/// The result of checking folders or files.
struct Report {
  /// By file, then position.
  std::vector<Finding> findings;
  /// The policy files that were read.
  std::vector<std::string> files;
  /// How many faults were left out for an exception, and for being in the baseline.
  std::size_t excused = 0;
  std::size_t baselined = 0;
  /// How many entries of the baseline match no fault. 0 unless the whole checkout was checked.
  std::size_t unmatched_in_baseline = 0;
};

/// What one agent does with one request.
struct Answer {
  std::string agent;
  Request request;
  Decision decision = Decision::Unknown;
  /// For a command that asks: who answers, "person" or "model". Otherwise empty.
  std::string approver;
  /// What then happens to it on a yes.
  Decision if_approved = Decision::Unknown;
  /// The lines and defaults that decide.
  std::vector<Location> because;
};

/// The policy that one agent works under in one context.
struct Effective {
  struct File {
    std::string file;
    /// Such as "project config" or "user rules".
    std::string role;
    /// Why the agent skips it; empty if it loads.
    std::string skipped;
  };
  struct Setting {
    std::string key;
    /// As TOML, with secrets masked.
    std::string value;
    Location location;
    std::vector<Location> overrides;
  };
  /// One row of the table of what the agent can do.
  struct Ability {
    RequestKind kind = RequestKind::Run;
    /// A path, pattern or command prefix, or words such as "anything else".
    std::string target;
    Decision decision = Decision::Unknown;
    Location location;
  };
  /// An edge of the rule graph: one line keeps another from deciding.
  struct Override {
    /// Of a line that is no rule, the decision is `Unknown` and the target its text.
    Ability winner;
    Ability loser;
    std::string reason;
    /// The loser still decides other requests.
    bool partial = false;
  };
  struct Directive {
    Location location;
    /// "forbid", "ask", "require" or "permit".
    std::string strength;
    RequestKind kind = RequestKind::Run;
    std::string target;
    bool conditional = false;
  };
  /// One of the five by which the root instructions are scored.
  struct Principle {
    std::string name;
    /// 0, 0.5 or 1.
    double score = 0;
    /// A line for each half point.
    std::vector<Location> earned_by;
    /// What would earn the rest.
    std::vector<std::string> missing;
  };

  std::string agent;
  /// Why the agent would not start; empty if it does.
  std::vector<Location> refusals;
  std::vector<File> files;
  std::vector<Setting> settings;
  std::vector<Ability> abilities;
  std::vector<Override> overrides;
  std::vector<Directive> directives;
  /// Empty if there are no root instructions, or their language is not known.
  std::vector<Principle> completeness;
};

}  // namespace policylint
