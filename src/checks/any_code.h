#pragma once

#include "checks/subject.h"

// What is left to say once a warning has it that the agent can run any code. See checks/covering.h.
namespace policylint {

/// Whether a warning says that this allow rule runs any code.
bool is_known_to_run_anything(const Diagnostics& diagnostics, Span allow);

/// Shows the bans of `bypass` as related places of that warning, which then leads its finding.
void blame_for_bypass(Diagnostics& diagnostics, Span allow, const Diagnostic& bypass);

/// Claude Code's mode for full access covers the grants of its file. This takes the findings of all
/// installations, since a file among dotfiles is also read as a project's, which ignores the mode.
void cover_grants_beside_full_access(Diagnostics& diagnostics);

/// Full access covers the ways round bans that it opens, and shows them as related places.
void cover_bypasses_by_full_access(const Subject& subject);

/// An allow that lets every command run with full access covers the grants of its file.
void cover_grants_beside_allow_of_all(const Subject& subject);

/// An allow that runs any code covers the longer ones under it. Many in one file cover one more way
/// to send a secret.
void cover_allows_by_wider_ones(const Subject& subject);

/// A way round a ban covers the allow to blame, unless it is itself covered.
void cover_allows_by_their_bypasses(const Subject& subject);

}  // namespace policylint
