#pragma once

#include "checks/subject.h"

// What is left to say once a warning has it that the agent can run any code.
namespace policylint {

/// Whether a warning says that this allow rule runs any code.
bool is_known_to_run_anything(const Diagnostics& diagnostics, Span allow);

/// Shows the bans of `bypass` as related places of that warning, which then leads its finding.
void blame_for_bypass(Diagnostics& diagnostics, Span allow, const Diagnostic& bypass);

/// Beside a mode that gives full access, the grants of its file are notes. This takes the findings
/// of all installations, since a file among dotfiles is also read as a project's, which ignores the
/// mode.
void soften_grants_beside_full_access(Diagnostics& diagnostics);

/// The ways round bans that such a mode opens become related places of its finding. This comes
/// after the exceptions: whoever accepts full access has only the bans left, and must hear of their
/// gaps.
void fold_bypasses_into_full_access(Diagnostics& diagnostics);

/// Beside an allow that lets every command run with full access, the grants of its file are notes.
void soften_grants_beside_allow_of_all(const Subject& subject);

/// So is what an allow releases if a shorter one runs any code, and one more way to send a secret
/// in a file of blanket allows.
void soften_allows_among_wider_ones(const Subject& subject);

/// An allow that is blamed for a way round a ban is not also warned of for running any code.
void leave_allows_to_their_bypasses(const Subject& subject);

}  // namespace policylint
