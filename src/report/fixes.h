#pragma once

#include <string>

#include "policylint/fix.h"
#include "report/report.h"

namespace policylint {

struct Patch {
  /// A unified diff for `git apply` or `patch -p1`, with paths from the repository root.
  std::string text;
  /// False if a secret had to be masked or a control character escaped, so that it will not apply.
  bool is_exact = true;
};

Patch render_patch(const Fixes& fixes, const Style& style);

/// What was fixed, or would be, and what was left and why.
std::string render_fix_log(const Fixes& fixes, bool written);

/// "line 3 becomes `...`".
std::string describe_edit(const Edit& edit, const Finding& finding);

}  // namespace policylint
