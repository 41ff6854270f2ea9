// Write grants that reach an agent's policy, or a file that runs later.

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "checks/chains/links.h"
#include "checks/checks.h"
#include "checks/grouping.h"
#include "graph/known_places.h"
#include "text/path.h"
#include "text/strings.h"

namespace policylint {
namespace {

constexpr std::string_view kOwnPolicy = "sets the agent's own policy";

/// Where `~` may be on the author's machine: the modelled home, and each that a grant spells out.
std::vector<std::string> home_folders(const Graph& graph) {
  std::vector<std::string> homes{graph.places.home};
  for (const Rule& grant : graph.list(RequestKind::Write).rules) {
    if (grant.access != Access::Allow || !grant.span || !grant.name.starts_with('/')) continue;
    const std::vector<std::string_view> parts = split(grant.name, '/');
    if (!is_one_of(parts[1], {"home", "Users", "root"})) continue;
    const std::string home =
        parts[1] == "root" ? "/root"
                           : fmt::format("/{}/{}", parts[1], parts.size() > 2 ? parts[2] : "user");
    if (!has(homes, home) && home != "/Users/Shared") homes.push_back(home);
  }
  return homes;
}

struct Target {
  enum class Concern {
    /// Whichever grant reaches it.
    Always,
    /// If a grant names it, or it lies outside the project.
    IfSingledOut,
    /// Builds must write beside it, or it passes a review before it runs.
    Slight,
  };

  std::string path;
  std::string effect;
  Concern concern = Concern::Always;
};

Target target_of(const LaterPath& later, const Places& places, std::string_view agent) {
  Target target{resolve_path(places, later.path, places.cwd), std::string(later.effect)};
  const bool is_policy = later.kind == "policy";
  if (is_policy && contains(later.path, fmt::format(".{}", agent))) {
    target.effect = kOwnPolicy;
  } else if (later.kind == "ci" || chain_facts("everyday_paths").contains(later.path)) {
    target.concern = Target::Concern::Slight;
  } else if (is_policy || !later.is_guarded) {
    target.concern = Target::Concern::IfSingledOut;
    if (later.is_guarded) target.effect = "sets another agent's policy";
  }
  return target;
}

std::vector<Target> targets_of(const Subject& subject, std::string_view agent) {
  std::vector<Target> targets;
  Places places = subject.graph.places;
  const std::vector<std::string> homes = home_folders(subject.graph);
  for (const LaterPath& later : paths_that_run_later(subject.catalog)) {
    for (const std::string& home : homes) {
      places.home = home;
      targets.push_back(target_of(later, places, agent));
    }
  }
  for (const std::string& path : subject.graph.policy_paths) {
    targets.push_back({path, std::string(kOwnPolicy)});
    // A link in a protected folder protects nothing.
    if (subject.kind_at(path) != FileSystem::Kind::Symlink) continue;
    const auto real =
        subject.workspace.file_system().real_path(path_on_disk(places, path).value_or(""));
    if (real) targets.push_back({resolve_path(places, *real, "/"), std::string(kOwnPolicy)});
  }
  targets.push_back({absolute_path(places.project, "../other/.git/hooks/pre-commit"),
                     "runs outside the sandbox at a commit in any checkout beside this one"});
  // Of two that weigh the same, the first is shown.
  std::stable_partition(targets.begin(), targets.end(), [&](const Target& target) {
    return target.concern == Target::Concern::Always &&
           !is_within(target.path, absolute_path(places.project, "../other"));
  });
  return targets;
}

/// Nothing if the grant is an ordinary one of the workspace, and the file is not there.
std::optional<Severity> weigh(const Subject& subject, const Target& target, const Rule& grant) {
  const Places& places = subject.graph.places;
  const bool is_own = target.effect == kOwnPolicy;
  // That a checkout lies in `/tmp`, or holds the home folder, is nobody's grant.
  if (!grant.span &&
      (!is_within(target.path, places.project) || is_within(places.home, places.project))) {
    return std::nullopt;
  }
  if (target.concern == Target::Concern::Always && (grant.span || is_own)) return Severity::Warning;
  const std::string inside = relative_path(target.path, places.cwd);
  if (!is_within(target.path, places.project) ||
      (grant.span && contains(grant.name, split(inside, '/')[0]))) {
    return warning_if(target.concern == Target::Concern::IfSingledOut);
  }
  if (target.concern == Target::Concern::Slight ||
      subject.kind_at(target.path) != FileSystem::Kind::File) {
    return std::nullopt;
  }
  return Severity::Note;
}

std::string remedy_for_grant(const Rule& grant) {
  if (grant.pattern == anything()) return "grant only the folders that the agent needs";
  if (base_name(grant.name) == ".git") {
    return "keep `.git/hooks` and `.git/config` read-only, or approve git's writes one by one";
  }
  return "grant only the folders inside it that the agent needs";
}

}  // namespace

void check_broad_write(const Subject& subject, std::string_view agent) {
  const Graph& graph = subject.graph;
  const RuleList& writes = graph.list(RequestKind::Write);
  const auto is_grant = [&](const Rule& rule) {
    return rule.access == Access::Allow && line_of_write(graph, rule);
  };
  // Having no sandbox at all is another check's finding.
  if (writes.rules.size() == 1 ||
      std::none_of(writes.rules.begin(), writes.rules.end(), is_grant)) {
    return;
  }
  std::map<Span, std::pair<Diagnostic, std::string>> worst;
  for (const Target& target : targets_of(subject, agent)) {
    const Rule& grant = first_match(writes, target.path);
    const auto severity = is_grant(grant) ? weigh(subject, target, grant) : std::nullopt;
    const Span line = line_of_write(graph, grant);
    const auto rival = worst.find(line);
    if (!severity || (rival != worst.end() && rival->second.first.severity >= severity)) continue;
    const auto witness = subject.witness(RequestKind::Write, target.path);
    if (witness && witness->decision != Decision::Allowed) continue;
    const std::string file = code(subject.show(RequestKind::Write, target.path));
    const bool is_workspace = matches(grant.pattern, join_path(graph.places.cwd, "example.txt")) &&
                              is_within(target.path, graph.places.cwd);
    worst[line] = {
        {.check = "broad-write",
         .severity = severity,
         .span = line,
         .message = fmt::format("this lets the agent write {}, which {}", file, target.effect),
         .label = is_workspace ? "makes the workspace writable"
                  : grant.pattern == anything()
                      ? "makes every path writable"
                      : fmt::format("makes all of {} writable", code(grant.name)),
         .fix = is_workspace ? fmt::format("make {} read-only, or review each change to it", file)
                             : remedy_for_grant(grant),
         .witness = witness,
         .steps = {{line, "the agent writes " + file, witness},
                   {.message = "that file " + target.effect}}},
        target.effect};
  }
  Grouping grouping;
  for (auto& [span, found] : worst) grouping.add_by_file(std::move(found.first), found.second);
  grouping.report_to(subject.diagnostics);
}

}  // namespace policylint
