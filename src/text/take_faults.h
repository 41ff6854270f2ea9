#pragma once

#include <functional>

#include "text/diagnostic.h"

namespace policylint {

/// Takes the faults that `is_taken` picks out of `findings`, and returns them. It is asked once
/// about each. A finding that stands for several faults is summed up anew from those that are left.
Diagnostics take_faults(Diagnostics& findings,
                        const std::function<bool(const Diagnostic&)>& is_taken);

}  // namespace policylint
