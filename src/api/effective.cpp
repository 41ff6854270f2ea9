#include "agents/codex/discovery/stray_files.h"
#include "agents/codex/instructions/instruction_score.h"
#include "agents/codex/instructions/unread_instructions.h"
#include "api/abilities.h"
#include "api/overrides.h"
#include "api/run.h"
#include "api/settings.h"
#include "text/path.h"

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

/// Those below the start folder, and those that Codex never reads.
std::vector<Effective::File> skipped_instructions(Run& run, const codex::Session& session) {
  std::vector<Effective::File> files;
  for (const InstructionChain& chain : std::span(session.instructions).subspan(1)) {
    if (chain.files.empty() || chain.files.back().folder != chain.start_folder) continue;
    files.push_back(
        {chain.files.back().file->name(), "project instructions", std::string(codex::kBelowStart)});
  }
  for (const auto& unread :
       codex::unread_instructions(run.workspace, session, run.loader.documents())) {
    files.push_back({unread.span.file->name(), "instructions", unread.reason});
  }
  return files;
}

std::optional<Completeness> root_completeness(Run& run, const codex::Session& session) {
  const InstructionFile* root = codex::root_instructions(session);
  if (!root || session.trust == codex::Trust::Untrusted) return std::nullopt;
  return codex::completeness_of(*root, session, run.workspace, run.loader.documents());
}

std::vector<Effective::Principle> principles_of(const Completeness& completeness,
                                                Locator& locator) {
  std::vector<Effective::Principle> rows;
  for (const Completeness::Principle& principle : completeness.principles()) {
    Effective::Principle row{std::string(principle.name), principle.score()};
    for (const auto& [asks_for, earned_by] : principle.halves) {
      if (earned_by) {
        row.earned_by.push_back(locator.locate(earned_by, "says " + std::string(asks_for)));
      } else {
        row.missing.emplace_back(asks_for);
      }
    }
    rows.push_back(std::move(row));
  }
  return rows;
}

}  // namespace

std::vector<std::string> policy_places(const std::string& path, const Options& options) {
  Run run(options);
  const std::string top = run.existing_path(path);
  const codex::Discovery& found = run.discover(top);
  std::vector<std::string> places{
      run.workspace.show(run.workspace.is_folder(top) ? top : std::string(parent_path(top)))};
  for (const std::string& folder : found.start_folders) {
    if (folder != top && is_within(folder, top)) places.push_back(run.workspace.show(folder));
  }
  for (const codex::Setup& kept : found.kept) {
    if (is_within(top, kept.handle)) return {run.workspace.show(kept.handle)};
    if (is_within(kept.handle, top)) places.push_back(run.workspace.show(kept.handle));
  }
  return places;
}

std::vector<Effective> effective(const Options& options) {
  Run run(options);
  const codex::Session session = run.selected_session();
  Diagnostics strays;
  for (const codex::ConfigFolder& folder : session.folders) {
    codex::report_strays_in(run.workspace, folder, strays);
  }
  const std::vector<Effective::File> skipped_files = skipped_instructions(run, session);
  const std::optional<Completeness> completeness = root_completeness(run, session);
  Locator locator = run.locator();

  Effective result{.agent = "codex"};
  for (const auto& [span, message] : session.graph.unknown) {
    result.refusals.push_back(locator.locate(span, message));
  }
  for (const auto& [file, role, skipped] : session.files) {
    result.files.push_back({file->name(), role, skipped});
  }
  result.files.insert(result.files.end(), skipped_files.begin(), skipped_files.end());
  for (const Diagnostic& stray : strays) {
    result.files.push_back({stray.span.file->name(), "misplaced", stray.message});
  }
  result.settings = settings_in_force(session, locator);
  if (session.graph.unknown.empty()) result.abilities = abilities_of(session.graph, locator);
  result.overrides = overrides_in(session.graph, locator);
  result.directives = directives_in(session.instructions.front(), locator);
  if (completeness) result.completeness = principles_of(*completeness, locator);
  return {result};
}

}  // namespace policylint
