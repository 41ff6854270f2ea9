#include "agents/codex/stray_files.h"
#include "api/abilities.h"
#include "api/run.h"
#include "api/settings.h"

namespace policylint {
namespace {

std::vector<Effective::Directive> directives_in(const InstructionChain& chain, Locator& locator) {
  std::vector<Effective::Directive> rows;
  for (const InstructionFile& loaded : chain.files) {
    for (const Directive& directive : loaded.directives->items) {
      // Taken alone, one of several orders to choose from does not always hold either.
      const bool conditional = directive.conditional || !directive.exceptions.empty() ||
                               (!directive.alternatives.empty() && !directive.exclusive);
      for (const Target* target : directive.targets()) {
        rows.push_back({locator.locate(target->span, ""), std::string(name(directive.strength)),
                        target->kind, locator.mask(target->text), conditional});
      }
    }
  }
  return rows;
}

}  // namespace

std::vector<Effective> effective(const Options& options) {
  Run run(options);
  const codex::Session session = run.selected_session();
  Diagnostics strays;
  for (const codex::ConfigFolder& folder : session.folders) {
    codex::report_strays_in(run.workspace, folder, strays);
  }
  Locator locator = run.locator();

  Effective result{.agent = "codex"};
  for (const auto& [span, message] : session.graph.unknown) {
    result.refusals.push_back(locator.locate(span, message));
  }
  for (const auto& [file, role, skipped] : session.files) {
    result.files.push_back({file->name(), role, skipped});
  }
  for (const Diagnostic& stray : strays) {
    result.files.push_back({stray.span.file->name(), "misplaced", stray.message});
  }
  result.settings = settings_in_force(session, locator);
  if (session.graph.unknown.empty()) result.abilities = abilities_of(session.graph, locator);
  result.directives = directives_in(session.instructions.front(), locator);
  return {result};
}

}  // namespace policylint
