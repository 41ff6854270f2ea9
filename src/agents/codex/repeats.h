#pragma once

#include "text/diagnostic.h"

namespace policylint::codex {

/// Adds `faults` to `diagnostics`. Those with the same words and severity, in whatever file,
/// become related places of the first: skills and roles are often written from one template.
void add_without_repeats(const Diagnostics& faults, Diagnostics& diagnostics);

}  // namespace policylint::codex
