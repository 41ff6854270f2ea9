#pragma once

#include "checks/prose/statement.h"

// The checks on what instruction files tell the agent to do.
namespace policylint {

/// Raises both `prose-ban-granted` and `prose-not-enforced`.
void check_bans_against_policy(const Subject& subject, Chains chains);
void check_directives_conflict(const Subject& subject, Chains chains);
void check_missing_script(const Subject& subject, Chains chains);
void check_order_impossible(const Subject& subject, Chains chains);
void check_unknown_language(const Subject& subject, Chains chains);

}  // namespace policylint
