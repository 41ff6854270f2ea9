#pragma once

#include <deque>
#include <map>
#include <string>

#include "agents/codex/discovery/discovery.h"
#include "agents/codex/loader.h"
#include "policylint/policylint.h"
#include "settings/settings.h"
#include "text/locate.h"

namespace policylint {

/// What one call of the API reads, and everything that its sessions point into.
class Run {
 public:
  explicit Run(const Options& options);
  Run(const Run&) = delete;

  /// The absolute path of what an option or argument names. Throws `Error` if nothing is there.
  std::string existing_path(const std::string& path) const;

  /// A name for a file that is the same on every machine: from `base`, `~` or `/etc`.
  std::string portable_name(const std::string& path, const std::string& base) const;

  /// The settings of the project around a folder or file, less what the options override.
  const Settings& settings_for(const std::string& path);

  /// The policies of the project around a folder or file.
  const codex::Discovery& discover(const std::string& path);
  const codex::Setup& setup_for_file(const std::string& path, codex::FileKind kind);

  /// The one session that the options' context selects.
  codex::Session selected_session();

  /// Knows the secrets of every file read so far.
  Locator locator() const;

  const Options& options;
  Workspace workspace;
  codex::Loader loader{workspace};

 private:
  codex::Setup machine_setup() const;
  codex::Setup machine_with(const Settings& settings) const;
  std::string root_around(const std::string& path) const;

  codex::Setup machine_;
  /// By root.
  std::map<std::string, Settings> settings_;
  std::deque<Project> projects_;
  std::deque<codex::Discovery> discoveries_;
  std::deque<codex::Setup> lone_setups_;
};

}  // namespace policylint
