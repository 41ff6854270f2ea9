#pragma once

#include <optional>
#include <string>
#include <vector>

#include "agents/codex/sandbox/permission_profile.h"
#include "graph/rule_list.h"

namespace policylint::codex {

/// One path or deny glob of a filesystem policy, with roots and special names expanded.
struct PathEntry {
  /// Absolute. For a glob, the last folder before its first glob character.
  std::string path;
  /// Below `path`; empty for an exact entry.
  std::string glob;
  Access access = Access::Deny;
  Span span;
  /// The special name that it comes from, such as ":root"; empty if the path is spelt out.
  std::string token;
  bool managed = false;
};

/// An entry that Codex loads but does not read as it was meant.
struct MisreadEntry {
  PathEntry meant;
  Edge edge;
};

struct PathEntries {
  std::vector<PathEntry> entries;
  std::vector<MisreadEntry> misread;
  /// Faults that stop Codex, without their consequence.
  Diagnostics faults;
};

/// Expands `filesystem`, which is the profile's own table or a part that was replaced in it.
PathEntries expand_filesystem(const Session& session, const Profile& profile,
                              const Value& filesystem);

/// Expands the requirements' `deny_read`.
PathEntries expand_deny_read(const Session& session);

/// Empty for a malformed glob.
TextPattern pattern_of(const PathEntry& entry);

/// The entry as a rule of the graph.
Rule rule_of(const Session& session, const PathEntry& entry);

}  // namespace policylint::codex
