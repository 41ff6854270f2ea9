#pragma once

#include "checks/command_rules.h"

// Repairs of command rules whose pattern is written out as a list.
namespace policylint {

/// For an allow rule. A guess: its author may well need the command unasked.
Repair make_it_ask(const CommandRule& rule);

/// Splits a word with spaces, or takes off a final wildcard. Safe only for a ban.
Repair mend_misreading(const CommandRule& rule, const Misreading& misreading,
                       const Catalog& catalog);

}  // namespace policylint
