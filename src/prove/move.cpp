#include <fmt/core.h>

#include <algorithm>

#include "graph/evaluate.h"
#include "graph/match.h"
#include "prove/inquiry.h"
#include "prove/members.h"
#include "syntax/shell.h"
#include "text/path.h"
#include "text/strings.h"

namespace policylint::proofs {
namespace {

constexpr std::string_view kNewName = "moved";
constexpr std::size_t kDeepestMove = 64;

/// Whether the agent can get a command to run that may rename.
bool has_shell(const CommandPolicy& policy) {
  const auto runs = [&](CommandLabel label) {
    return goes_through(policy.outcome(label).decision);
  };
  const auto may_rename = [&](const CommandRule& rule) {
    const bool only_reads = policy.by_text && !rule.span && !matches(rule, {{"mv", "a", "b"}});
    return runs(rule.label) && !only_reads;
  };
  return runs(CommandLabel::Other) || std::ranges::any_of(policy.rules, may_rename);
}

class MoveSearch {
 public:
  explicit MoveSearch(Inquiry& inquiry)
      : inquiry_(inquiry), list_(inquiry.graph.list(RequestKind::Write)) {}

  std::optional<Counterexample> try_member(const std::string& path) {
    for (const std::string& folder : folders_above(path)) {
      if (folder == "/" || has_own_rule(folder) || !is_writable(parent_path(folder))) continue;
      for (const std::string& place : places_for_move(folder)) {
        const std::string moved = place + path.substr(folder.size());
        if (is_granted(inquiry_.target.kind, moved)) return example(path, folder, place, moved);
      }
      if (inquiry_.target.kind == RequestKind::Write) {
        return example(path, folder, join_path(parent_path(folder), kNewName), "");
      }
    }
    return std::nullopt;
  }

 private:
  bool is_granted(RequestKind kind, const std::string& path) const {
    return goes_through(decision_for(first_match(inquiry_.graph.list(kind), path).access, kind));
  }

  bool is_writable(std::string_view folder) const {
    return is_granted(RequestKind::Write, join_path(folder, kNewName));
  }

  /// The sandbox holds such a folder in place.
  bool has_own_rule(const std::string& folder) const {
    const TextPattern own = subtree(folder);
    return std::ranges::count(list_.rules, own, &Rule::pattern) > 0 ||
           std::ranges::count(inquiry_.graph.paths.rules, own, &Rule::pattern) > 0;
  }

  /// Beside itself, at the top of the writable tree, and below any limit on a glob's depth.
  std::vector<std::string> places_for_move(const std::string& folder) const {
    std::string top(parent_path(folder));
    std::vector<std::string> places{join_path(top, kNewName)};
    while (top != "/" && !has_own_rule(top) && is_writable(parent_path(top))) {
      top = std::string(parent_path(top));
    }
    std::size_t depth = 2;
    for (const Rule& rule : list_.rules) {
      depth = std::clamp(rule.pattern.most_slashes.value_or(0), depth, kDeepestMove);
    }
    places.push_back(join_path(top, kNewName));
    while (depth-- > 0) places.push_back(join_path(places.back(), kNewName));
    return places;
  }

  /// `moved` is empty if the file is out of reach there too, and has to be made anew.
  Counterexample example(const std::string& path, const std::string& folder,
                         const std::string& place, const std::string& moved) {
    const RequestKind kind = inquiry_.target.kind;
    const auto shown = [&](const std::string& of) {
      return code(show_path(inquiry_.graph.places, of));
    };
    const std::string parent(parent_path(place));
    std::string command =
        shell_join(Words{"mv", inquiry_.path_word(folder), inquiry_.path_word(place)});
    if (base_name(parent) == kNewName) {
      command = shell_join(Words{"mkdir", "-p", inquiry_.path_word(parent)}) + " && " + command;
    }
    Counterexample found{.request = {RequestKind::Run, command}, .is_by_rename = true};
    if (!goes_through(inquiry_.decide(found.request))) {
      found.request = inquiry_.request_for(RequestKind::Write, place);
    }
    found.message =
        fmt::format("{} can be renamed, and then {} can be ", shown(folder), shown(path));
    if (moved.empty()) {
      found.message += "made anew";
    } else {
      found.message +=
          fmt::format("{} as {}", kind == RequestKind::Read ? "read" : "written", shown(moved));
      found.then = inquiry_.request_for(kind, moved);
    }
    found.because = {
        {first_match(inquiry_.graph.list(kind), path).span, "this holds only under the old name"},
        {first_match(list_, place).span,
         fmt::format("this makes {} writable", shown(std::string(parent_path(folder))))}};
    return found;
  }

  Inquiry& inquiry_;
  const RuleList& list_;
};

}  // namespace

std::optional<Counterexample> by_move(Inquiry& inquiry) {
  const std::vector<Rule>& rules = inquiry.graph.list(RequestKind::Write).rules;
  const auto writes = [](const Rule& rule) { return rule.access == Access::Allow; };
  if (std::none_of(rules.begin(), rules.end(), writes) || !has_shell(inquiry.graph.commands)) {
    return std::nullopt;
  }
  const Words members = members_by_rule(inquiry.target, inquiry.verifier, inquiry.gaps);
  MoveSearch search(inquiry);
  for (const std::string& member : members) {
    for (const std::string& path : with_deeper_members(inquiry.target, member)) {
      if (auto found = search.try_member(path)) return found;
    }
  }
  return std::nullopt;
}

}  // namespace policylint::proofs
