#pragma once

#include <optional>

#include "agents/codex/session.h"
#include "checks/subject.h"
#include "instructions/documents.h"

// The checks on which instructions reach the model, and on what else reaches it with them.
namespace policylint::codex {

void check_instructions_cut(const Subject& subject, const Session& session, Documents& documents);
void check_instruction_files(const Subject& subject, const Session& session, Documents& documents);
void check_references(const Subject& subject, const Session& session, Documents& documents);

/// Below `minimum`, if there is one, the note becomes a warning.
void check_completeness(const Subject& subject, const Session& session, Documents& documents,
                        std::optional<double> minimum);

}  // namespace policylint::codex
