#pragma once

#include <string>
#include <vector>

#include "agents/codex/session.h"
#include "agents/workspace.h"
#include "instructions/documents.h"

namespace policylint::codex {

inline constexpr std::string_view kBelowStart =
    "it is read only when Codex starts in or below its folder";

/// A file of instructions that is in none of a session's chains.
struct UnreadInstructions {
  /// Null for a link that leads nowhere, or out of the project.
  const SourceFile* file = nullptr;
  Span span;
  /// Why Codex does not read it: "`AGENTS.override.md` takes its place".
  std::string reason;
  /// The remedy; empty if the author can be taken to know.
  std::string fix;
  /// The file that hides it, if one does.
  Span hidden_by;
};

std::vector<UnreadInstructions> unread_instructions(Workspace& workspace, const Session& session,
                                                    Documents& documents);

}  // namespace policylint::codex
