#include "agents/codex/loader.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "agents/codex/agent.h"
#include "agents/codex/config/managed_config.h"
#include "agents/codex/config/named_files.h"
#include "agents/codex/config/required_settings.h"
#include "agents/codex/discovery/trust.h"
#include "agents/codex/hooks/load.h"
#include "agents/codex/instructions/instruction_chain.h"
#include "agents/codex/lower.h"
#include "agents/codex/roles/roles.h"
#include "agents/folders.h"
#include "text/path.h"
#include "text/strings.h"
#include "text/utf8.h"

namespace policylint::codex {
namespace {

constexpr std::string_view kSystemPlace = "/etc/codex";

std::string layer_name(LayerKind kind) {
  constexpr std::array kNames{"system", "user", "profile", "project", "managed"};
  return kNames.at(static_cast<std::size_t>(kind));
}

/// Adds faults of config or requirements, where an error stops the session.
void adopt(Session& session, const Diagnostics& diagnostics) {
  for (const Diagnostic& diagnostic : diagnostics) {
    session.diagnostics.push_back(diagnostic);
    if (severity_of(diagnostic) == Severity::Error || diagnostic.check == "not-verified") {
      session.graph.unknown.push_back({diagnostic.span, diagnostic.message});
    }
  }
}

Config merge(const Session& session, Diagnostics& diagnostics) {
  std::vector<const Layer*> layers;
  for (const LoadedLayer& loaded : session.layers) layers.push_back(loaded.layer);
  return merge_layers(layers, session.setup->release, session.user_layer_seen(), diagnostics,
                      session.requirements);
}

void check_profile_clash(Session& session) {
  if (session.start.profile.empty()) return;
  for (const LoadedLayer& loaded : session.layers) {
    const Value& table = loaded.layer->table["profiles"][session.start.profile];
    if (!table || loaded.layer->kind != LayerKind::User) continue;
    session.refuse({.span = table.whole(),
                    .message = "this table clashes with the profile file of its name",
                    .fix = fmt::format("move its keys to {}.config.toml", session.start.profile)});
  }
}

}  // namespace

const SourceFile* Loader::read_policy_file(Session& session, const std::string& path) {
  if (path.empty()) return nullptr;
  Diagnostics diagnostics;
  const SourceFile* file = workspace_.read(path, diagnostics);
  adopt(session, diagnostics);
  if (!file && diagnostics.empty() && workspace_.exists(path)) {
    session.refuse({.span = workspace_.mention(path),
                    .message = fmt::format("{} is not a regular file", code(base_name(path)))});
  }
  return file;
}

void Loader::add_layer(Session& session, const std::string& path, LayerKind kind,
                       std::string place) {
  const SourceFile* file = read_policy_file(session, path);
  if (!file) return;
  const auto [entry, is_new] = layers_.try_emplace({file, kind, session.setup->release});
  auto& [layer, diagnostics] = entry->second;
  if (is_new) layer = read_layer(*file, kind, session.setup->release, diagnostics);
  adopt(session, diagnostics);
  session.layers.push_back({&layer, std::move(place)});
  session.files.push_back({file, layer_name(kind) + " config"});
}

void Loader::load_config(Session& session) {
  const Setup& setup = *session.setup;
  const std::string system_place(kSystemPlace);
  if (!setup.system_folder.empty()) {
    session.folders.push_back({LayerKind::System, setup.system_folder, system_place});
    add_layer(session, join_path(setup.system_folder, "config.toml"), LayerKind::System,
              system_place);
  }
  const bool is_real = !setup.home.empty() && setup.project;
  const std::string user_place =
      is_real ? setup.user_folder : join_path(session.graph.places.home, ".codex");
  add_layer(session, setup.user_config, LayerKind::User, user_place);
  if (!setup.user_folder.empty()) {
    session.folders.push_back({LayerKind::User, setup.user_folder, user_place});
    if (!session.start.profile.empty()) {
      add_layer(session, join_path(setup.user_folder, session.start.profile + ".config.toml"),
                LayerKind::Profile, user_place);
    }
  }
  add_layer(session, setup.managed_config, LayerKind::Managed, system_place);

  if (setup.project) {
    // Faults are reported from the whole merge, in which a project may override a bad value.
    Diagnostics premature;
    load_project_layers(session, merge(session, premature).table);
    std::stable_partition(session.layers.begin(), session.layers.end(),
                          [](const LoadedLayer& l) { return l.layer->kind != LayerKind::Managed; });
  }
  Diagnostics diagnostics;
  session.config = merge(session, diagnostics);
  adopt(session, diagnostics);
  check_profile_clash(session);
}

void Loader::load_project_layers(Session& session, const Value& outer_config) {
  const Places& places = session.graph.places;
  session.root = find_root(workspace_, session, outer_config, session.start.folder);
  std::tie(session.trust, session.trust_span) =
      trust_in(workspace_, session, outer_config, session.start.folder);

  for (const std::string& folder : folders_down_to(session.root, session.start.folder)) {
    const std::string path = join_path(folder, ".codex");
    const bool is_users =
        path == session.setup->user_folder || has(session.setup->user_folders_kept, path);
    if (is_users || !workspace_.is_folder(path)) continue;
    Diagnostics diagnostics;
    if (!workspace_.admits(path, diagnostics)) {
      adopt(session, diagnostics);
      continue;
    }
    const bool loads = trust_in(workspace_, session, outer_config, folder).first == Trust::Trusted;
    const std::string place =
        absolute_path(places.project, relative_path(path, places.project_on_disk));
    session.folders.push_back({LayerKind::Project, path, place, loads});
    const std::string config = join_path(path, "config.toml");
    if (loads) {
      add_layer(session, config, LayerKind::Project, place);
    } else if (const SourceFile* file = read_policy_file(session, config)) {
      session.files.push_back({file, "project config", std::string(kNotTrusted)});
      if (const auto at = find_invalid_utf8(file->text())) {
        session.refuse({.span = {file, *at, *at + 1}, .message = "this file is not valid UTF-8"});
      }
    }
  }
}

void Loader::load_requirements(Session& session) {
  if (const SourceFile* file = read_policy_file(session, session.setup->requirements)) {
    const auto [entry, is_new] = requirements_.try_emplace({file, session.setup->release});
    auto& [table, diagnostics] = entry->second;
    if (is_new) table = read_requirements(*file, session.setup->release, diagnostics);
    adopt(session, diagnostics);
    session.requirements = table;
    session.files.push_back({file, "requirements"});
  }
}

void Loader::add_rules_file(Session& session, const std::string& path, const std::string& role) {
  const SourceFile* file = read_policy_file(session, path);
  if (!file) return;
  const auto [entry, is_new] = rules_.try_emplace(file);
  auto& [rules, diagnostics] = entry->second;
  if (is_new) rules = read_rules_file(*file, diagnostics, starlark_effort_);
  session.diagnostics.insert(session.diagnostics.end(), diagnostics.begin(), diagnostics.end());
  session.rules_files.push_back(&rules);
  session.files.push_back({file, role});
}

void Loader::load_rules(Session& session, const ConfigFolder& folder) {
  const std::string rules = join_path(folder.path, "rules");
  const std::string role = layer_name(folder.kind) + " rules";
  Diagnostics diagnostics;
  if (!workspace_.exists(rules) || !workspace_.admits(rules, diagnostics)) {
    adopt(session, diagnostics);
    return;
  }
  if (!workspace_.is_folder(rules) && folder.loads) {
    const SourceFile* file = workspace_.read(rules, diagnostics);
    session.refuse({.span = file ? Span{file} : workspace_.mention(rules),
                    .message = "`rules` is a file where a folder must be",
                    .fix = "move it to `rules/default.rules`"});
  }
  for (const auto& [name, kind] : workspace_.file_system().list(rules)) {
    if (kind != FileSystem::Kind::File || !is_rules_name(name)) continue;
    const std::string path = join_path(rules, name);
    if (folder.loads) {
      add_rules_file(session, path, role);
    } else if (const SourceFile* file = workspace_.read(path, diagnostics)) {
      session.files.push_back({file, role, std::string(kNotTrusted)});
    }
  }
}

void Loader::load_directives(Session& session) {
  for (InstructionChain& chain : session.instructions) {
    for (InstructionFile& loaded : chain.files) {
      loaded.directives = &documents_.directives(*loaded.file);
    }
  }
}

Session Loader::load(const Setup& setup, const Start& start) {
  Session session;
  session.setup = &setup;
  begin_policy(session, {kAgentId, "Codex", setup.project, setup.handle, setup.home}, start,
               workspace_);
  if (!setup.project && !setup.trust.value_or(true)) session.trust = Trust::Untrusted;

  load_requirements(session);
  load_config(session);
  apply_managed_config(session);
  apply_required_settings(session);
  check_named_files(workspace_, session);
  for (const ConfigFolder& folder : session.folders) load_rules(session, folder);
  for (const std::string& path : setup.loose_rules) add_rules_file(session, path, "user rules");
  load_instructions(workspace_, session);
  load_hooks(workspace_, session);
  load_roles(workspace_, session);
  load_skills(workspace_, skill_roots_, session);
  load_directives(session);

  session.approvals = choose_approvals(session);
  session.sandbox = choose_sandbox(session);
  session.network = choose_network(session);
  lower_commands(session);
  remark_on_hooks(session);
  lower_paths(session);
  lower_hosts(session);
  lower_tools(session);
  lower_surroundings(session);
  return session;
}

}  // namespace policylint::codex
