#include "agents/codex/instructions/instruction_score.h"

#include <algorithm>

#include "instructions/language.h"
#include "text/path.h"
#include "text/strings.h"

namespace policylint::codex {
namespace {

/// A model follows a pointer or two, not a whole manual.
constexpr std::size_t kMostFiles = 12;
/// A file this short is there only to point.
constexpr std::size_t kLongestPointer = 600;

const SourceFile* target_of(const Reference& reference, const InstructionFile& from,
                            const Project& project, Workspace& workspace) {
  if (!is_markdown_name(reference.path)) return nullptr;
  for (const std::string& path : places_meant(reference, from, project)) {
    // Codex does not load it, so one that is out of reach leaves nothing unverified.
    Diagnostics ignored;
    if (!is_within(path, project.root)) continue;
    if (const SourceFile* file = workspace.read(path, ignored)) return file;
  }
  return nullptr;
}

/// `root`, what it sends the model to read, and what any mere pointer among those points to.
std::vector<InstructionFile> with_files_pointed_to(const InstructionFile& root,
                                                   const Project& project, Workspace& workspace,
                                                   Documents& documents) {
  std::vector<InstructionFile> files{root};
  for (std::size_t index = 0; index < files.size(); ++index) {
    const InstructionFile from = files[index];
    const bool is_pointer = from.file->text().size() <= kLongestPointer;
    if (index > 0 && !is_pointer) continue;
    for (const Reference& reference : documents.references(*from.file)) {
      if (files.size() == kMostFiles || reference.span.begin >= from.loaded_bytes) break;
      if (!is_pointer && !reference.to_be_read) continue;
      const SourceFile* file = target_of(reference, from, project, workspace);
      const auto is_it = [&](const InstructionFile& known) { return known.file == file; };
      if (!file || std::any_of(files.begin(), files.end(), is_it)) continue;
      files.push_back({file, std::string(parent_path(file->path())), file->text().size()});
    }
  }
  return files;
}

}  // namespace

const InstructionFile* root_instructions(const Session& session) {
  for (const InstructionFile& loaded : session.instructions.front().files) {
    if (!loaded.folder.empty()) return loaded.folder == session.root ? &loaded : nullptr;
  }
  return nullptr;
}

std::optional<Completeness> completeness_of(const InstructionFile& root, const Session& session,
                                            Workspace& workspace, Documents& documents) {
  if (!documents.directives(*root.file).language_known) return std::nullopt;
  Completeness completeness;
  bool read_all = true;
  for (const InstructionFile& part :
       with_files_pointed_to(root, *session.setup->project, workspace, documents)) {
    const Block& tree = documents.tree(*part.file);
    if (part.file == root.file || is_language_known(tree)) {
      completeness.read(tree, part.loaded_bytes);
    } else {
      read_all = false;
    }
  }
  // What is missing may be in the file that could not be read.
  if (!read_all && completeness.score() < Completeness::kThreshold) return std::nullopt;
  return completeness;
}

std::vector<std::string> places_meant(const Reference& reference, const InstructionFile& from,
                                      const Project& project) {
  std::vector<std::string> places;
  // A symlinked file has two folders. On a forge, a leading slash means the root.
  for (const std::string_view base : {std::string_view(from.folder), parent_path(from.file->path()),
                                      std::string_view(project.root)}) {
    std::string place = absolute_path(base, "./" + reference.path);
    if (!has(places, place)) places.push_back(std::move(place));
  }
  return places;
}

}  // namespace policylint::codex
