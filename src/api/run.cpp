#include "api/run.h"

#include <fmt/core.h>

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

codex::Release release_of(const std::string& version) {
  if (version.empty()) return codex::modelled_release();
  const auto release = codex::parse_release(version);
  if (!release)
    throw Error(fmt::format("{} is not a Codex version, such as 0.160.0", code(version)));
  return *release;
}

/// The folder that a policy file or folder speaks for: the one that holds its `.codex`.
std::string governed_folder(const std::string& folder) {
  const std::size_t inside = (folder + "/").rfind("/.codex/");
  return inside == std::string::npos ? folder : folder.substr(0, std::max<std::size_t>(inside, 1));
}

}  // namespace

Run::Run(const Options& options)
    : options(options),
      workspace(*options.file_system, real_working_directory(options)),
      machine_(machine_setup()) {
  if (!is_one_of(options.agent, {"", "codex"})) {
    throw Error(fmt::format("this version models only Codex, not {}", code(options.agent)));
  }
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

codex::Setup Run::machine_setup() const {
  const auto folder = [&](const std::string& path) {
    std::string real = existing_path(path);
    if (!workspace.is_folder(real)) throw Error(fmt::format("{} is not a folder", path));
    return real;
  };
  codex::Setup setup{.trust = options.trust, .release = release_of(options.codex_version)};
  if (!options.home.empty()) {
    setup.home = folder(options.home);
    setup.user_folder =
        options.codex_home.empty() ? join_path(setup.home, ".codex") : folder(options.codex_home);
    setup.user_config = join_path(setup.user_folder, "config.toml");
  }
  if (!options.etc.empty()) {
    setup.system_folder = join_path(folder(options.etc), "codex");
    setup.managed_config = join_path(setup.system_folder, "managed_config.toml");
    setup.requirements = join_path(setup.system_folder, "requirements.toml");
  }
  if (!options.requirements.empty()) {
    setup.requirements = existing_path(options.requirements);
    if (!workspace.is_file(setup.requirements)) {
      throw Error(fmt::format("{} is not a file", options.requirements));
    }
  }
  return setup;
}

codex::Setup Run::machine_with(const Settings& settings) const {
  codex::Setup setup = machine_;
  setup.catalog = &settings.catalog;
  if (!settings.requirements.empty()) setup.requirements = settings.requirements;
  if (!settings.codex_version.empty()) setup.release = release_of(settings.codex_version);
  return setup;
}

std::string Run::portable_name(const std::string& path, const std::string& base) const {
  if (is_within(path, base)) return relative_path(path, base);
  if (path == machine_.requirements) return "/etc/codex/requirements.toml";
  for (const auto& [folder, name] : {std::pair{&machine_.user_folder, "~/.codex"},
                                     {&machine_.system_folder, "/etc/codex"},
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
  if (!machine_.requirements.empty() && workspace.exists(machine_.requirements)) {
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

const codex::Discovery& Run::discover(const std::string& path) {
  const Settings& settings = settings_for(path);
  workspace.confine_to(settings.root);
  projects_.push_back(search_project(workspace, settings.root, path));
  return discoveries_.emplace_back(
      codex::discover(workspace, projects_.back(), machine_with(settings)));
}

const codex::Setup& Run::setup_for_file(const std::string& path, codex::FileKind kind) {
  return lone_setups_.emplace_back(
      codex::setup_for_file(path, kind, machine_with(settings_for(path))));
}

codex::Session Run::selected_session() {
  const Context& context = options.context;
  const std::string start = existing_path(context.cwd.empty() ? "." : context.cwd);
  const codex::Discovery& found = discover(start);
  const codex::Setup* setup = &found.project;
  for (const codex::Setup& kept : found.kept) {
    if (kept.handle == start) setup = &kept;
  }
  if (setup->project && !workspace.is_folder(start)) {
    const codex::FileKind kind = codex::recognise(workspace, start, true);
    if (kind == codex::FileKind::Other) {
      throw Error(fmt::format("{} is neither a folder nor a policy file", context.cwd));
    }
    setup = &setup_for_file(start, kind);
  }
  return loader.load(*setup, {start, context.profile, context.platform == "macos"});
}

Locator Run::locator() const {
  Locator locator;
  for (const auto& [path, file] : workspace.files()) locator.learn(file);
  return locator;
}

}  // namespace policylint
