#pragma once

#include <optional>

#include "agents/codex/session.h"
#include "agents/workspace.h"
#include "instructions/completeness.h"
#include "instructions/documents.h"

namespace policylint::codex {

/// The outermost of the project's files that Codex reads in the start folder; null if none.
const InstructionFile* root_instructions(const Session& session);

/// Of `root` and the files of the project that it points to. Nothing if their language is not
/// known.
std::optional<Completeness> completeness_of(const InstructionFile& root, const Session& session,
                                            Workspace& workspace, Documents& documents);

/// The places on disk that a reference in `from` may mean, likeliest first. Those outside the
/// project are among them.
std::vector<std::string> places_meant(const Reference& reference, const InstructionFile& from,
                                      const Project& project);

}  // namespace policylint::codex
