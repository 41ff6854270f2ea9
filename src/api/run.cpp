#include "api/run.h"

#include <fmt/core.h>

#include <algorithm>

#include "agents/codex/release.h"
#include "text/date.h"
#include "text/path.h"
#include "text/strings.h"

namespace policylint {
namespace {

std::string real_working_directory(const Options& options) {
  const auto real = options.file_system->real_path(options.working_directory);
  if (!real || !options.working_directory.starts_with('/')) {
    throw Error("the working directory must be the absolute path of a folder");
  }
  return *real;
}

std::vector<std::unique_ptr<Agent>> select(std::vector<std::unique_ptr<Agent>> agents,
                                           const std::string& wanted) {
  if (wanted.empty()) return agents;
  std::vector<std::string> known;
  known.reserve(agents.size());
  for (const auto& agent : agents) known.emplace_back(agent->id());
  std::erase_if(agents, [&](const auto& agent) { return agent->id() != wanted; });
  if (!agents.empty()) return agents;
  throw Error(fmt::format("{} is not an agent; use one of: {}", code(wanted), join(known, ", ")));
}

/// The folder that a policy file or folder speaks for: the one that holds its `.codex` or the like.
std::string governed_folder(const std::string& folder) {
  std::size_t inside = 0;
  for (const Data name : embedded("checks/catalogs/folders.yaml")["agents"]) {
    const std::size_t found = (folder + "/").rfind(fmt::format("/{}/", name.text()));
    if (found != std::string::npos) inside = std::max({inside, found, std::size_t{1}});
  }
  return inside == 0 ? folder : folder.substr(0, inside);
}

}  // namespace

Run::Run(const Options& options)
    : options(options),
      workspace(*options.file_system, real_working_directory(options)),
      agents(select(make_agents(workspace, documents), options.agent)),
      machine_(machine_of_options()) {
  if (!is_one_of(options.context.platform, {"", "linux", "macos"})) {
    throw Error("the platform must be `linux` or `macos`");
  }
  if (!options.today.empty() && !is_date(options.today)) {
    throw Error(fmt::format("{} is not a date of the form YYYY-MM-DD", code(options.today)));
  }
}

std::string Run::existing_path(const std::string& path) const {
  const std::string absolute =
      path.starts_with('/') ? path : join_path(workspace.working_directory(), path);
  const FileSystem& files = workspace.file_system();
  // A file keeps its own name: a symlink is a policy file by where it lies, not by its target.
  const bool keeps_name =
      files.kind(absolute) == FileSystem::Kind::Symlink && !workspace.is_folder(absolute);
  const auto real = files.real_path(keeps_name ? std::string(parent_path(absolute)) : absolute);
  if (!real) throw Error(fmt::format("{}: no such file or folder", path));
  return keeps_name ? join_path(*real, base_name(absolute)) : *real;
}

Machine Run::machine_of_options() const {
  const auto folder = [&](const std::string& path) {
    std::string real = path.empty() ? "" : existing_path(path);
    if (real.empty() || workspace.is_folder(real)) return real;
    throw Error(fmt::format("{} is not a folder", path));
  };
  Machine machine{.home = folder(options.home), .etc = folder(options.etc), .trust = options.trust};
  if (!machine.home.empty()) machine.codex_home = folder(options.codex_home);
  if (!options.requirements.empty()) {
    machine.requirements = existing_path(options.requirements);
    if (!workspace.is_file(machine.requirements)) {
      throw Error(fmt::format("{} is not a file", options.requirements));
    }
  }
  if (const std::string& version = options.codex_version;
      !version.empty() && !codex::parse_release(version)) {
    throw Error(fmt::format("{} is not a Codex version, such as 0.160.0", code(version)));
  }
  return machine;
}

Machine Run::machine_with(const Settings& settings) const {
  Machine machine = machine_;
  machine.catalog = &settings.catalog;
  if (!settings.requirements.empty()) machine.requirements = settings.requirements;
  machine.codex_version = settings.codex_version;
  return machine;
}

std::string Run::portable_name(const std::string& path, const std::string& base) const {
  if (is_within(path, base)) return relative_path(path, base);
  if (path == machine_.requirements) return "/etc/codex/requirements.toml";
  for (const auto& [folder, name] : {std::pair{&machine_.codex_home, "~/.codex"},
                                     {&machine_.etc, "/etc"},
                                     {&machine_.home, "~"}}) {
    if (!folder->empty() && is_within(path, *folder)) {
      return join_path(name, relative_path(path, *folder));
    }
  }
  return std::string(base_name(path));
}

const Settings& Run::settings_for(const std::string& path) {
  const std::string root = root_around(path);
  if (const auto known = settings_.find(root); known != settings_.end()) return known->second;
  Settings settings =
      read_settings(workspace, root, options.config.empty() ? "" : existing_path(options.config));
  if (!machine_.requirements.empty() ||
      (!machine_.etc.empty() && workspace.exists(machine_.etc + "/codex/requirements.toml"))) {
    settings.requirements.clear();
  }
  if (!options.codex_version.empty()) settings.codex_version = options.codex_version;
  if (options.min_completeness) settings.min_completeness = options.min_completeness;
  return settings_.emplace(root, std::move(settings)).first->second;
}

std::string Run::root_around(const std::string& path) const {
  const std::string folder = workspace.is_folder(path) ? path : std::string(parent_path(path));
  const std::string checkout = enclosing_checkout(workspace, folder);
  std::string governed = governed_folder(folder);
  if (governed.size() < checkout.size()) governed = folder;
  return project_root(workspace, governed);
}

const Discovery& Run::discover(const std::string& path) {
  return discover(path, settings_for(path));
}

const Discovery& Run::discover(const std::string& path, const Settings& settings) {
  workspace.confine_to(settings.root);
  Discovery& found =
      discoveries_.emplace_back(Discovery{search_project(workspace, settings.root, path)});
  for (const auto& agent : agents) {
    found.agents.emplace_back(agent.get(), agent->discover(found.project, machine_with(settings)));
  }
  return found;
}

std::optional<Scenario> Run::scenario_for_file(const std::string& path) {
  // Codex is asked last, since it goes by content where the others go by name.
  for (auto agent = agents.rbegin(); agent != agents.rend(); ++agent) {
    auto installation = (*agent)->alone(path, machine_with(settings_for(path)));
    if (!installation) continue;
    lone_installations_.push_back(std::move(*installation));
    return Scenario{agent->get(), &lone_installations_.back(), {path}};
  }
  return std::nullopt;
}

std::vector<Scenario> Run::selected_scenarios() {
  const std::string start = existing_path(options.context.cwd.empty() ? "." : options.context.cwd);
  std::vector<Scenario> in_project;
  std::vector<Scenario> kept;
  for (const auto& [agent, finds] : discover(start).agents) {
    if (!finds.project.start_folders.empty() || agents.size() == 1) {
      in_project.push_back({agent, &finds.project, {start}});
    }
    const auto is_start = [&](const Installation& each) { return each.handle == start; };
    const auto copy = std::find_if(finds.kept.rbegin(), finds.kept.rend(), is_start);
    if (copy != finds.kept.rend()) kept.push_back({agent, &*copy, {start}});
  }
  if (!kept.empty()) return kept;
  if (workspace.is_folder(start)) return in_project;
  if (const auto alone = scenario_for_file(start)) return {*alone};
  throw Error(fmt::format("{} is neither a folder nor a policy file", options.context.cwd));
}

std::vector<std::unique_ptr<Policy>> Run::selected_policies() {
  std::vector<std::unique_ptr<Policy>> policies;
  for (Scenario scenario : selected_scenarios()) {
    scenario.start.profile = options.context.profile;
    scenario.start.macos = options.context.platform == "macos";
    policies.push_back(scenario.load());
  }
  const auto is_bare = [](const std::unique_ptr<Policy>& policy) {
    return policy->files.empty() && policy->graph.unknown.empty();
  };
  if (std::all_of(policies.begin(), policies.end(), is_bare)) {
    policies.resize(1);
  } else {
    std::erase_if(policies, is_bare);
  }
  return policies;
}

Locator Run::locator() const {
  Locator locator;
  for (const auto& [path, file] : workspace.files()) locator.learn(file);
  return locator;
}

std::vector<Scenario> scenarios_of(Agent& agent, const Installation& installation,
                                   const std::string& profile) {
  std::vector<std::string> profiles{profile};
  if (profile.empty()) {
    profiles.insert(profiles.end(), installation.profiles.begin(), installation.profiles.end());
  }
  std::vector<Scenario> scenarios;
  for (const std::string& name : profiles) {
    for (const std::string& folder : installation.start_folders) {
      scenarios.push_back({&agent, &installation, {folder, name}});
    }
  }
  return scenarios;
}

}  // namespace policylint
