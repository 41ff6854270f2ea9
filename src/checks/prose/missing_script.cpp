#include <fmt/core.h>

#include <map>
#include <set>

#include "checks/grouping.h"
#include "checks/prose/checks.h"
#include "graph/programs.h"
#include "instructions/manifests.h"
#include "text/path.h"
#include "text/strings.h"

namespace policylint {
namespace {

/// A larger manifest is generated, and counts as unknown.
constexpr std::size_t kLargestManifest = 1 << 20;

struct Absence {
  /// "`a.sh` does not exist".
  std::string problem;
  std::optional<std::string> nearest;
};

/// Looks for what one file's commands run. They may be meant for its own folder or any above it.
class ScriptFinder {
 public:
  ScriptFinder(const Subject& subject, const std::string& folder)
      : workspace_(subject.workspace), catalog_(subject.catalog) {
    const std::string& root = subject.graph.places.project_on_disk;
    folders_.push_back(folder);
    while (folders_.back() != root && is_within(folders_.back(), root)) {
      folders_.emplace_back(parent_path(folders_.back()));
    }
  }

  std::optional<Absence> find_absence(const Words& command) {
    if (const std::optional<TaskCall> call = task_called_by(command))
      return find_absent_task(*call);
    const FilesRun run = files_run_by(command, catalog_);
    if (run.are_task_files || run.paths.empty() || !is_checked_in_script(run.paths[0]))
      return std::nullopt;
    const auto may_hold = [&](const std::string& folder) {
      const std::string path = absolute_path(folder, run.paths[0]);
      return !is_within(path, folders_.back()) || !workspace_.escaping_link(path).empty() ||
             workspace_.exists(path);
    };
    if (std::any_of(folders_.begin(), folders_.end(), may_hold)) return std::nullopt;
    return Absence{fmt::format("{} does not exist", code(run.paths[0]))};
  }

 private:
  std::optional<Absence> find_absent_task(const TaskCall& call) {
    std::optional<Absence> absence;
    for (const std::string& folder : folders_) {
      const std::string path = manifest_in(folder, call);
      if (!workspace_.escaping_link(path).empty()) return std::nullopt;
      if (!workspace_.is_file(path)) continue;
      const std::optional<Words>& tasks = tasks_at(path);
      if (!tasks || std::binary_search(tasks->begin(), tasks->end(), call.task))
        return std::nullopt;
      if (absence) continue;
      absence = {fmt::format("{} defines no {}", workspace_.show(path), code(call.task)),
                 nearest_name(call.task, *tasks)};
    }
    return absence;
  }

  std::string manifest_in(const std::string& folder, const TaskCall& call) const {
    std::string path;
    for (const std::string& name : call.manifests) {
      path = join_path(folder, name);
      if (!workspace_.escaping_link(path).empty() || workspace_.is_file(path)) break;
    }
    return path;
  }

  const std::optional<Words>& tasks_at(const std::string& path) {
    const auto [entry, is_new] = tasks_.try_emplace(path);
    if (is_new) {
      const SourceFile file(path, workspace_.show(path),
                            workspace_.file_system().read(path, kLargestManifest));
      if (file.text().size() < kLargestManifest) entry->second = tasks_in(file);
    }
    return entry->second;
  }

  const Workspace& workspace_;
  const Catalog& catalog_;
  std::vector<std::string> folders_;
  std::map<std::string, std::optional<Words>> tasks_;
};

}  // namespace

void check_missing_script(const Subject& subject, Chains chains) {
  Grouping grouping;
  for (const InstructionFile* file : files_of(chains)) {
    // The user's own file speaks for projects that are not in sight.
    if (file->folder.empty()) continue;
    ScriptFinder finder(subject, file->folder);
    std::set<std::string> written;
    for (const Directive& order : file->directives->items) {
      if (order.strength == Strength::Require && order.target.kind == RequestKind::Write)
        written.insert(absolute_path(file->folder, order.target.text));
      if (!order.is_owed() || order.target.kind != RequestKind::Run || !order.alternatives.empty())
        continue;
      const std::optional<Absence> absence = finder.find_absence(order.target.words);
      // The agent may have been told to write the script first.
      const auto is_written = [&](const std::string& word) {
        return written.contains(absolute_path(file->folder, word));
      };
      if (!absence || std::any_of(order.target.words.begin(), order.target.words.end(), is_written))
        continue;
      grouping.add_by_file(
          {.check = "missing-script",
           .span = order.target.span,
           .message = fmt::format("the agent is told to run this, but {}", absence->problem),
           .label = "will fail",
           .fix = absence->nearest ? fmt::format("did you mean {}?", code(*absence->nearest))
                                   : "add it, or name the one that took its place"});
    }
  }
  grouping.report_to(subject.diagnostics);
}

}  // namespace policylint
