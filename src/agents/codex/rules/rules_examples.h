#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "agents/codex/rules/rules_faults.h"
#include "agents/codex/rules/rules_file.h"

// The `match` and `not_match` arguments of `prefix_rule`.
namespace policylint::codex {

struct RuleExample {
  /// Never empty.
  std::vector<std::string> words;
  bool must_match = true;
  Span span;
  /// Empty if it was written as a list of words.
  std::string text;
};

struct RuleExamples {
  PrefixRule rule;
  /// The call of `prefix_rule` itself, which a loop or function may have run for many rules.
  Span call;
  std::vector<RuleExample> examples;
};

/// The sorted paths of each name that has a `host_executable`.
using HostPaths = std::map<std::string, std::vector<std::string>, std::less<>>;

/// Cuts an example into words by shell quoting alone: `>` and `&&` are words like any other.
/// Nothing if a quote is left open.
std::optional<std::vector<std::string>> split_example(std::string_view text);

void check_examples(const RuleExamples& tested, const HostPaths& host_paths, RulesFaults& faults);

}  // namespace policylint::codex
