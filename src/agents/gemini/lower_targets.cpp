// Paths and hosts. A path is decided as the file tools decide it, and a host as
// `web_fetch` does; what a shell command then touches, no rule sees.

#include <fmt/core.h>

#include <algorithm>

#include "agents/gemini/js_regex.h"
#include "agents/gemini/rule_set.h"
#include "agents/gemini/target_rules.h"
#include "agents/gemini/value_patterns.h"
#include "graph/glob.h"
#include "text/ascii.h"
#include "text/path.h"
#include "text/strings.h"

namespace policylint::gemini {
namespace {

using namespace std::string_literals;

class TargetLists {
 public:
  explicit TargetLists(Session& session) : session_(session), graph_(session.graph) {}

  void run() {
    const Rule outside{
        anything(), Access::Deny, {}, "any other path", "the file tools stay in the workspace"};
    graph_.paths = list_for("read_file");
    graph_.writes = writes();
    for (RuleList* list : {&graph_.paths, &graph_.writes}) {
      Rules& rules = list->rules;
      const auto is_open = [](const Rule& rule) { return rule.access != Access::Deny; };
      rules.insert(std::find_if(rules.begin(), rules.end(), is_open), blocked_names());
      rules.push_back(outside);
    }
    graph_.paths.rules.back().doubt = {"`git diff` counts as safe, and can show any file"};
    graph_.hosts = list_for("web_fetch");
    graph_.web_tools.push_back({"web_fetch", {graph_.hosts.rules}});
    for (const char* tool : {"read_file", "web_fetch"}) {
      lose_outranked(session_, rules_for(tool), tool == "web_fetch"s ? graph_.hosts : graph_.paths);
    }
  }

 private:
  /// The start folder, and those that the settings add.
  std::vector<Rule> roots() const {
    const Places& places = graph_.places;
    std::vector<Rule> folders{{.pattern = subtree(places.cwd), .name = "."}};
    for (const Value& item : session_.merged["context"]["includeDirectories"].items) {
      const std::string path = resolve_path(places, item.text, places.cwd);
      if (contains(item.text, "$") || is_within(path, places.cwd)) continue;
      folders.push_back({.pattern = subtree(path), .span = item.span, .name = item.text});
    }
    return folders;
  }

  /// The tools themselves refuse these, in any case of letters, whatever the engine says.
  Rule blocked_names() const {
    using Step = TextPattern::Step;
    const Words names = facts("blocked_names").texts();
    Rule rule{{}, Access::Deny, {}, join(names, ", "), "the file tools never touch these"};
    for (const Rule& root : roots()) {
      for (const std::string& name : names) {
        TextPattern::Branch branch{.head = root.pattern.branches.back().head};
        branch.add(Step::Kind::Folders);
        for (const char letter : name) {
          const char upper = is_ascii_letter(letter) ? static_cast<char>(letter ^ ' ') : letter;
          branch.add(letter == '*' ? Step::Kind::Many : Step::Kind::One,
                     letter == '*' ? any_byte_but_slash() : bytes_of(std::string{letter, upper}));
        }
        rule.pattern.branches.push_back(branch);
        branch.add_literal("/");
        branch.add(Step::Kind::Many, any_byte());
        rule.pattern.branches.push_back(branch);
      }
    }
    return rule;
  }

  /// The model may give a path in full or from the start folder.
  std::optional<TextPattern> paths_matched(const TextExpression& match, std::string_view tool,
                                           Rule& rule) const {
    const std::string before =
        (tool == "write_file" ? "{\0\"content\":\"\"\0,"s : "{"s) + "\0\"file_path\":\""s;
    const std::string after = "\"\0}"s;
    const std::string folder = join_path(graph_.places.cwd, "");
    std::optional<TextPattern> all = values_matched(match, before, after);
    std::optional<TextPattern> in_full = values_matched(match, before + folder, after);
    if (!all || !in_full || *all == anything()) return all;
    TextPattern relative = *all;
    std::erase_if(relative.branches, [&](const TextPattern::Branch& branch) {
      return branch.head.starts_with('/') || has(in_full->branches, branch);
    });
    if (!relative.branches.empty()) {
      rule.doubt = {
          "the pattern matches this path only if the model spells it from the start folder"};
    }
    for (TextPattern::Branch& branch : relative.branches) branch.head.insert(0, folder);
    std::erase_if(all->branches, [](const TextPattern::Branch& branch) {
      return !branch.head.empty() && !branch.head.starts_with('/');
    });
    add_branches(*all, relative);
    return all;
  }

  Rule rule_of(const EngineRule& engine, std::string_view tool) const {
    const bool is_web = tool == "web_fetch";
    Rule rule{anything(), engine.access, engine.span, is_web ? "any host" : "any path",
              engine.note};
    if (tool == "read_file" && rule.access == Access::Allow) rule.access = Access::Read;
    if (engine.prefix) rule.pattern = {};
    if (engine.regex.empty()) return rule;
    rule.name = engine.shown;
    const JsRegex regex = parse_js_regex(engine.regex);
    const std::optional<TextPattern> pattern =
        !regex.unsupported.empty() ? std::nullopt
        : is_web ? values_matched(regex.match, "{\0\"prompt\":\"https://"s, "/\"\0}"s)
                 : paths_matched(regex.match, tool, rule);
    rule.pattern = pattern.value_or(anything());
    if (!pattern) {
      make_unknown(rule, "policylint cannot tell which targets this pattern matches");
    } else if (!engine.is_ban() && tool != "read_file" && !contains(engine.regex, "file_path")) {
      rule.doubt = {"the pattern can also match the other text that the model gives the tool"};
    }
    return rule;
  }

  /// Every rule for a built-in tool, highest first.
  Rules rules_for(std::string_view tool) const {
    Rules rules;
    for (const EngineRule& engine : session_.rules) {
      if (is_for(engine, tool)) rules.push_back(rule_of(engine, tool));
    }
    std::erase_if(rules, [](const Rule& rule) { return rule.pattern.branches.empty(); });
    return rules;
  }

  Rules in_workspace(const Rules& rules) const {
    const std::vector<Rule> folders = roots();
    Rules result;
    for (const Rule& rule : rules) {
      for (const Rule& root : rule.access == Access::Deny ? Rules{{anything()}} : folders) {
        std::optional<Rule> part = narrowed(rule, root.pattern);
        if (!part) continue;
        if (rule.pattern == anything() && !root.name.empty()) part->name = root.name;
        if (root.span && rule.pattern == anything()) part->span = root.span;
        result.push_back(std::move(*part));
      }
    }
    return result;
  }

  void add_lost(std::string_view tool, RuleList& list) const {
    for (const auto& [engine, edge] : session_.lost) {
      if (!engine.is_ban() || !is_for(engine, tool)) continue;
      if (Rule rule = rule_of(engine, tool);
          !rule.doubt.is_unknown && !rule.pattern.branches.empty()) {
        list.lost.push_back({std::move(rule), true, edge});
      }
    }
  }

  RuleList list_for(std::string_view tool) const {
    RuleList list{up_to_catch_all(rules_for(tool))};
    if (tool != "web_fetch") list.rules = in_workspace(list.rules);
    add_lost(tool, list);
    return list;
  }

  static TextPattern build_files() {
    TextPattern pattern;
    for (const Data name : facts("build_files")) {
      pattern.branches.push_back(wildcard_branch("*/" + std::string(name.text())));
      for (std::size_t at = 1; at < pattern.branches.back().steps.size(); ++at) {
        TextPattern::Step& step = pattern.branches.back().steps[at];
        if (step.kind == TextPattern::Step::Kind::Many) step.bytes = any_byte_but_slash();
      }
    }
    return pattern;
  }

  /// No allow holds for a build file. Crossing each with them all is slow, so once no later rule
  /// can deny, one guard serves the rest.
  Rules with_build_guards(const Rules& rules) const {
    const TextPattern files = build_files();
    Rules result;
    const auto guard = [&](const TextPattern& region) {
      const Rule asks{
          region, Access::Ask, {}, "a build file", "an edit of one always needs approval"};
      if (auto part = narrowed(asks, files)) result.push_back(std::move(*part));
    };
    const auto may_deny = [](const Rule& rule) {
      return rule.access == Access::Deny || rule.doubt.is_unknown;
    };
    const auto is_allow = [](const Rule& rule) { return rule.access == Access::Allow; };
    const auto rest = std::find_if(std::find_if(rules.rbegin(), rules.rend(), may_deny).base(),
                                   rules.end(), is_allow);
    for (auto rule = rules.begin(); rule != rules.end(); ++rule) {
      if (rule < rest && is_allow(*rule)) guard(rule->pattern);
      if (rule == rest) {
        for (const Rule& root : roots()) guard(root.pattern);
      }
      result.push_back(*rule);
    }
    return result;
  }

  /// Either tool can change a file, so the wider of their two decisions counts.
  RuleList writes() const {
    RuleList list;
    const Rules creating = up_to_catch_all(rules_for("write_file"));
    const Rules editing = up_to_catch_all(rules_for("replace"));
    Rules both;
    // Those whose pattern no earlier rule on creating has.
    std::vector<const Rule*> left;
    left.reserve(editing.size());
    for (const Rule& rule : editing) left.push_back(&rule);
    for (const Rule& first : creating) {
      const auto may_be_wider = [&](const Rule* other) {
        return !first.span || other->access > first.access || other->doubt.is_unknown;
      };
      const auto last_wider = std::find_if(left.rbegin(), left.rend(), may_be_wider);
      for (const Rule* other : left) {
        const Rule& second = *other;
        // Where only `first` is left to decide, one rule that takes all of it is enough.
        const bool is_settled = last_wider == left.rend() || other > *last_wider;
        if (is_settled && other != left.back() && second.pattern != first.pattern) continue;
        Rule wider = second.access > first.access || (second.access == first.access && !first.span)
                         ? second
                         : first;
        if (first.doubt.is_unknown || second.doubt.is_unknown)
          make_unknown(wider, (first.doubt ? first : second).doubt.reason);
        wider.pattern = first.pattern;
        if (first.pattern != anything()) wider.name = first.name;
        if (auto rule = narrowed(wider, second.pattern)) both.push_back(std::move(*rule));
        if (first.pattern == second.pattern) break;
      }
      std::erase_if(left, [&](const Rule* other) { return other->pattern == first.pattern; });
    }
    list.rules = with_build_guards(in_workspace(both));
    for (const char* tool : {"write_file", "replace"}) {
      add_lost(tool, list);
      lose_outranked(session_, rules_for(tool), list);
    }
    lose_half_bans(creating, editing, "replace", list);
    lose_half_bans(editing, creating, "write_file", list);
    const auto is_same = [](const LostRule& a, const LostRule& b) {
      return a.rule.span == b.rule.span;
    };
    std::stable_sort(list.lost.begin(), list.lost.end(), [](const LostRule& a, const LostRule& b) {
      return a.rule.span < b.rule.span;
    });
    list.lost.erase(std::unique(list.lost.begin(), list.lost.end(), is_same), list.lost.end());
    return list;
  }

  static void lose_half_bans(const Rules& rules, const Rules& others, std::string_view other_tool,
                             RuleList& list) {
    for (const Rule& ban : rules) {
      const auto is_twin = [&](const Rule& other) {
        return other.access == Access::Deny && other.name == ban.name;
      };
      if (ban.access != Access::Deny || !ban.span || !ban.note.empty() ||
          std::any_of(others.begin(), others.end(), is_twin))
        continue;
      list.lost.push_back({ban,
                           true,
                           {Edge::Kind::Unenforced,
                            {},
                            fmt::format("{} changes files too", code(other_tool)),
                            "name both `write_file` and `replace`",
                            true}});
    }
  }

  Session& session_;
  Graph& graph_;
};

}  // namespace

void lower_targets(Session& session) { TargetLists(session).run(); }

}  // namespace policylint::gemini
