#include "verify/text_search.h"

#include <algorithm>
#include <map>
#include <set>

#include "text/limits.h"
#include "text/strings.h"
#include "verify/text_classes.h"

namespace policylint {
namespace {

using Step = TextPattern::Step;

constexpr std::size_t kMostLooseAtOnce = 6;
/// Of wild branches, doubled for each loose one.
constexpr std::size_t kMostWeightAtOnce = 128;

bool crosses_folders(const Step& step) {
  return step.kind == Step::Kind::Folders || (step.kind == Step::Kind::Many && step.bytes['/']);
}

/// Branches such as `**/a`, which stay alive in every state of an automaton.
std::size_t count_wild(const TextPattern& pattern) {
  return std::ranges::count_if(pattern.branches, [](const TextPattern::Branch& branch) {
    return !branch.tail.empty() && std::ranges::any_of(branch.steps, crosses_folders);
  });
}

/// Branches such as `**/a/**`. An automaton must remember whether each has passed its middle, so
/// each can double its size.
std::size_t count_loose(const TextPattern& pattern) {
  return std::ranges::count_if(pattern.branches, [](const TextPattern::Branch& branch) {
    return std::ranges::count_if(branch.steps, crosses_folders) > 1;
  });
}

std::string plain_member(const TextPattern::Branch& branch, bool fill_runs) {
  std::string text = branch.head;
  for (const Step& step : branch.steps) {
    if (step.kind == Step::Kind::One || (step.kind == Step::Kind::Many && fill_runs)) {
      text += plainest_byte(step.bytes);
    }
  }
  return text + branch.tail;
}

/// The plainest members of `pattern` that the question is about.
std::vector<std::string> plain_members(const TextPattern& pattern, const TextQuestion& question) {
  std::vector<std::string> members;
  if (question.kind == RequestKind::Connect) members = {"example.com", "example.org"};
  for (const bool fill_runs : {true, false}) {
    for (const TextPattern::Branch& branch : pattern.branches) {
      members.push_back(plain_member(branch, fill_runs));
    }
  }
  std::erase_if(members, [&](const std::string& text) {
    return !is_well_formed(question.kind, text) || !matches(question.among, text);
  });
  return members;
}

TextSearch probe_with(const TextPattern& pattern, const TextIndex& index,
                      const TextQuestion& question) {
  for (const std::string& text : plain_members(pattern, question)) {
    const Rule& rule = index.decider(text);
    if (question.wanted(rule)) return {.example = text, .decider = &rule};
  }
  return {};
}

/// The places of the wanted rules that can decide a member.
std::set<std::size_t> wanted_rules(const RuleList& list, const TextIndex& index,
                                   const TextQuestion& question) {
  std::set<std::size_t> places;
  for (const std::size_t place : index.deciders_for(question.among)) {
    if (question.wanted(list.rules[place])) places.insert(place);
  }
  return places;
}

Problem problem_for(const std::vector<TextClass>& classes, const std::vector<const Rule*>& rules,
                    const TextQuestion& question) {
  Problem problem{.sizes = {classes.size()}};
  for (const Rule* rule : rules)
    problem.rows.push_back({{Problem::Test{}}, question.wanted(*rule)});
  for (std::size_t index = 0; index < classes.size(); ++index) {
    for (const std::size_t row : classes[index].patterns) {
      problem.rows[row].tests[0].classes.push_back(index);
    }
  }
  return problem;
}

class ListSearch {
 public:
  /// By place, the branches of each rule that a search knows of.
  using Known = std::map<std::size_t, TextPattern>;

  ListSearch(const RuleList& list, const TextIndex& index, const TextQuestion& question,
             Solver& solver)
      : list_(list), index_(index), question_(question), solver_(solver) {
    // The rules that decide the plainest members would be the first to spoil an example.
    for (const std::string& text : plain_members(question.among, question)) learn(text, plain_);
  }

  /// Many globs at once make a huge automaton, and few of them matter to one question. So this
  /// starts with wanted rules alone, and adds another only when it spoils an example. Leaving
  /// unwanted rules out can only add examples, so "impossible" holds for the whole list.
  /// With no rules it tries what none so far matches, until its obstacles cover the whole set.
  TextSearch at_once(Known known) const {
    const bool is_open = known.empty();
    known.insert(plain_.begin(), plain_.end());
    while (true) {
      std::vector<const Rule*> rules;
      std::vector<const TextPattern*> patterns;
      for (const auto& [place, pattern] : known) {
        rules.push_back(&list_.rules[place]);
        patterns.push_back(&pattern);
      }
      const auto classes = split_into_classes(question_.kind, question_.among, patterns);
      if (!classes) return {.passed = &limits::kAutomatonStates};
      if (classes->empty()) return {.impossible = true};

      Problem problem = problem_for(*classes, rules, question_);
      problem.no_match_wanted = is_open;
      const Solution solution = solver_.solve(problem);
      if (solution.status == Solution::Status::OverBudget) return {.passed = &limits::kSolverSteps};
      if (solution.status == Solution::Status::Impossible) {
        TextSearch search{.impossible = true};
        for (const std::size_t row : solution.core) search.obstacles.push_back(rules[row]);
        return search;
      }
      const std::string& example = (*classes)[solution.classes[0]].member;
      const Rule& decider = index_.decider(example);
      if (question_.wanted(decider) && matches(question_.among, example)) {
        return {.example = example, .decider = &decider};
      }
      // Nothing new means that the encoding and the evaluator disagree.
      if (!learn(example, known)) return {.passed = &limits::kAutomatonStates};
    }
  }

  /// For wanted rules that are too much even by themselves. Each branch gets a search of its own,
  /// unless it comes after rules that take the whole set.
  TextSearch in_turns(const std::set<std::size_t>& wanted) const {
    TextSearch cover = at_once({});
    if (!cover.impossible || cover.obstacles.empty()) return cover;
    TextSearch all{.impossible = true};
    // The last rules are the most general, and give the plainest examples.
    for (auto place = wanted.rbegin(); place != wanted.rend(); ++place) {
      const Rule& rule = list_.rules[*place];
      if (&rule > cover.obstacles.back()) {
        all.obstacles = cover.obstacles;
        continue;
      }
      for (const TextPattern::Branch& branch : rule.pattern.branches) {
        TextSearch search = at_once({{*place, {{branch}, rule.pattern.most_slashes}}});
        if (!search.impossible) return search;
        all.obstacles.insert(all.obstacles.end(), search.obstacles.begin(), search.obstacles.end());
      }
    }
    sort_and_unique(all.obstacles);
    return all;
  }

 private:
  /// Adds the rule that decides `text`; among many loose branches, only the one that does. False if
  /// that is known already.
  bool learn(const std::string& text, Known& known) const {
    const std::size_t place = index_.place_of_decider(text);
    const TextPattern& whole = list_.rules[place].pattern;
    std::size_t loose = count_loose(whole);
    for (const auto& [other, pattern] : known) loose += count_loose(pattern);
    if (loose <= kMostLooseAtOnce || count_loose(whole) == 0) {
      if (known.emplace(place, whole).second) return true;
    }
    TextPattern& part = known[place];
    part.most_slashes = whole.most_slashes;
    const auto branch = std::ranges::find_if(whole.branches, [&](const TextPattern::Branch& each) {
      return matches(TextPattern{{each}}, text);
    });
    if (branch == whole.branches.end() || has(part.branches, *branch)) return false;
    part.branches.push_back(*branch);
    return true;
  }

  const RuleList& list_;
  const TextIndex& index_;
  const TextQuestion& question_;
  Solver& solver_;
  Known plain_;
};

/// For a set that is too much even by itself.
TextSearch solve_each_branch(const RuleList& list, const TextIndex& index,
                             const TextQuestion& question, Solver& solver) {
  TextSearch all{.impossible = true};
  TextQuestion part = question;
  for (const TextPattern::Branch& branch : question.among.branches) {
    part.among.branches = {branch};
    TextSearch search = solve_texts(list, index, part, solver);
    if (!search.impossible) return search;
    all.obstacles.insert(all.obstacles.end(), search.obstacles.begin(), search.obstacles.end());
  }
  sort_and_unique(all.obstacles);
  return all;
}

}  // namespace

TextSearch probe_texts(const RuleList& list, const TextIndex& index, const TextQuestion& question) {
  TextSearch search = probe_with(question.among, index, question);
  if (search.example) return search;
  const std::set<std::size_t> wanted = wanted_rules(list, index, question);
  return wanted.empty() ? search : probe_with(list.rules[*wanted.begin()].pattern, index, question);
}

TextSearch solve_texts(const RuleList& list, const TextIndex& index, const TextQuestion& question,
                       Solver& solver) {
  const std::set<std::size_t> wanted = wanted_rules(list, index, question);
  if (wanted.empty()) return {.impossible = true};
  if (count_loose(question.among) > kMostLooseAtOnce)
    return solve_each_branch(list, index, question, solver);
  const ListSearch search(list, index, question, solver);
  std::size_t loose = 0;
  std::size_t wild = 0;
  for (const std::size_t place : wanted) {
    loose += count_loose(list.rules[place].pattern);
    wild += count_wild(list.rules[place].pattern);
  }
  if (loose > kMostLooseAtOnce || (wild << loose) > kMostWeightAtOnce)
    return search.in_turns(wanted);
  ListSearch::Known known;
  for (const std::size_t place : wanted) known.emplace(place, list.rules[place].pattern);
  const TextSearch together = search.at_once(std::move(known));
  return together.passed && wanted.size() > 1 ? search.in_turns(wanted) : together;
}

}  // namespace policylint
