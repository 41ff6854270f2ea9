#pragma once

#include <string>

#include "cli/arguments.h"

namespace policylint {

/// Writes those files of a preset that do not exist yet, and says what it did.
std::string run_init(const Arguments& arguments, const Style& style);

}  // namespace policylint
