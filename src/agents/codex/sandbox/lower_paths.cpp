#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "agents/codex/lower.h"
#include "graph/match.h"
#include "text/embedded.h"
#include "text/path.h"
#include "text/repairs.h"
#include "text/strings.h"

namespace policylint::codex {
namespace {

/// Repeats an entry, which starts with its glob in quotes, for all that lies below the glob.
Repair add_contents(Span entry) {
  std::string text(entry.text());
  const std::size_t end = text.empty() ? 0 : text.find(text[0], 1);
  if ((!text.starts_with('"') && !text.starts_with('\'')) || end == text.npos) return {};
  return add_before(entry, text.insert(end, text[end - 1] == '/' ? "**" : "/**"), true);
}

std::size_t count_slashes(std::string_view path) {
  return path == "/" ? 0 : static_cast<std::size_t>(std::count(path.begin(), path.end(), '/'));
}

/// Of entries on one path, deny beats write beats read.
int rank(Access access) { return access == Access::Deny ? 2 : access == Access::Allow ? 1 : 0; }

class PathLowering {
 public:
  explicit PathLowering(Session& session) : session_(session), list_(session.graph.paths) {}

  void add_entries_in_force() {
    const Sandbox& sandbox = session_.sandbox;
    if (sandbox.sandbox_class == SandboxClass::Full) {
      list_.rules.push_back({anything(), Access::Allow, sandbox.profile.span, "every path",
                             sandbox.profile.sandboxed ? "nothing narrows the write on `:root`"
                                                       : "there is no sandbox"});
      return;
    }
    for (const PathEntry& entry : sandbox.paths.entries) {
      entry.glob.empty() ? add_exact(entry) : add_glob(entry);
    }
    protect_policy_folders();
    // The longest entry wins, and a path sorts after its ancestors.
    for (auto exact = exact_.rbegin(); exact != exact_.rend(); ++exact) {
      if (!is_read_under_deny(exact->second)) list_.rules.push_back(exact->second.rule);
    }
    list_.rules.push_back({anything(), Access::Deny, {}, "a path that no entry covers"});
  }

  void add_entries_out_of_force() {
    const Sandbox& sandbox = session_.sandbox;
    for (const auto& [meant, edge] : sandbox.paths.misread) {
      lose(meant, meant.access == Access::Deny, edge);
    }
    for (const auto& [profile, edge] : sandbox.dropped) {
      lose_denies(profile, profile.table["filesystem"], edge);
    }
    for (const Override& replaced : sandbox.profile.overrides) {
      if (replaced.path.size() < 2 || replaced.path[0] != "filesystem") continue;
      Value filesystem = replaced.replaced;
      for (std::size_t depth = replaced.path.size(); depth-- > 1;) {
        filesystem.key = replaced.path[depth];
        filesystem = {.kind = Value::Kind::Table, .items = {filesystem}};
      }
      lose_denies(
          sandbox.profile, filesystem,
          {Edge::Kind::Replaced, replaced.by, "another entry with the same key replaces it",
           "remove that entry, or make it narrower than the deny", is_own_change(replaced)});
    }
  }

 private:
  struct Exact {
    std::string path;
    Rule rule;
    /// One of the many paths of `:minimal`, which nobody chose by name.
    bool is_minimal = false;
  };

  /// A child profile that changes one entry of a parent in the same file means to.
  static bool is_own_change(const Override& replaced) {
    return replaced.by.file == replaced.replaced.span.file && !replaced.replaced.is_table();
  }

  void lose(const PathEntry& entry, bool restricts, Edge edge) {
    if (entry.span) list_.lost.push_back({rule_of(session_, entry), restricts, std::move(edge)});
  }

  void lose_denies(const Profile& profile, const Value& filesystem, const Edge& edge) {
    for (const PathEntry& entry : expand_filesystem(session_, profile, filesystem).entries) {
      if (entry.access == Access::Deny) lose(entry, true, edge);
    }
  }

  void add_exact(const PathEntry& entry) {
    Rule rule = rule_of(session_, entry);
    if (!rule.span) {
      const Profile& profile = session_.sandbox.profile;
      rule.note = fmt::format("{} of {} ({})", code(entry.token), code(profile.name),
                              place_name(profile.span));
    }
    const auto [place, is_new] =
        exact_.try_emplace(entry.path, Exact{entry.path, rule, entry.token == ":minimal"});
    Rule& winner = place->second.rule;
    if (is_new || rule.access == winner.access) {
      if (rule.managed) winner = rule;
      return;
    }
    if (rank(rule.access) > rank(winner.access)) std::swap(rule, winner);
    if (!rule.span || entry.token == ":minimal") return;
    const bool restricts = winner.access == Access::Allow;
    // `"." = "read"` beside `"./**" = "write"` was meant to keep only the folder itself.
    const bool is_base = restricts && winner.span.file == rule.span.file &&
                         find_quoted(winner.span, "./**") && find_quoted(rule.span, ".");
    list_.lost.push_back(
        {rule,
         restricts,
         {Edge::Kind::Replaced, winner.span,
          restricts ? "on one and the same path, a write beats a read"
                    : "on one and the same path, a deny beats a grant",
          restricts && !winner.span
              ? "repeat the key that grants the write, such as `\":slash_tmp\"`, with `\"read\"`"
              : "remove the entry that is not meant",
          is_base}});
  }

  void protect_policy_folders() {
    std::vector<std::string> writable;
    for (const auto& [path, exact] : exact_) {
      if (exact.rule.access == Access::Allow) writable.push_back(path);
    }
    for (const std::string& folder : writable) {
      for (const char* name : {".git", ".codex", ".agents", ".aws"}) {
        const PathEntry entry{.path = join_path(folder, name), .access = Access::Read};
        Rule rule = rule_of(session_, entry);
        rule.note = "Codex protects this name at the top of each writable folder";
        exact_.try_emplace(entry.path, Exact{entry.path, std::move(rule)});
      }
    }
  }

  /// On Linux a narrower read does not reopen a deny, though a narrower write does.
  bool is_read_under_deny(const Exact& read) {
    if (read.rule.access != Access::Read || session_.start.macos) return false;
    for (std::string_view path = parent_path(read.path); path != "/"; path = parent_path(path)) {
      const auto above = exact_.find(path);
      if (above == exact_.end() || above->second.rule.access == Access::Read) continue;
      if (above->second.rule.access == Access::Allow) return false;
      if (read.rule.span && !read.is_minimal) {
        list_.lost.push_back(
            {read.rule,
             false,
             {Edge::Kind::Unenforced, above->second.rule.span, "a read does not reopen a deny",
              "narrow the deny so that it leaves this path out"}});
      }
      return true;
    }
    return false;
  }

  // On Linux, Codex turns a glob into the list of files that it finds before each command.
  void add_glob(const PathEntry& entry) {
    Rule rule = rule_of(session_, entry);
    lose_deeper_namesakes(entry);
    if (!session_.start.macos) {
      lose_folder_contents(entry, rule);
      limit_depth(entry, rule);
    }
    list_.rules.push_back(std::move(rule));
  }

  /// A file of the project that the pattern matches, with more than `slashes` in its path.
  std::optional<std::string> file_beyond(const TextPattern& pattern, std::size_t slashes) const {
    if (!session_.setup->project) return std::nullopt;
    const Places& places = session_.graph.places;
    for (const std::string& file : session_.setup->project->files) {
      std::string path = places.project + file.substr(places.project_on_disk.size());
      if (count_slashes(path) > slashes && matches(pattern, path)) return path;
    }
    return std::nullopt;
  }

  void limit_depth(const PathEntry& entry, Rule& rule) {
    const Value& depth = session_.sandbox.profile.table["filesystem"]["glob_scan_max_depth"];
    if (!depth) return;
    const auto most = static_cast<std::size_t>(depth.integer);
    const std::size_t least = count_slashes(entry.glob) + 1;
    const bool is_recursive = contains(entry.glob, "**");
    if (is_recursive || least > most) {
      const auto exposed = file_beyond(rule.pattern, count_slashes(entry.path) + most);
      // Codex itself asks for a limit beside `**`.
      const bool deliberate = is_recursive && !entry.managed && most >= least - 1 && !exposed;
      lose(exposed ? PathEntry{.path = *exposed, .span = entry.span} : entry, true,
           {Edge::Kind::Unenforced, depth.whole(),
            fmt::format("Codex looks for matches only {} deep", count_of(most, "level")),
            "raise `glob_scan_max_depth`, or deny deeper paths by name", deliberate});
    }
    rule.pattern.most_slashes = count_slashes(entry.path) + most;
  }

  /// A folder that the glob matches and was evidently meant to cover, if there is one.
  std::optional<PathEntry> contents_meant(PathEntry entry, const Rule& rule) const {
    const Data usual = embedded("checks/catalogs/folders.yaml")["usual_folders"];
    const Data nesting = embedded("checks/catalogs/folders.yaml")["folders_of_folders"];
    std::string_view name = base_name(entry.glob);
    // `.ssh*` is a folder still, where `secrets*` may well be meant for files.
    if (name.starts_with('.') && name.ends_with('*')) name.remove_suffix(1);
    const bool holds_folders = entry.glob == "*" && nesting.contains(base_name(entry.path));
    if (usual.contains(name) || holds_folders || contains(entry.span.text(), "/\"")) {
      entry.glob += "/**";
      return entry;
    }
    const Project* project = session_.setup->project;
    if (!project || base_name(entry.glob) == "**") return std::nullopt;
    for (const std::string& folder : project->folders) {
      const std::string path = resolve_path(session_.graph.places, folder, "/");
      if (matches(rule.pattern, path)) return PathEntry{path, "**", entry.access, entry.span};
    }
    return std::nullopt;
  }

  /// As in .gitignore, a glob without a `/` was meant for any depth if the project has such files.
  void lose_deeper_namesakes(const PathEntry& entry) {
    const Project* project = session_.setup->project;
    const Places& places = session_.graph.places;
    if (!project || entry.path != places.cwd || contains(entry.glob, "/") || entry.glob == "*" ||
        entry.glob == "**") {
      return;
    }
    const TextPattern names = pattern_of({.path = "/", .glob = "**/" + entry.glob});
    for (const std::string& file : project->files) {
      const bool is_sample = file.ends_with(".example") || file.ends_with(".sample");
      if (is_sample || !matches(names, std::string_view(file).substr(file.rfind('/')))) continue;
      const std::string path = resolve_path(places, file, "/");
      if (parent_path(path) == places.cwd || !is_within(path, places.cwd)) continue;
      return lose({.path = path, .span = entry.span}, true,
                  {Edge::Kind::Misread,
                   {},
                   "without `**/` a glob matches only at the top level",
                   fmt::format("write {}", code("**/" + entry.glob))});
    }
  }

  void lose_folder_contents(const PathEntry& entry, const Rule& rule) {
    const auto contents = contents_meant(entry, rule);
    if (!contents) return;
    lose(*contents, true,
         {Edge::Kind::Misread,
          {},
          "a glob that matches a folder denies nothing inside it",
          fmt::format("add {}", code(rule.name + "/**"))});
    list_.lost.back().edge.repair = add_contents(entry.span);
    list_.lost.back().rule.name = rule.name;
  }

  Session& session_;
  RuleList& list_;
  std::map<std::string, Exact, std::less<>> exact_;
};

}  // namespace

void lower_paths(Session& session) {
  PathLowering lowering(session);
  lowering.add_entries_in_force();
  lowering.add_entries_out_of_force();
}

}  // namespace policylint::codex
