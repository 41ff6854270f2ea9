#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "checks/subject.h"
#include "graph/spellings.h"

// The search for a command that does what a ban names, and takes effect all the same.
namespace policylint {

struct WayRound {
  /// Shell text.
  std::string command;
  /// Follows "and": "runs outside the sandbox".
  std::string outcome;
  bool leaves_sandbox = false;
  /// The line that lets it by, if there is one beside the ban.
  Remark cause;
  /// For the ban: why it misses the command.
  std::string label;
  std::string fix;
  Repair repair;
  /// How it differs from what the ban names; absent for a redirect, or where a line narrows the
  /// ban.
  std::optional<Change> change;
  /// It is allowed by a rule on another program than the ban's, or on all.
  bool is_by_foreign_allow = false;
  /// `cause` is one entry of a list of hosts.
  bool is_by_listed_host = false;
  /// What the ban names is easily undone.
  bool is_reversible = false;
};

/// What the written allow rules start with, so that most spellings need no labelling.
struct AllowedStarts {
  explicit AllowedStarts(const Subject& subject);

  std::set<std::string> programs;
  /// A rule names no program, as one on text may.
  bool has_any_program = false;
  /// Those whose program can start another command.
  std::vector<Words> wrappers;
};

/// The worst way round that something written opens, and of those the plainest. The evaluator has
/// confirmed it.
std::optional<WayRound> find_way_round(const Subject& subject, const CommandRule& ban,
                                       const AllowedStarts& allowed);

}  // namespace policylint
