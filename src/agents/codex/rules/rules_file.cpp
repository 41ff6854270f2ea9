#include "agents/codex/rules/rules_file.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "agents/codex/rules/rules_arguments.h"
#include "agents/codex/rules/rules_examples.h"
#include "agents/codex/rules/rules_faults.h"
#include "syntax/starlark/starlark.h"
#include "text/limits.h"
#include "text/strings.h"

namespace policylint::codex {
namespace {

using starlark::Fault;
using starlark::HostCall;

class RulesReader {
 public:
  RulesReader(RulesFile& rules, RulesFaults& faults) : rules_(rules), faults_(faults) {}

  starlark::Faults run(const SourceFile& file, starlark::Effort& in_all) {
    const std::array<starlark::HostFunction, 3> functions{{
        {"prefix_rule",
         {"pattern", "decision", "match", "not_match", "justification", "canonical_matching"},
         1,
         [this](const HostCall& call) { add_prefix_rule(call); }},
        {"host_executable",
         {"name", "paths"},
         2,
         [this](const HostCall& call) { add_host_executable(call); }},
        {"network_rule",
         {"host", "protocol", "decision", "justification"},
         3,
         [this](const HostCall& call) { add_network_rule(call); }},
    }};
    starlark::Faults faults = starlark::run(file, functions, in_all);
    check_pending_examples(faults.empty() && !has_lost_host_executable_);
    return faults;
  }

 private:
  void add_prefix_rule(const HostCall& call) {
    const std::vector<starlark::Argument>& arguments = call.arguments;
    std::optional<std::vector<Words>> pattern = read_pattern(arguments[0].value, faults_);
    const std::optional<RuleDecision> decision = read_decision(arguments[1].value, faults_);
    std::vector<RuleExample> examples;
    read_examples(arguments[2].value, true, examples, faults_);
    read_examples(arguments[3].value, false, examples, faults_);
    std::string justification = read_justification(arguments[4].value, faults_);
    const std::optional<bool> canonical = read_canonical_matching(arguments[5].value, faults_);
    if (!pattern || !canonical) return;
    limits::kRules.enforce(rules_.prefix_rules.size() + 1, call.outermost);
    PrefixRule rule{.pattern = std::move(*pattern),
                    .decision = decision.value_or(RuleDecision::Allow),
                    .canonical_matching = *canonical,
                    .justification = std::move(justification),
                    .span = call.span == call.outermost ? arguments[0].value_span : call.outermost,
                    .decision_span = arguments[1].value.span};
    for (const RuleExample& example : examples) {
      if (example.must_match && !example.text.empty()) {
        rule.text_examples.push_back({example.span, example.text});
      }
    }
    if (!examples.empty()) pending_.push_back({rule, call.span, std::move(examples)});
    if (decision && call.is_whole) rules_.prefix_rules.push_back(std::move(rule));
  }

  void add_host_executable(const HostCall& call) {
    std::optional<std::string> name = read_program_name(call.arguments[0].value, faults_);
    std::optional<Words> paths = read_program_paths(call.arguments[1].value, name, faults_);
    if (name && paths) {
      rules_.host_executables.push_back({std::move(*name), std::move(*paths), call.outermost});
    } else {
      has_lost_host_executable_ = true;
    }
  }

  void add_network_rule(const HostCall& call) {
    std::optional<std::string> host = read_host(call.arguments[0].value, faults_);
    check_protocol(call.arguments[1].value, faults_);
    const std::optional<RuleDecision> decision =
        read_network_decision(call.arguments[2].value, faults_);
    read_justification(call.arguments[3].value, faults_);
    if (host && decision)
      rules_.network_rules.push_back({std::move(*host), *decision, call.outermost});
  }

  void check_pending_examples(bool knows_host_executables) {
    HostPaths host_paths;
    for (const HostExecutable& executable : rules_.host_executables) {
      Words& paths = host_paths[executable.name] = executable.paths;
      std::sort(paths.begin(), paths.end());
    }
    for (RuleExamples& pending : pending_) {
      if (!knows_host_executables) {
        std::erase_if(pending.examples,
                      [](const RuleExample& example) { return contains(example.words[0], "/"); });
      }
      check_examples(pending, host_paths, faults_);
    }
  }

  RulesFile& rules_;
  RulesFaults& faults_;
  /// They wait for the end of the file, where every `host_executable` is known.
  std::vector<RuleExamples> pending_;
  bool has_lost_host_executable_ = false;
};

Diagnostic not_verified(const Fault& fault) {
  return {.check = "not-verified",
          .span = fault.span,
          .message = fmt::format(
              "policylint does not evaluate {}, so some of this file's rules are unknown",
              fault.message),
          .fix = "write the value out"};
}

}  // namespace

RulesFile read_rules_file(const SourceFile& file, Diagnostics& diagnostics,
                          starlark::Effort& in_all) {
  RulesFile rules{.file = &file};
  if (std::optional<Diagnostic> finding = check_encoding(file)) {
    rules.broken_at = finding->span;
    diagnostics.push_back(std::move(*finding));
    return rules;
  }
  RulesFaults faults;
  const starlark::Faults starlark_faults = RulesReader(rules, faults).run(file, in_all);
  faults.add_starlark(file, starlark_faults);
  for (Diagnostic& finding : faults.take_findings()) {
    if (!rules.broken_at) rules.broken_at = finding.span;
    diagnostics.push_back(std::move(finding));
  }
  for (const Fault& fault : starlark_faults) {
    if (fault.kind != Fault::Kind::Unsupported) continue;
    rules.unverified_at = fault.span;
    diagnostics.push_back(not_verified(fault));
    break;
  }
  return rules;
}

}  // namespace policylint::codex
