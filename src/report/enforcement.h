#pragma once

#include "policylint/enforce.h"
#include "report/report.h"

namespace policylint {

/// Text or JSON. The text ends with the patch, and can be piped to `git apply` as it is.
std::string render_enforcement(const Enforcement& enforcement, bool written, const Style& style);

}  // namespace policylint
