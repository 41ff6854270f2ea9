#pragma once

#include <string>
#include <vector>

#include "syntax/starlark/effort.h"
#include "text/diagnostic.h"
#include "text/source.h"

namespace policylint::codex {

/// Weakest first. Only requirements.toml can say `PromptUser`.
enum class RuleDecision { Allow, Prompt, PromptUser, Forbidden };

struct PrefixRule {
  /// The alternatives for each word.
  std::vector<std::vector<std::string>> pattern;
  RuleDecision decision = RuleDecision::Allow;
  bool canonical_matching = false;
  std::string justification;
  /// The text that best shows the pattern: the argument, or the outermost call when a helper
  /// function built it.
  Span span;
  /// Absent when the decision was left out.
  Span decision_span;
  /// The `match` examples that were written as shell text, each with that text.
  std::vector<Remark> text_examples;
};

struct HostExecutable {
  std::string name;
  std::vector<std::string> paths;
  Span span;
};

struct NetworkRule {
  std::string host;
  RuleDecision decision = RuleDecision::Allow;
  Span span;
};

/// What one `.rules` file declares, in order.
struct RulesFile {
  const SourceFile* file = nullptr;
  /// In a broken file, those that could still be read.
  std::vector<PrefixRule> prefix_rules;
  std::vector<HostExecutable> host_executables;
  std::vector<NetworkRule> network_rules;
  /// The first reason why Codex refuses the file; absent if it loads.
  Span broken_at;
  /// The first construct that Codex may accept and we cannot evaluate; absent if there is none.
  Span unverified_at;
};

/// Evaluates the file and runs its examples. Reports `invalid-rules` and `not-verified`.
RulesFile read_rules_file(const SourceFile& file, Diagnostics& diagnostics,
                          starlark::Effort& in_all);

}  // namespace policylint::codex
