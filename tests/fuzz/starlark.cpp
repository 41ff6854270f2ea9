// The input is a `.rules` file, which is parsed and run.
#include "agents/codex/rules/rules_file.h"
#include "fuzz/target.h"

namespace policylint::fuzz {

void try_input(std::string_view input) {
  const SourceFile file("/project/a.rules", "a.rules", std::string(input));
  Diagnostics diagnostics;
  starlark::Effort effort;
  const codex::RulesFile rules = codex::read_rules_file(file, diagnostics, effort);
  require(!diagnostics.empty() || (!rules.broken_at && !rules.unverified_at),
          "a file that is broken or not understood gets a finding");
  for (const Diagnostic& diagnostic : diagnostics) {
    require(diagnostic.span && !diagnostic.message.empty(), "a fault has a place and a message");
    require_inside(diagnostic.span, file);
    for (const Remark& remark : diagnostic.related) require_inside(remark.span, file);
  }
  for (const codex::PrefixRule& rule : rules.prefix_rules) {
    require_inside(rule.span, file);
    require_inside(rule.decision_span, file);
    require(!rule.pattern.empty(), "a pattern has a word");
    for (const auto& word : rule.pattern) require(!word.empty(), "a word has an alternative");
  }
}

}  // namespace policylint::fuzz
