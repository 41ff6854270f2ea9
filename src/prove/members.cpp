#include "prove/members.h"

#include <set>

#include "text/limits.h"
#include "text/path.h"

namespace policylint::proofs {

TextSearch find_shared(RequestKind kind, const TextPattern& first, const TextPattern& second,
                       Solver& solver) {
  Graph graph;
  graph.paths.rules = {{second, Access::Allow}, {anything(), Access::Deny}};
  graph.hosts = graph.tools = graph.paths;
  const auto is_second = [](const Rule& rule) { return rule.access == Access::Allow; };
  const TextSearch search = Verifier(graph, solver).find({kind, first, is_second});
  return {.example = search.example, .impossible = search.impossible, .passed = search.passed};
}

std::vector<std::string> members_by_rule(const Target& target, Verifier& verifier,
                                         std::vector<Remark>& gaps) {
  std::vector<std::string> members;
  std::set<const Rule*> seen;
  const auto is_new = [&](const Rule& rule) { return !seen.contains(&rule); };
  const auto& branches = target.texts.branches;
  while (true) {
    const TextSearch search = verifier.find({target.kind, target.texts, is_new});
    if (search.passed) gaps.push_back({{}, limits::refusal_text(*search.passed)});
    if (!search.example) return members;
    members.push_back(*search.example);
    if (branches.size() == 1 && branches[0].steps.empty()) return members;
    seen.insert(search.decider);
  }
}

std::vector<std::string> with_deeper_members(const Target& target, const std::string& path) {
  std::vector<std::string> members{path};
  for (std::size_t at = 0; at <= path.size(); ++at) {
    if (at < path.size() && path[at] != '/') continue;
    std::string deeper = std::string(path).insert(at, "/x");
    if (deeper != members.back() && matches(target.texts, deeper)) {
      members.push_back(std::move(deeper));
    }
  }
  return members;
}

std::vector<std::string> folders_above(std::string_view path) {
  std::vector<std::string> folders;
  while (path.size() > 1) {
    path = parent_path(path);
    folders.emplace_back(path);
  }
  return folders;
}

}  // namespace policylint::proofs
