#include "agents/codex/roles/roles.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <span>
#include <vector>

#include "agents/codex/config/key_table.h"
#include "agents/codex/discovery/trust.h"
#include "agents/codex/disk_paths.h"
#include "agents/codex/repeats.h"
#include "agents/codex/roles/role_file.h"
#include "text/path.h"
#include "text/strings.h"

namespace policylint::codex {
namespace {

constexpr std::string_view kRole = "agent role";

class RoleLoader {
 public:
  RoleLoader(Workspace& workspace, Session& session) : workspace_(workspace), session_(session) {}

  /// Lowest layer first, as a role may take its description from one of its name further down.
  void run() {
    for (const ConfigFolder& folder : session_.folders) {
      names_.clear();
      declares_files_ = false;
      for (const auto& [layer, place] : session_.layers) {
        if (place == folder.place) add_declared(*layer, place);
      }
      search(join_path(folder.path, "agents"), folder.loads);
      report_dead_tables();
    }
    add_without_repeats(faults_, session_.diagnostics);
  }

 private:
  /// An `[agents.NAME]` table that Codex ignores, as its `config_file` is not there.
  struct DeadTable {
    const Value* entry = nullptr;
    std::string sought;
    /// The file of the role, if the search of `agents/` loads it all the same.
    const SourceFile* found = nullptr;
  };

  void add_declared(const Layer& layer, const std::string& place) {
    const Data settings = Shape::named("config").member("agents")["keys"];
    for (const Value& entry : layer.table["agents"].items) {
      if (!entry.is_table() || settings[entry.key]) continue;
      const Value& config_file = entry["config_file"];
      if (!config_file.is_string()) {
        if (entry["description"]) described_.insert(entry.key);
        names_.try_emplace(entry.key, entry.key_span);
        check_described(entry.key, entry.key_span, Severity::Warning);
        continue;
      }
      const SourceFile* file = find_declared(entry, place);
      const bool is_dead = !dead_.empty() && dead_.back().entry == &entry;
      if (entry["description"] && !is_dead) described_.insert(entry.key);
      if (file) add_file(*file, entry);
      declares_files_ = declares_files_ || file;
    }
  }

  const SourceFile* find_declared(const Value& entry, const std::string& place) {
    std::string path = resolve_path(session_.graph.places, entry["config_file"].text, place);
    // A kept copy of the user's folder may name it by its path on the author's machine.
    constexpr std::string_view kFolder = "/.codex/";
    if (const std::size_t at = path.rfind(kFolder);
        !session_.setup->project && at != std::string::npos) {
      path = join_path(place, path.substr(at + kFolder.size()));
    }
    const auto on_disk = find_on_disk(session_, path);
    if (!on_disk) return nullptr;
    if (session_.setup->project && !workspace_.is_file(*on_disk)) {
      dead_.push_back({&entry, *on_disk});
    }
    return workspace_.read(*on_disk, faults_);
  }

  void report_dead_tables() {
    for (const auto& [entry, sought, found] : dead_) {
      Diagnostic fault{
          .check = "invalid-value",
          .severity = Severity::Warning,
          .span = (*entry)["config_file"].whole(),
          .message = fmt::format("no file has this path, counted from the folder of the config, "
                                 "so Codex {}",
                                 found ? "warns at each start and ignores this table; the role "
                                         "loads with only what its own file says"
                                       : "drops this role"),
          .label = "looks for " + code(workspace_.show(sought)),
          .fix = "give the path from the folder that holds this config.toml"};
      if (found) {
        const std::string path = relative_path(found->path(), parent_path(fault.span.file->path()));
        fault.related.push_back({line_span(*found, 1), "found without the table"});
        fault.fix = fmt::format("write {}, or remove the table", code(path));
      }
      faults_.push_back(std::move(fault));
    }
    dead_.clear();
  }

  /// The dead table that was meant for `file`, whose role is called `name`; null if there is none.
  DeadTable* dead_table_for(const SourceFile& file, const std::string& name) {
    auto table =
        std::ranges::find_if(dead_, [&](const DeadTable& dead) { return dead.entry->key == name; });
    if (table == dead_.end()) {
      table = std::ranges::find_if(dead_, [&](const DeadTable& dead) {
        return !dead.found && base_name(dead.sought) == base_name(file.path());
      });
    }
    return table == dead_.end() ? nullptr : &*table;
  }

  void search(const std::string& folder, bool is_trusted) {
    const FileSystem& files = workspace_.file_system();
    if (!workspace_.is_folder(folder) || !workspace_.admits(folder, faults_) ||
        !visited_.insert(files.real_path(folder).value_or(folder)).second) {
      return;
    }
    for (const FileSystem::Entry& entry : files.list(folder)) {
      const std::string path = join_path(folder, entry.name);
      if (workspace_.is_folder(path)) {
        search(path, is_trusted);
      } else if (!entry.name.ends_with(".toml")) {
        report_if_foreign(path);
      } else if (const SourceFile* file = workspace_.read(path, faults_)) {
        if (is_trusted) {
          add_file(*file, {});
        } else {
          session_.files.push_back({file, std::string(kRole), std::string(kNotTrusted)});
        }
      }
    }
  }

  /// Claude Code keeps its sub-agents as Markdown. Beside a TOML file, that is only its source.
  void report_if_foreign(const std::string& path) {
    if (!path.ends_with(".md") || workspace_.exists(path.substr(0, path.size() - 2) + "toml"))
      return;
    const std::string text = workspace_.peek(path);
    if (!text.starts_with("---") || !contains(text, "\ndescription:")) return;
    const SourceFile* file = workspace_.read(path, faults_);
    if (!file) return;
    faults_.push_back({.check = "unread-file",
                       .span = line_span(*file, 1),
                       .message = "Codex reads agent roles only from `.toml` files",
                       .fix = "write it as TOML, with `name`, `description` and "
                              "`developer_instructions`"});
  }

  /// Where tables declare the roles in use, a subfolder holds those that wait for one.
  bool is_set_aside(const SourceFile& file) const {
    return declares_files_ && base_name(parent_path(file.path())) != "agents";
  }

  /// `declaration` is its `[agents.NAME]` table, if it has one.
  void add_file(const SourceFile& file, const Value& declaration) {
    if (!read_.insert(&file).second) return;
    const bool is_declared = declaration.is_table();
    const std::size_t earlier = faults_.size();
    Value role = read_role_file(file, is_declared, session_.setup->release, faults_);
    if (!is_declared && is_set_aside(file)) {
      for (Diagnostic& fault : std::span(faults_).subspan(earlier)) {
        if (fault.message.starts_with("the role has no `name`")) fault.severity = Severity::Note;
      }
    }
    const std::string name = role["name"] ? role["name"].text : declaration.key;
    if (role["description"] || declaration["description"]) described_.insert(name);
    if (role && is_declared) names_.try_emplace(name, declaration.key_span);
    DeadTable* dead = is_declared ? nullptr : dead_table_for(file, name);
    // Then the wrong path is the one cause.
    const bool lost_description =
        dead && (*dead->entry)["description"] && !described_.contains(name);
    const bool loads = role && !lost_description && (is_declared || check_unique(role["name"])) &&
                       check_described(name, Span{&file}, Severity::Error);
    session_.files.push_back({&file, std::string(kRole), loads ? "" : "it is not valid"});
    if (loads && dead) dead->found = &file;
    if (loads) session_.roles.push_back(std::move(role));
  }

  bool check_unique(const Value& name) {
    const auto [first, is_new] = names_.try_emplace(name.text, name.whole());
    if (is_new) return true;
    faults_.push_back(
        {.check = "invalid-value",
         .span = name.whole(),
         .message = "another role of this layer has the name, so Codex drops this one",
         .related = {{first->second, "the other one"}},
         .fix = "rename one, or point the table's `config_file` at this file"});
    return false;
  }

  bool check_described(const std::string& name, Span span, Severity severity) {
    if (described_.contains(name)) return true;
    const bool is_sure = session_.user_layer_seen();
    faults_.push_back(
        {.check = "invalid-value",
         .severity = is_sure ? severity : Severity::Warning,
         .span = span,
         .message = fmt::format("the role has no `description`, so Codex drops it{}",
                                is_sure ? "" : " unless the user has a role of its name"),
         .fix = "add one that says when to use the role"});
    return false;
  }

  Workspace& workspace_;
  Session& session_;
  Diagnostics faults_;
  /// Of the layer being read.
  std::map<std::string, Span> names_;
  bool declares_files_ = false;
  std::vector<DeadTable> dead_;
  std::set<std::string> described_;
  std::set<const SourceFile*> read_;
  std::set<std::string> visited_;
};

}  // namespace

void load_roles(Workspace& workspace, Session& session) { RoleLoader(workspace, session).run(); }

}  // namespace policylint::codex
