// The automaton and encoding against the evaluator, on random lists of paths and hosts, by trying
// every short target.

#include <gtest/gtest.h>

#include <algorithm>

#include "graph/evaluate.h"
#include "graph/glob.h"
#include "text/strings.h"
#include "verify/random.h"
#include "verify/text_classes.h"
#include "verify/text_search.h"
#include "verify/widening.h"

namespace policylint {
namespace {

using Strings = std::vector<std::string>;

Strings some_of(Random& random, const Strings& parts) {
  Strings chosen;
  for (std::size_t count = 1 + random.below(3); chosen.size() < count;) {
    chosen.push_back(random.pick(parts));
  }
  return chosen;
}

TextPattern random_path_pattern(Random& random) {
  if (random.one_in(3)) return subtree("/" + join(some_of(random, {"a", "b", "ab"}), "/"));
  const Strings parts{"a", "b", "*", "**", "a*", "*b", "?", "[ab]", "[!a]", "{a,ab}"};
  TextPattern pattern =
      path_glob(random.one_in(2) ? "/" : "/a", join(some_of(random, parts), "/"), {}).value();
  if (random.one_in(5)) pattern.most_slashes = 1 + random.below(3);
  return pattern;
}

/// Each branch has a literal between two runs.
TextPattern random_loose_pattern(Random& random) {
  TextPattern pattern;
  for (std::size_t count = 1 + random.below(random.one_in(4) ? 9 : 2); count > 0; --count) {
    const std::string middle = join(some_of(random, {"a", "b", "ab", "x"}), "/");
    pattern.branches.push_back(wildcard_branch("*/" + middle + random.pick(Strings{"/*", "*b"})));
  }
  return pattern;
}

TextPattern random_host_pattern(Random& random) {
  return {{wildcard_branch(join(some_of(random, {"a", "b", "ab", "*", "a*", "*b", "?"}), "."))}};
}

/// Up to four names, joined.
Strings every_target(const std::string& start, const std::string& separator) {
  const Strings names{"a", "b", "x", "ab", "ax", "xb"};
  Strings targets;
  for (const std::string& name : names) targets.push_back(start + name);
  for (std::size_t index = 0; index < 6 + 36 + 216; ++index) {
    for (const std::string& name : names) targets.push_back(targets[index] + separator + name);
  }
  return targets;
}

void expect_agreement(RequestKind kind, TextPattern (*random_pattern)(Random&),
                      const Strings& targets) {
  Solver solver;
  int possible = 0;
  int impossible = 0;
  for (unsigned seed = 0; seed < 400; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    RuleList list;
    for (std::size_t count = 1 + random.below(6); list.rules.size() < count;) {
      list.rules.push_back(
          {random_pattern(random), random.pick<Access>({Access::Deny, Access::Allow})});
    }
    list.rules.push_back({anything(), Access::Deny});
    const Rule* rule = &list.rules[random.below(list.rules.size())];
    const bool by_rule = random.one_in(2);
    const TextQuestion question{
        kind, random.one_in(2) ? rule->pattern : random_pattern(random), [&](const Rule& decider) {
          return by_rule ? &decider == rule : decider.access == Access::Allow;
        }};
    const auto answers = [&](const std::string& target) {
      return matches(question.among, target) && question.wanted(first_match(list, target));
    };

    const TextIndex index(list);
    for (const std::string& target : std::span(targets).first(100)) {
      ASSERT_EQ(&index.decider(target), &first_match(list, target)) << target;
    }
    const TextSearch solved = solve_texts(list, index, question, solver);
    ASSERT_FALSE(solved.unknown());
    // An example may be longer than any target tried here, but it can be checked itself.
    ASSERT_TRUE(solved.example || std::none_of(targets.begin(), targets.end(), answers));
    for (const TextSearch& search : {solved, probe_texts(list, index, question)}) {
      if (!search.example) continue;
      ASSERT_FALSE(solved.impossible);
      ASSERT_TRUE(answers(*search.example) && is_well_formed(kind, *search.example));
    }
    ++(solved.example ? possible : impossible);
  }
  EXPECT_GT(possible, 80);
  EXPECT_GT(impossible, 80);
}

TEST(TextSearch, AgreesWithBruteForceOnPaths) {
  expect_agreement(RequestKind::Read, random_path_pattern, every_target("/", "/"));
}

TEST(TextSearch, AgreesWithBruteForceOnLooseGlobs) {
  expect_agreement(RequestKind::Read, random_loose_pattern, every_target("/", "/"));
}

TEST(TextSearch, AgreesWithBruteForceOnHosts) {
  expect_agreement(RequestKind::Connect, random_host_pattern, every_target("", "."));
}

TEST(TextSearch, AnExplodingGlobIsUnknownAndNotImpossible) {
  const std::string glob = "*a" + std::string(24, '?');
  const RuleList list{
      {{path_glob("/", glob + "*", {}).value(), Access::Deny}, {anything(), Access::Allow}}};
  const TextQuestion question{RequestKind::Read, path_glob("/", glob, {}).value(),
                              [](const Rule& decider) { return decider.access == Access::Allow; }};
  Solver solver;
  EXPECT_TRUE(solve_texts(list, TextIndex(list), question, solver).unknown());
}

void expect_widening_agrees(RequestKind kind, TextPattern (*random_pattern)(Random&),
                            const Strings& targets) {
  Solver solver;
  int wider = 0;
  for (unsigned seed = 0; seed < 200; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const auto random_rule = [&](TextPattern pattern) {
      return Rule{std::move(pattern),
                  random.pick<Access>({Access::Deny, Access::Ask, Access::Read, Access::Allow})};
    };
    RuleList old;
    for (std::size_t count = 1 + random.below(5); old.rules.size() < count;) {
      old.rules.push_back(random_rule(random_pattern(random)));
    }
    RuleList now = old;
    Rule& rule = now.rules[random.below(now.rules.size())];
    rule = random_rule(random.one_in(2) ? rule.pattern : random_pattern(random));
    if (random.one_in(3)) std::swap(rule, now.rules.front());
    for (RuleList* list : {&old, &now})
      list->rules.push_back({anything(), seed % 2 == 0 ? Access::Deny : Access::Allow});
    const auto goes_further = [&](const std::string& target) {
      return decision_for(first_match(now, target).access, kind) >
             decision_for(first_match(old, target).access, kind);
    };

    const WideningSearch search =
        find_widening({.paths = old, .hosts = old}, {.paths = now, .hosts = now}, kind, solver);
    ASSERT_FALSE(search.unknown());
    ASSERT_TRUE(search.example ? goes_further(search.example->request.target)
                               : std::none_of(targets.begin(), targets.end(), goes_further));
    wider += search.example ? 1 : 0;
  }
  EXPECT_GT(wider, 30);
  EXPECT_LT(wider, 170);
}

TEST(TextWidening, AgreesWithBruteForce) {
  expect_widening_agrees(RequestKind::Read, random_path_pattern, every_target("/", "/"));
  expect_widening_agrees(RequestKind::Write, random_path_pattern, every_target("/", "/"));
  expect_widening_agrees(RequestKind::Connect, random_host_pattern, every_target("", "."));
}

}  // namespace
}  // namespace policylint
