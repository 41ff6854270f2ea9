#pragma once

#include "agents/codex/config/faults.h"

namespace policylint::codex {

/// Removes the entries of `model_providers` that Codex refuses, in config or requirements.
void check_provider_definitions(Value& file, Faults& faults);

/// Whether the provider in force is defined. `defined` is the merged config before any faulty
/// definition was removed.
void check_selected_provider(const Value& config, const std::vector<std::string>& defined,
                             const Value& requirements, Faults& faults);

/// Whether requirements define a provider that they allow, and allow the one that they pin.
void check_allowed_providers(const Value& requirements, Faults& faults);

}  // namespace policylint::codex
