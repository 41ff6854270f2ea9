#pragma once

#include <optional>
#include <string>
#include <vector>

#include "agents/codex/rules/rules_examples.h"
#include "agents/codex/rules/rules_faults.h"
#include "agents/codex/rules/rules_file.h"
#include "syntax/starlark/value.h"

// The arguments of `prefix_rule`, `host_executable` and `network_rule`. Each function reports what
// Codex would refuse and then gives nothing, as it does for a required argument that is missing.
namespace policylint::codex {

using Words = std::vector<std::string>;

std::optional<std::vector<Words>> read_pattern(const starlark::Value& value, RulesFaults& faults);
std::optional<RuleDecision> read_decision(const starlark::Value& value, RulesFaults& faults);
std::optional<bool> read_canonical_matching(const starlark::Value& value, RulesFaults& faults);
/// Empty if it is absent or refused.
std::string read_justification(const starlark::Value& value, RulesFaults& faults);
/// Adds those that can be read.
void read_examples(const starlark::Value& value, bool must_match,
                   std::vector<RuleExample>& examples, RulesFaults& faults);

std::optional<std::string> read_program_name(const starlark::Value& value, RulesFaults& faults);
/// Normalised. `name` is absent if it could not be read.
std::optional<Words> read_program_paths(const starlark::Value& value,
                                        const std::optional<std::string>& name,
                                        RulesFaults& faults);

/// In lower case, without a port.
std::optional<std::string> read_host(const starlark::Value& value, RulesFaults& faults);
void check_protocol(const starlark::Value& value, RulesFaults& faults);
std::optional<RuleDecision> read_network_decision(const starlark::Value& value,
                                                  RulesFaults& faults);

}  // namespace policylint::codex
