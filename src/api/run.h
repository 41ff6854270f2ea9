#pragma once

#include <deque>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "agents/agent.h"
#include "policylint/policylint.h"
#include "settings/settings.h"
#include "text/locate.h"

namespace policylint {

/// One way in which an agent can be started.
struct Scenario {
  Agent* agent = nullptr;
  const Installation* installation = nullptr;
  Start start;

  std::unique_ptr<Policy> load() const { return agent->load(*installation, start); }
};

/// A project, and the files of each agent that the options select.
struct Discovery {
  Project project;
  std::vector<std::pair<Agent*, Finds>> agents;
};

/// What one call of the API reads, and everything that its policies point into.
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
  const Discovery& discover(const std::string& path);
  /// The same under other settings than the project's own.
  const Discovery& discover(const std::string& path, const Settings& settings);
  /// A file that is checked alone; nothing if no agent would read it.
  std::optional<Scenario> scenario_for_file(const std::string& path);

  /// What the options' context selects: a policy for each agent that has files, else for the first.
  std::vector<std::unique_ptr<Policy>> selected_policies();

  /// Knows the secrets of every file read so far.
  Locator locator() const;

  const Options& options;
  Workspace workspace;
  Documents documents;
  /// Those that the options select.
  std::vector<std::unique_ptr<Agent>> agents;
  /// The ids of those that have loaded a file for a check.
  std::set<std::string> agents_with_files;

 private:
  Machine machine_of_options() const;
  Machine machine_with(const Settings& settings) const;
  std::vector<Scenario> selected_scenarios();
  std::string root_around(const std::string& path) const;

  Machine machine_;
  /// By root.
  std::map<std::string, Settings> settings_;
  std::deque<Discovery> discoveries_;
  std::deque<Installation> lone_installations_;
};

/// Each start folder with each profile, or only with `profile` if one is given. On Linux.
std::vector<Scenario> scenarios_of(Agent& agent, const Installation& installation,
                                   const std::string& profile = "");

}  // namespace policylint
