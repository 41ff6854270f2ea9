#pragma once

#include <string>

#include "agents/codex/session.h"

namespace policylint::codex {

/// A setting or file that differs between two sessions and could give access that their graphs do
/// not show, such as a program that Codex starts. Empty if there is none.
std::string find_side_effect(const Session& before, const Session& after);

}  // namespace policylint::codex
