#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "graph/catalog.h"
#include "graph/command_policy.h"

// What commands do, by the catalog. Checks pass `Subject::catalog`, which has a project's
// additions.
namespace policylint {

/// The catalog's entry for a program, however it is spelled; absent if it has none.
Data program_facts(std::string_view program, const Catalog& catalog);

inline bool is_option(std::string_view word) { return word.size() > 1 && word[0] == '-'; }

/// Harmless commands that begin with `start` and show that it runs code of the caller's choice.
std::vector<Words> ways_to_run_anything(const Words& start, const Catalog& catalog);

/// What a command cannot do its work without.
struct Needs {
  bool network = false;
  /// It writes in the checkout's `.git`.
  bool git_folder = false;
};
Needs needs_of(std::span<const std::string> command, const Catalog& catalog);

/// The files whose content `command` runs: itself, its script, or the task files it may read.
struct FilesRun {
  std::vector<std::string> paths;
  /// They are not named in the command, so they count only where they exist.
  bool are_task_files = false;
};
FilesRun files_run_by(std::span<const std::string> command, const Catalog& catalog);

}  // namespace policylint
