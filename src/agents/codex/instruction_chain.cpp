#include "agents/codex/instruction_chain.h"

#include <algorithm>
#include <set>

#include "agents/codex/trust.h"
#include "text/path.h"
#include "text/strings.h"

namespace policylint::codex {
namespace {

constexpr std::size_t kDefaultBudget = 32768;

const SourceFile* user_instructions(Workspace& workspace, Session& session) {
  const Setup& setup = *session.setup;
  if (!setup.loose_instructions.empty()) {
    return workspace.read(setup.loose_instructions, session.diagnostics);
  }
  if (setup.user_folder.empty()) return nullptr;
  for (const char* name : {"AGENTS.override.md", "AGENTS.md"}) {
    const SourceFile* file =
        workspace.read(join_path(setup.user_folder, name), session.diagnostics);
    if (file && !trim(file->text()).empty()) return file;
  }
  return nullptr;
}

void add_project_files(Workspace& workspace, Session& session, InstructionChain& chain) {
  const std::vector<std::string> names = instruction_names(session);
  std::size_t budget = session.trust == Trust::Untrusted ? 0 : instruction_budget(session);
  for (const std::string& folder : folders_down_to(session.root, chain.start_folder)) {
    const auto name = std::find_if(names.begin(), names.end(), [&](const std::string& candidate) {
      return workspace.is_file(join_path(folder, candidate));
    });
    if (name == names.end()) continue;
    const SourceFile* file = workspace.read(join_path(folder, *name), session.diagnostics);
    if (!file) continue;
    const std::size_t loaded =
        trim(file->text()).empty() ? 0 : std::min(budget, file->text().size());
    budget -= loaded;
    chain.files.push_back({file, folder, loaded});
  }
}

/// The folders below the start that have instructions, and no `.codex` on the way to them.
std::set<std::string> folders_with_instructions(const Workspace& workspace,
                                                const Session& session) {
  const std::vector<std::string> names = instruction_names(session);
  const std::vector<std::string>& files = session.setup->project->files;
  const std::string& start = session.start.folder;
  const std::string below = join_path(start, "");
  std::set<std::string> folders;
  for (auto file = std::lower_bound(files.begin(), files.end(), below);
       file != files.end() && file->starts_with(below); ++file) {
    if (!has(names, base_name(*file))) continue;
    const std::vector<std::string> way = folders_down_to(start, std::string(parent_path(*file)));
    const bool is_apart = std::any_of(way.begin() + 1, way.end(), [&](const std::string& folder) {
      return base_name(folder) == ".codex" || has(session.setup->user_folders_kept, folder) ||
             workspace.is_folder(join_path(folder, ".codex"));
    });
    if (way.size() > 1 && !is_apart) folders.insert(way.back());
  }
  return folders;
}

std::string why_skipped(const Session& session, const InstructionFile& loaded) {
  if (loaded.loaded_bytes > 0) return "";
  if (session.trust == Trust::Untrusted) return std::string(kNotTrusted);
  return trim(loaded.file->text()).empty() ? "it is blank" : "the size budget is spent";
}

}  // namespace

std::vector<std::string> instruction_names(const Session& session) {
  std::vector<std::string> names{"AGENTS.override.md", "AGENTS.md"};
  for (const std::string& name : session.config.table["project_doc_fallback_filenames"].strings()) {
    if (!trim(name).empty() && !contains(name, "/")) names.emplace_back(trim(name));
  }
  return names;
}

std::size_t instruction_budget(const Session& session) {
  const Value& budget = session.config.table["project_doc_max_bytes"];
  return budget ? static_cast<std::size_t>(budget.integer) : kDefaultBudget;
}

void load_instructions(Workspace& workspace, Session& session) {
  InstructionChain outer{.start_folder = session.start.folder};
  if (const SourceFile* file = user_instructions(workspace, session)) {
    outer.files.push_back({file, "", file->text().size()});
  }
  session.instructions = {outer};
  if (session.setup->project) {
    for (const std::string& folder : folders_with_instructions(workspace, session)) {
      session.instructions.push_back({folder, outer.files});
    }
    for (InstructionChain& chain : session.instructions)
      add_project_files(workspace, session, chain);
  }
  for (const InstructionFile& loaded : session.instructions.front().files) {
    session.files.push_back({loaded.file,
                             loaded.folder.empty() ? "user instructions" : "project instructions",
                             why_skipped(session, loaded)});
  }
}

}  // namespace policylint::codex
