#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "api/fleet/roll_out.h"
#include "api/survey.h"
#include "api/triage.h"
#include "policylint/fleet.h"
#include "text/overlay.h"
#include "text/path.h"

namespace policylint {
namespace {

/// Enough for HOST/GROUP/SUBGROUP/NAME.
constexpr int kDeepestCheckout = 5;

bool is_bare_repository(const Workspace& workspace, const std::string& folder) {
  return workspace.is_file(folder + "/HEAD") && workspace.is_folder(folder + "/objects") &&
         workspace.is_folder(folder + "/refs");
}

/// Gives whether there is a checkout at or below `path`. `name` is how the user would spell it.
bool add_repositories(const Workspace& workspace, const std::string& path, const std::string& name,
                      int depth, std::vector<std::string>& found) {
  const std::size_t first = found.size();
  bool holds_checkout = false;
  try {
    const bool is_checkout =
        workspace.exists(path + "/.git") || is_bare_repository(workspace, path);
    if (is_checkout || depth == kDeepestCheckout) {
      found.push_back(name);
      return is_checkout;
    }
    for (const auto& [entry, kind] : workspace.file_system().list(path)) {
      const std::string inner = join_path(path, entry);
      const bool is_linked = kind == FileSystem::Kind::Symlink && workspace.exists(inner + "/.git");
      const bool is_folder = kind == FileSystem::Kind::Folder || is_linked;
      // A hidden folder holds its parent's policy, unless it is a checkout such as `.github`.
      if (!is_folder || (entry.starts_with('.') && !workspace.exists(inner + "/.git"))) continue;
      const std::string shown = name == "." ? entry : join_path(name, entry);
      holds_checkout =
          add_repositories(workspace, inner, shown, depth + 1, found) || holds_checkout;
    }
  } catch (const Error&) {
    // Its audit fails in the same way, and says so.
    holds_checkout = false;
  }
  if (holds_checkout) return true;
  found.resize(first);
  found.push_back(name);
  return false;
}

/// The findings with no exception applied, and with blank settings in place of the project's.
Audit::Counts count_unfiltered(const std::string& repository, Options options,
                               const std::string& settings) {
  Overlay files(*options.file_system);
  files.put(settings, "version = 1\n");
  options.file_system = &files;
  Run run(options);
  Audit::Counts counts;
  for (auto& [root, project] : survey(run, {repository})) {
    const Settings& blank = *project.settings;
    std::erase_if(project.diagnostics, [&](const Diagnostic& found) {
      return !blank.reports(found.check) || (found.span && blank.excludes(found.span.file->path()));
    });
    soften_covered(project.diagnostics, blank);
    for (const Diagnostic& found : project.diagnostics) {
      const auto set = blank.severities.find(found.check);
      ++counts[std::string(found.check)]
              [set == blank.severities.end() ? severity_of(found) : set->second];
    }
  }
  return counts;
}

/// A finding that is reported as graver than it would be is not hidden; a milder one is.
Audit::Counts count_hidden(const Audit::Counts& all, Audit::Counts shown) {
  Audit::Counts hidden;
  for (auto [check, counts] : all) {
    int spare = 0;
    for (const Severity severity : {Severity::Error, Severity::Warning, Severity::Note}) {
      spare += shown[check][severity] - counts[severity];
      if (spare < 0) hidden[check][severity] = -std::exchange(spare, 0);
    }
  }
  return hidden;
}

}  // namespace

std::vector<std::string> repositories_in(const std::string& folder, const Options& options) {
  const Workspace workspace(*options.file_system, options.working_directory);
  std::string name = folder;
  while (name.size() > 1 && name.ends_with('/')) name.pop_back();
  std::vector<std::string> found;
  add_repositories(workspace, absolute_path(options.working_directory, folder), name, 0, found);
  return found;
}

Audit audit(const std::string& repository, const Options& options,
            const std::string& old_requirements) {
  Run run(options);
  const std::string path = run.existing_path(repository);
  if (!run.workspace.is_folder(path)) throw Error(fmt::format("{} is not a folder", repository));
  if (is_bare_repository(run.workspace, path)) {
    throw Error("a bare repository has no files to check; clone it");
  }
  const Report report = report_of(run, {repository});
  Audit result{.agents = {run.agents_with_files.begin(), run.agents_with_files.end()},
               .files = report.files.size()};
  for (const Finding& finding : report.findings) ++result.findings[finding.check][finding.severity];

  const std::string settings = join_path(run.settings_for(path).root, kSettingsName);
  if (report.excused > 0 || (options.config.empty() && run.workspace.exists(settings))) {
    result.hidden = count_hidden(count_unfiltered(repository, options, settings), result.findings);
  }
  if (!options.requirements.empty()) {
    Options before = options;
    before.requirements = old_requirements;
    result.impacts = impacts_of_roll_out(repository, before, options);
  }
  return result;
}

}  // namespace policylint
