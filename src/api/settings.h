#pragma once

#include <vector>

#include "agents/codex/session.h"
#include "policylint/results.h"
#include "text/locate.h"

namespace policylint {

/// Each setting of config and requirements, with the line that set it and those it overrode.
std::vector<Effective::Setting> settings_in_force(const codex::Session& session, Locator& locator);

}  // namespace policylint
