#include "verify/command_search.h"

#include <algorithm>
#include <functional>
#include <numeric>
#include <set>
#include <tuple>

#include "text/limits.h"
#include "text/path.h"
#include "text/strings.h"
#include "verify/word_classes.h"

namespace policylint {
namespace {

using Reading = WordClasses::Reading;

/// Whether an unmatched command is risky is the agent's own code, which the encoding leaves
/// open. A solution that guesses it wrong is ruled out, this many times at most.
constexpr int kMostGuesses = 32;
/// A problem costs as much as it has rules. Past this many, plain members of them are tried first.
constexpr std::size_t kLargeSlice = 16;

bool is_member(const CommandSet& set, const CommandPolicy& policy, Words words) {
  if (words.empty() || (set.by_path && !contains(words[0], "/"))) return false;
  if (set.by_path) words[0] = base_name(absolute_path(policy.cwd, words[0]));
  if (!matches(set.start, words)) return false;
  const auto rest = std::span(words).subspan(set.start.words.size());
  const auto occurs = [&](const Words& alternatives) {
    return std::find_first_of(rest.begin(), rest.end(), alternatives.begin(), alternatives.end()) !=
           rest.end();
  };
  return std::all_of(set.later.begin(), set.later.end(), occurs) && !occurs(set.without);
}

/// A question about the entries of a slice, as a problem with one position for each word.
class CommandProblem {
 public:
  CommandProblem(const CommandPolicy& policy, std::span<const std::size_t> slice,
                 const CommandQuestion& question) {
    split_into_classes(policy, slice, question.among);
    require_membership(question.among);
    for (const std::size_t place : slice) {
      const CommandEntry& entry = policy.order[place];
      const CommandRule& rule = policy.rules[entry.rule];
      const Reading program = entry.by_file_name ? Reading::PinnedFileName : Reading::Spelling;
      problem_.rows.push_back({tests(rule.pattern, program), question.wanted({rule.label, &rule})});
    }
    problem_.no_match_wanted =
        question.wanted({CommandLabel::Other}) || question.wanted({CommandLabel::Risky});
  }

  const Problem& problem() const { return problem_; }

  Words words_of(const Solution& solution) const {
    Words words;
    for (std::size_t at = 0; at < classes_.size() && solution.classes[at] != classes_[at].ended();
         ++at) {
      words.push_back(classes_[at].member(solution.classes[at]));
    }
    return words;
  }

  void rule_out(const Solution& solution) {
    auto& clause = problem_.clauses.emplace_back();
    for (std::size_t at = 0; at < classes_.size(); ++at) {
      clause.push_back(none_of(at, {solution.classes[at]}));
    }
  }

 private:
  void split_into_classes(const CommandPolicy& policy, std::span<const std::size_t> slice,
                          const CommandSet& set) {
    std::vector<std::vector<WordClasses::Literal>> literals;
    const auto add = [&](std::size_t at, const Words& words, bool ignore_case) {
      literals.resize(std::max(literals.size(), at + 1));
      for (const std::string& word : words) literals[at].push_back({word, ignore_case});
    };
    const auto add_pattern = [&](const WordPattern& pattern) {
      for (std::size_t at = 0; at < pattern.words.size(); ++at) {
        add(at, pattern.words[at], pattern.ignore_case);
      }
    };
    add_pattern(set.start);
    for (const std::size_t place : slice)
      add_pattern(policy.rules[policy.order[place].rule].pattern);
    literals.resize(literals.size() + set.later.size());
    for (std::size_t at = set.start.words.size(); at < literals.size(); ++at) {
      for (const Words& alternatives : set.later) add(at, alternatives, false);
      add(at, set.without, false);
    }
    classes_.emplace_back(literals[0], policy);
    for (const auto& argument : std::span(literals).subspan(1)) classes_.emplace_back(argument);
    for (const WordClasses& classes : classes_) problem_.sizes.push_back(classes.ended() + 1);
  }

  void require_membership(const CommandSet& set) {
    for (auto& test : tests(set.start, set.by_path ? Reading::PathFileName : Reading::Spelling)) {
      problem_.clauses.push_back({std::move(test)});
    }
    const std::size_t first_free = set.start.words.size();
    for (const Words& alternatives : set.later) {
      auto& somewhere = problem_.clauses.emplace_back();
      for (std::size_t at = first_free; at < classes_.size(); ++at) {
        somewhere.push_back({at, classes_[at].classes_of(alternatives, false)});
      }
    }
    for (std::size_t at = first_free; at < classes_.size(); ++at) {
      if (!set.without.empty()) {
        problem_.clauses.push_back({none_of(at, classes_[at].classes_of(set.without, false))});
      }
      if (at + 1 < classes_.size()) {
        // No word follows the end.
        problem_.clauses.push_back(
            {none_of(at, {classes_[at].ended()}), {at + 1, {classes_[at + 1].ended()}}});
      }
    }
  }

  std::vector<Problem::Test> tests(const WordPattern& pattern, Reading program) const {
    std::vector<Problem::Test> result;
    for (std::size_t at = 0; at < pattern.words.size(); ++at) {
      const Reading reading = at == 0 ? program : Reading::Spelling;
      result.push_back(
          {at, classes_[at].classes_of(pattern.words[at], pattern.ignore_case, reading)});
    }
    return result;
  }

  Problem::Test none_of(std::size_t at, const std::vector<std::size_t>& classes) const {
    Problem::Test test{at, std::vector<std::size_t>(problem_.sizes[at])};
    std::iota(test.classes.begin(), test.classes.end(), 0);
    std::erase_if(test.classes, [&](std::size_t index) { return has(classes, index); });
    return test;
  }

  std::vector<WordClasses> classes_;
  Problem problem_;
};

/// The command with its decider, if it answers the question.
CommandSearch try_command(const CommandPolicy& policy, const CommandIndex& index,
                          const CommandQuestion& question, const Words& words) {
  if (!is_member(question.among, policy, words)) return {};
  const Labelled labelled = first_match(policy, words, index.entries_for(words));
  if (!question.wanted(labelled)) return {};
  return {.example = words, .decider = labelled.rule};
}

/// The solver fills free positions at will; drop what the example does not need.
CommandSearch shorten(const CommandPolicy& policy, const CommandIndex& index,
                      const CommandQuestion& question, CommandSearch found) {
  for (std::size_t at = found.example->size(); at-- > question.among.start.words.size();) {
    Words words = *found.example;
    words.erase(words.begin() + static_cast<std::ptrdiff_t>(at));
    CommandSearch shorter = try_command(policy, index, question, words);
    if (shorter.example) found = std::move(shorter);
  }
  return found;
}

/// The plainest member of the set that has `next` right after its start.
Words plainest_command(const CommandSet& set, std::span<const Words> next = {}) {
  Words words = first_member(set.start);
  if (set.by_path) words[0] = "/usr/bin/" + words[0];
  for (const Words& alternatives : next) words.push_back(alternatives.front());
  for (const Words& alternatives : set.later) words.push_back(alternatives.front());
  return words;
}

/// What a wanted rule asks for beyond the start of the set, or else any word.
CommandSearch try_rule(const CommandPolicy& policy, const CommandIndex& index,
                       const CommandQuestion& question, const CommandRule& rule) {
  static const std::vector<Words> any_word{{"x"}};
  const std::span<const Words> words = rule.pattern.words;
  const std::size_t known = question.among.start.words.size();
  const std::span<const Words> next = words.size() > known ? words.subspan(known) : any_word;
  return try_command(policy, index, question, plainest_command(question.among, next));
}

/// Leaves out unwanted entries that repeat an earlier one, as they stand in nobody's way.
template <typename IsWanted>
void drop_repeats(const CommandPolicy& policy, std::vector<std::size_t>& slice,
                  IsWanted is_wanted) {
  std::set<std::tuple<bool, bool, const std::vector<Words>&>> seen;
  std::erase_if(slice, [&](std::size_t place) {
    const CommandEntry& entry = policy.order[place];
    const WordPattern& pattern = policy.rules[entry.rule].pattern;
    return !seen.insert({entry.by_file_name, pattern.ignore_case, pattern.words}).second &&
           !is_wanted(place);
  });
}

/// Leaves out the unwanted entries after one that matches the whole set.
template <typename IsWanted>
void drop_overtaken(const CommandPolicy& policy, std::vector<std::size_t>& slice,
                    const CommandSet& set, IsWanted is_wanted) {
  const auto takes_all = std::ranges::find_if(slice, [&](std::size_t place) {
    const CommandEntry& entry = policy.order[place];
    return !set.by_path && !entry.by_file_name && policy.rules[entry.rule].pattern == set.start;
  });
  if (takes_all == slice.end()) return;
  slice.erase(std::remove_if(takes_all + 1, slice.end(), std::not_fn(is_wanted)), slice.end());
}

}  // namespace

CommandSearch probe_commands(const CommandPolicy& policy, const CommandIndex& index,
                             const CommandQuestion& question) {
  return try_command(policy, index, question, plainest_command(question.among));
}

CommandSearch solve_commands(const CommandPolicy& policy, const CommandIndex& index,
                             const CommandQuestion& question, Solver& solver,
                             std::size_t& compared) {
  std::vector<std::size_t> slice = index.entries_for(question.among.start, question.among.rule);
  const auto rule_at = [&](std::size_t place) { return &policy.rules[policy.order[place].rule]; };
  const auto is_wanted = [&](std::size_t place) {
    return question.wanted({rule_at(place)->label, rule_at(place)});
  };
  if (std::none_of(slice.begin(), slice.end(), is_wanted) &&
      !question.wanted({CommandLabel::Other}) && !question.wanted({CommandLabel::Risky})) {
    return {.impossible = true};
  }

  if (slice.size() > kLargeSlice) {
    int tries = 0;
    for (auto place = slice.begin(); place != slice.end() && tries < kMostGuesses; ++place) {
      if (!is_wanted(*place)) continue;
      ++tries;
      CommandSearch found = try_rule(policy, index, question, *rule_at(*place));
      if (found.example) return shorten(policy, index, question, std::move(found));
    }
    drop_repeats(policy, slice, is_wanted);
    drop_overtaken(policy, slice, question.among, is_wanted);
  }

  for (const std::size_t place : slice) compared += count_alternatives(rule_at(place)->pattern);
  if (compared > limits::kAlternativesCompared.most()) {
    return {.passed = &limits::kAlternativesCompared};
  }

  CommandProblem problem(policy, slice, question);
  for (int guesses = 0; guesses < kMostGuesses; ++guesses) {
    const Solution solution = solver.solve(problem.problem());
    if (solution.status == Solution::Status::OverBudget) return {.passed = &limits::kSolverSteps};
    if (solution.status == Solution::Status::Impossible) {
      // A class that was ruled out may hold a member that is risky where ours is not.
      if (guesses > 0) break;
      CommandSearch search{.impossible = true};
      for (const std::size_t row : solution.core) {
        const CommandRule* rule = rule_at(slice[row]);
        if (!has(search.obstacles, rule)) search.obstacles.push_back(rule);
      }
      return search;
    }
    CommandSearch found = try_command(policy, index, question, problem.words_of(solution));
    if (found.example) return shorten(policy, index, question, std::move(found));
    problem.rule_out(solution);
  }
  return {.is_up_to_agent = true};
}

}  // namespace policylint
