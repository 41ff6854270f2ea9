#include <fmt/core.h>

#include <algorithm>

#include "graph/evaluate.h"
#include "graph/programs.h"
#include "graph/spellings.h"
#include "prove/any_config/family.h"
#include "prove/members.h"
#include "syntax/toml_text.h"
#include "text/limits.h"
#include "text/path.h"
#include "text/strings.h"

namespace policylint::proofs {
namespace {

/// One way to select a sandbox.
struct Choice {
  Draft draft;
  /// The table of the profile, or of an ancestor, that a user may fill; empty if there is none.
  Words profile;
  /// It can be given `writable_roots` and `network_access`.
  bool is_legacy = false;
  /// A write entry in `profile` would change its class.
  bool is_read_only = false;
};

Words under(Words table, const Words& keys) {
  table.insert(table.end(), keys.begin(), keys.end());
  return table;
}

void add_once(Words& all, const std::string& item) {
  if (!has(all, item)) all.push_back(item);
}

/// The first profile on the way up from `name` that the requirements leave to others to define.
std::string open_profile(const Value& requirements, std::string name) {
  Words seen;
  while (!name.empty() && !name.starts_with(':') && !has(seen, name)) {
    const Value& managed = requirements["permissions"][name];
    if (!managed) return name;
    seen.push_back(name);
    name = managed["extends"].text;
  }
  return "";
}

class SandboxDrafts {
 public:
  explicit SandboxDrafts(Survey& survey)
      : survey_(survey),
        target_(survey.target),
        places_(survey.bare.graph.places),
        requirements_(survey.bare.requirements) {
    if (target_.kind != RequestKind::Run) return;
    const Catalog& catalog = *survey.site.setup.catalog;
    needs_ = needs_of(target_.words, catalog);
    for (const Spelling& spelling : spellings_of(target_.words, catalog)) {
      const Needs more = needs_of(spelling.command, catalog);
      needs_.network = needs_.network || more.network;
      needs_.git_folder = needs_.git_folder || more.git_folder;
      needs_.writes = needs_.writes || more.writes;
    }
  }

  std::vector<Draft> run() {
    std::vector<Draft> plain;
    std::vector<Draft> widened;
    for (const Choice& choice : choices()) {
      plain.push_back(choice.draft);
      if (target_.kind == RequestKind::Tool) continue;
      Trial trial(survey_.site, choice.draft);
      const std::vector<Draft> for_hosts = host_drafts(choice, trial.session());
      for (const Draft& paths : path_drafts(choice, trial.session().graph)) {
        for (const Draft& hosts : for_hosts) {
          if (paths.lines.empty() && hosts.lines.empty()) continue;
          widened.push_back(choice.draft + paths + hosts);
        }
      }
    }
    plain.insert(plain.end(), widened.begin(), widened.end());
    return plain;
  }

 private:
  /// Codex does not start while a profile that the requirements list is undefined.
  Draft definitions() const {
    Draft draft;
    for (const Value& listed : requirements_["allowed_permission_profiles"].items) {
      const std::string open = open_profile(requirements_, listed.key);
      if (!open.empty()) draft.set({"permissions", open}, "extends", R"(":read-only")", true);
    }
    return draft;
  }

  void add_profile(const std::string& name, std::vector<Choice>& choices) const {
    const Draft chosen = definitions().set({}, "default_permissions", toml_string(name));
    const std::string open = open_profile(requirements_, name);
    if (open.empty()) return choices.push_back({chosen});
    const Words table{"permissions", open};
    for (const char* parent : {":read-only", ":workspace"}) {
      Draft draft = Draft(chosen).set(table, "extends", toml_string(parent), true);
      if (target_.is_path()) draft.set(under(table, {"filesystem"}), "glob_scan_max_depth", "1");
      choices.push_back({draft, table, false, parent == std::string_view(":read-only")});
    }
    choices.push_back(
        {choices.back().draft + Draft()
                                    .set(under(table, {"filesystem"}), ":root", R"("write")")
                                    .set(under(table, {"network"}), "enabled", "true")});
  }

  std::vector<Choice> choices() const {
    std::vector<Choice> choices{{definitions()}};
    Words profiles;
    if (const Value& allowed = requirements_["allowed_permission_profiles"]) {
      for (const Value& listed : allowed.items) {
        if (listed.is_true()) profiles.push_back(listed.key);
      }
    } else {
      for (const char* mode : {"read-only", "workspace-write", "danger-full-access"}) {
        choices.push_back({.draft = Draft().set({}, "sandbox_mode", toml_string(mode)),
                           .is_legacy = mode == std::string_view("workspace-write")});
      }
      std::string own = "mine";
      while (codex::is_defined_profile(survey_.bare, own)) own += "-2";
      profiles.push_back(own);
    }
    // managed_config.toml may choose for the user, who can still add to that profile.
    if (const Value& chosen = survey_.bare.config.table["default_permissions"]) {
      add_once(profiles, chosen.text);
    }
    for (const std::string& name : profiles) add_profile(name, choices);
    if (survey_.bare.config.table["sandbox_mode"]) {
      // managed_config.toml can put `workspace-write` in the place of whatever was chosen.
      for (Choice& choice : choices) choice.is_legacy = true;
    }
    return choices;
  }

  Words members_in(const Graph& graph) {
    Verifier verifier(graph, survey_.solver);
    return members_by_rule(target_, verifier, survey_.gaps);
  }

  void keep_few(Words& widenings) {
    if (widenings.size() <= limits::kEntriesToTry.most()) return;
    widenings.resize(limits::kEntriesToTry.most());
    survey_.gaps.push_back({{}, limits::refusal_text(limits::kEntriesToTry) + "; narrow it"});
  }

  /// The folders whose grant would help. On Linux a write entry on a file stops the sandbox.
  Words folders_to_grant(const Graph& graph) {
    Words folders;
    if (needs_.git_folder) folders.push_back(join_path(places_.project, ".git"));
    if (needs_.writes) folders.push_back(places_.cwd);
    for (const std::string& member : target_.is_path() ? members_in(graph) : Words{}) {
      for (const std::string& path : with_deeper_members(target_, member)) {
        for (const std::string& folder : folders_above(path)) add_once(folders, folder);
        if (survey_.site.start.macos) add_once(folders, path);
      }
    }
    std::erase(folders, parent_path(kStandInProject));
    keep_few(folders);
    return folders;
  }

  std::vector<Draft> path_drafts(const Choice& choice, const Graph& graph) {
    std::vector<Draft> drafts(1);
    const Words filesystem = under(choice.profile, {"filesystem"});
    const std::string access = choice.is_read_only ? R"("read")" : R"("write")";
    for (const std::string& folder : folders_to_grant(graph)) {
      const std::string real = path_on_disk(places_, folder).value_or(folder);
      const std::string shown = show_path(places_, folder);
      const std::string written = shown.starts_with('~') ? shown : real;
      if (choice.is_legacy) {
        drafts.emplace_back().set({"sandbox_workspace_write"}, "writable_roots",
                                  list_text({written}));
      }
      Draft tmpdir;
      if (!choice.profile.empty()) {
        // Codex refuses a grant below `deny_read`, unless it is relative to the start folder.
        if (is_within(folder, places_.cwd)) {
          drafts.emplace_back().set(under(filesystem, {":workspace_roots"}),
                                    relative_path(folder, places_.cwd), access);
        } else {
          drafts.emplace_back().set(filesystem, written, access);
        }
        tmpdir.set(filesystem, ":tmpdir", access);
      }
      drafts.push_back(
          tmpdir.set({"shell_environment_policy", "set"}, "TMPDIR", toml_string(real)));
    }
    return drafts;
  }

  /// Each place in which a host can be allowed, or a profile's deny be replaced.
  static Draft listing(const Choice& choice, const codex::Session& session,
                       const std::string& host) {
    const Words feature{"features", "network_proxy"};
    Words keys{host};
    const codex::Sandbox& sandbox = session.sandbox;
    const codex::Profile& chosen =
        sandbox.fell_back ? sandbox.dropped.back().profile : sandbox.profile;
    for (const Value& domains : chosen.domain_tables) {
      for (const Value& entry : domains.items) {
        if (entry.text == "deny") add_once(keys, normalise_host(entry.key));
      }
    }
    Draft draft;
    draft.add_rule(fmt::format(R"(network_rule(host = {}, protocol = "https", decision = "allow"))",
                               toml_string(contains(host, ":") ? "[" + host + "]" : host)));
    draft.set(feature, "enabled", "true");
    for (const Words& table : {under(choice.profile, {"network"}), feature}) {
      if (table.size() == 1) continue;
      draft.set(table, "allow_local_binding", "true");
      for (const std::string& key : keys) draft.set(under(table, {"domains"}), key, R"("allow")");
    }
    return draft;
  }

  std::vector<Draft> host_drafts(const Choice& choice, const codex::Session& session) {
    if (target_.kind != RequestKind::Connect && !needs_.network) return {Draft()};
    Draft on;
    if (choice.is_legacy) on.set({"sandbox_workspace_write"}, "network_access", "true");
    if (!choice.profile.empty()) on.set(under(choice.profile, {"network"}), "enabled", "true");
    std::vector<Draft> drafts{Draft(on).set({"features", "network_proxy"}, "enabled", "false")};
    for (const std::string& host : hosts_to_list(choice.draft + on)) {
      drafts.push_back(on + listing(choice, session, host));
    }
    return drafts;
  }

  /// A member for each entry that decides any while the proxy is on, but for the managed ones.
  Words hosts_to_list(Draft draft) {
    Trial trial(survey_.site, draft.set({"features", "network_proxy"}, "enabled", "true"));
    const Graph& graph = trial.session().graph;
    Verifier verifier(graph, survey_.solver);
    const TextPattern among = needs_.network ? anything() : target_.texts;
    Words hosts;
    std::vector<const Rule*> seen;
    const auto is_new = [&](const Rule& rule) { return !rule.managed && !has(seen, &rule); };
    while (hosts.size() <= limits::kEntriesToTry.most()) {
      const TextSearch search = verifier.find({RequestKind::Connect, among, is_new});
      if (search.passed) survey_.gaps.push_back({{}, limits::refusal_text(*search.passed)});
      if (!search.example) break;
      hosts.push_back(*search.example);
      seen.push_back(search.decider);
      // Any host will do for a command, and one that no entry names is the easiest to add.
      if (needs_.network && search.decider == &graph.hosts.rules.back()) break;
    }
    keep_few(hosts);
    return hosts;
  }

  Survey& survey_;
  const Target& target_;
  const Places& places_;
  const Value& requirements_;
  /// Of any spelling of the target's command.
  Needs needs_;
};

}  // namespace

std::vector<Draft> sandbox_drafts(Survey& survey) { return SandboxDrafts(survey).run(); }

}  // namespace policylint::proofs
