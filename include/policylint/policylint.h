#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "policylint/error.h"
#include "policylint/file_system.h"
#include "policylint/finding.h"
#include "policylint/request.h"
#include "policylint/results.h"

// policylint as a library. Each function throws `Error` if it cannot do its job.
namespace policylint {

/// Where to look besides the project. Empty paths are not read.
struct Options {
  const FileSystem* file_system = &disk();
  /// Absolute. Relative paths start here, and paths in results are relative to it.
  std::string working_directory;

  /// Stands for `~`. Its trust entries decide whether the project is trusted.
  std::string home;
  /// CODEX_HOME; by default `.codex` in `home`.
  std::string codex_home;
  /// Stands for `/etc`.
  std::string etc;
  /// Stands for `/etc/codex/requirements.toml`.
  std::string requirements;
  /// Overrides the project's trust.
  std::optional<bool> trust;

  /// By default, each agent that has files.
  std::string agent;
  /// By default, the release that is modelled.
  std::string codex_version;
  /// A check covers every start folder, and every profile and platform that this leaves open.
  Context context;
  /// From 0 to 5. Root instructions that score less get a warning, in place of the note below 2.5.
  std::optional<double> min_completeness;

  /// Used in place of each project's own `.policylint.toml`. The options above win over either.
  std::string config;
  /// A file with the text that `baseline` gave. The findings in it are left out.
  std::string baseline;
  /// "YYYY-MM-DD", by which exceptions expire. By default, the clock's date in UTC.
  std::string today;
};

/// Checks folders or files.
Report check(const std::vector<std::string>& paths, const Options& options);

/// The text of a baseline that accepts all that `check` finds, but for the enforced checks.
std::string baseline(const std::vector<std::string>& paths, const Options& options);

/// What happens to each request, in the order asked.
std::vector<Answer> query(const std::vector<Request>& requests, const Options& options);

/// The policy in force, for each agent.
std::vector<Effective> effective(const Options& options);

/// The values of `Context::cwd` that select each policy at or below a path: the folder itself,
/// those with policy files of their own, and copies of a user's or a system's files.
std::vector<std::string> policy_places(const std::string& path, const Options& options);

/// Every check, by id.
std::vector<CheckInfo> checks();

/// The git checkout around the working directory; empty if there is none.
std::string repository_root(const Options& options);

/// policylint's own version, and the agents' releases that it models, such as "Codex 0.177.3".
std::string_view version();
std::vector<std::string> modelled_agents();

}  // namespace policylint
