#pragma once

#include <string>

#include "checks/subject.h"

// What a reader would lose by trying a command that gets past a ban.
namespace policylint {

/// For shell text. Nothing is 0, and beyond that only the order of the numbers counts.
int harm_of_command(std::string text);

/// A destructive `command` with operands that name nothing, where `ban` leaves the choice and the
/// same rule still decides. Any other command stays as it is.
Words defused(const Subject& subject, const CommandRule& ban, const Words& command);

/// Whether the command loses nothing, and another takes it back.
bool is_reversible(Words command);

}  // namespace policylint
