// Rules on text: the automata against the evaluator, on random policies, by trying every short
// text.

#include <gtest/gtest.h>

#include <algorithm>

#include "graph/evaluate.h"
#include "graph/text_rules.h"
#include "text/strings.h"
#include "verify/languages.h"
#include "verify/random.h"
#include "verify/spelled_changes.h"
#include "verify/verifier.h"
#include "verify/widening.h"

namespace policylint {
namespace {

using Tree = TextExpression;

Words every_text_of(std::string_view letters, std::size_t longest) {
  Words texts{""};
  for (std::size_t index = 0; texts[index].size() < longest; ++index) {
    for (const char letter : letters) texts.push_back(texts[index] + letter);
  }
  return texts;
}

Words every_trimmed_text() {
  Words texts = every_text_of("abx ", 5);
  std::erase_if(texts, [](const std::string& text) { return text.empty() || text != trim(text); });
  return texts;
}

Tree random_tree(Random& random, int depth) {
  using enum Tree::Kind;
  if (depth == 0 || random.one_in(5)) {
    if (random.one_in(6)) return {random.pick<Tree::Kind>({Start, End, WordEdge, NoWordEdge})};
    if (random.one_in(2)) return Tree::text(random.pick<std::string>({"a", "b", " ", "ab", "\""}));
    return Tree::one_of(random.pick<ByteSet>({any_byte(), bytes_of("ab"), ~bytes_of("\"")}));
  }
  Tree tree{random.pick<Tree::Kind>({Sequence, Sequence, Sequence, Choice, Repeat, Repeat})};
  if (random.one_in(8)) tree.kind = random.one_in(2) ? Ahead : NotAhead;
  tree.parts.push_back(random_tree(random, depth - 1));
  if (tree.kind == Sequence || tree.kind == Choice) {
    tree.parts.push_back(random_tree(random, depth - 1));
  }
  return tree;
}

TEST(Languages, HoldWhatTheEvaluatorMatches) {
  const Words texts = every_text_of("ab \"", 3);
  int members = 0;
  for (unsigned seed = 0; seed < 150; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    CommandText rule{.expression = random_tree(random, 4)};
    if (random.one_in(2)) {
      rule.json = {"a\"", "\""};
      rule.expression = Tree::sequence({Tree::any_text(), rule.expression, Tree::any_text()});
    }
    Languages languages;
    languages.set_budget(10'000'000);
    const Languages::Term term = languages.of(rule.expression, rule.json);
    const std::optional<std::string> shortest = languages.shortest(term);
    ASSERT_TRUE(!shortest || matches(rule.expression, as_compared(rule, *shortest)));
    for (const std::string& text : texts) {
      const bool is_member = matches(rule.expression, as_compared(rule, text));
      const Languages::Term both = languages.all_of({term, languages.of(Tree::text(text))});
      ASSERT_EQ(languages.shortest(both).has_value(), is_member) << text;
      ASSERT_TRUE(!is_member || (shortest && shortest->size() <= text.size()));
      members += is_member ? 1 : 0;
    }
  }
  EXPECT_GT(members, 1500);
}

CommandRule random_text_rule(Random& random) {
  std::string glob = random.pick<std::string>({"a", "b", "*", "a b"});
  for (std::size_t more = random.below(3); more > 0; --more) {
    glob += random.pick<std::string>({"*", " *", " a", "b", " b"});
  }
  CommandRule rule =
      random.one_in(4)
          ? text_rule({"regex", Tree::sequence({random_tree(random, 2), Tree::any_text()})})
          : glob_rule(random.one_in(3) ? Words{glob, glob + " *"} : Words{glob}, glob);
  rule.label =
      random.pick<CommandLabel>({CommandLabel::Allow, CommandLabel::Prompt, CommandLabel::Forbid});
  return rule;
}

Graph text_graph(std::vector<CommandRule> rules) {
  Graph graph{.commands = {.rules = std::move(rules), .by_text = true}};
  CommandPolicy& policy = graph.commands;
  for (std::size_t rule = 0; rule < policy.rules.size(); ++rule) policy.order.push_back({rule});
  policy.cut = [](std::string_view text) {
    return std::vector<View>{{.words = {std::string(text)}, .text = std::string(text)}};
  };
  for (auto& outcomes : policy.outcomes) {
    outcomes.fill({Decision::Asks, Approver::Person, Decision::RunsUnsandboxed});
    outcomes.front() = {Decision::RunsUnsandboxed};
    outcomes.back() = {Decision::Refused};
  }
  return graph;
}

std::vector<CommandRule> random_text_rules(Random& random) {
  std::vector<CommandRule> rules(1 + random.below(6));
  for (CommandRule& rule : rules) rule = random_text_rule(random);
  return rules;
}

TEST(SpelledSearch, AgreesWithBruteForce) {
  const Words texts = every_trimmed_text();
  Solver solver;
  int possible = 0;
  int with_obstacles = 0;
  for (unsigned seed = 0; seed < 300; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    Graph graph = text_graph(random_text_rules(random));
    CommandPolicy& policy = graph.commands;
    const CommandRule& rule = policy.rules[random.below(policy.rules.size())];
    const auto label = random.pick<CommandLabel>({rule.label, rule.label, CommandLabel::Other});
    const auto wanted = [&](const Labelled& got) { return got.label == label; };
    const auto answers = [&](const std::string& text) {
      return matches(rule, {.text = text}) && wanted(label_text(policy, text));
    };
    const CommandIndex index(policy);
    for (const std::string& text : texts) {
      ASSERT_EQ(label_text(policy, text, &index).rule, label_text(policy, text).rule) << text;
    }
    const CommandSearch search = Verifier(graph, solver).find({matched_by(rule), wanted});
    ASSERT_FALSE(search.unknown());
    if (search.example) {
      ASSERT_TRUE(answers(search.text)) << search.text;
      ++possible;
      continue;
    }
    // The obstacles alone must be enough to keep it impossible.
    with_obstacles += search.obstacles.empty() ? 0 : 1;
    std::erase_if(policy.order, [&](const CommandEntry& entry) {
      const CommandRule* other = &policy.rules[entry.rule];
      return other->label != label && !has(search.obstacles, other);
    });
    ASSERT_TRUE(std::none_of(texts.begin(), texts.end(), answers));
  }
  EXPECT_GT(possible, 100);
  EXPECT_GT(with_obstacles, 50);
}

TEST(SpelledWidening, AgreesWithBruteForce) {
  const Words texts = every_trimmed_text();
  Solver solver;
  int wider = 0;
  for (unsigned seed = 0; seed < 200; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    std::vector<CommandRule> rules = random_text_rules(random);
    const Graph before = text_graph(rules);
    rules[random.below(rules.size())] = random_text_rule(random);
    if (random.one_in(3)) std::swap(rules.front(), rules.back());
    const Graph after = text_graph(rules);
    ASSERT_TRUE(find_widening(before, before, RequestKind::Run, solver).impossible);

    const auto goes_further = [&](const std::string& text) {
      const Request request{RequestKind::Run, text};
      return evaluate(after, request).decision > evaluate(before, request).decision;
    };
    const WideningSearch search = find_widening(before, after, RequestKind::Run, solver);
    ASSERT_FALSE(search.unknown());
    ASSERT_TRUE(search.example ? goes_further(search.example->request.target)
                               : std::none_of(texts.begin(), texts.end(), goes_further));
    wider += search.example ? 1 : 0;
  }
  EXPECT_GT(wider, 50);
  EXPECT_LT(wider, 170);
}

// Passing the real limit takes many seconds.
TEST(SpelledWidening, NamesTheLimitOnAllItsSearches) {
  const Graph before = text_graph({glob_rule(Words{"a *"}, "a *")});
  const Graph after = text_graph({glob_rule(Words{"b *"}, "b *")});
  const auto compare = [&](const limits::Limit& budget) {
    return try_spelled_changes(
        before.commands, after.commands, [](LabelPair pair) { return pair.second < pair.first; },
        [](const std::string&) { return true; }, budget);
  };
  EXPECT_TRUE(compare(limits::kTextDiffSteps).is_complete);
  const limits::Limit small{5, limits::kTextDiffSteps.excess};
  EXPECT_FALSE(compare(small).is_complete);
  EXPECT_EQ(compare(small).passed, &small);
}

TEST(SpelledSearch, DecidesHundredsOfGlobs) {
  std::vector<CommandRule> rules;
  for (int number = 0; number < 500; ++number) {
    const std::string name = "w" + std::to_string(number);
    const std::string glob = number % 10 == 0  ? "* --" + name + " *"
                             : number % 2 == 0 ? "git * " + name + " *"
                                               : "git " + name + " *";
    rules.push_back(glob_rule(Words{glob}, glob));
    rules.back().label = number < 200 ? CommandLabel::Forbid : CommandLabel::Allow;
  }
  const Graph graph = text_graph(rules);
  Solver solver;
  Verifier verifier(graph, solver);
  for (const CommandRule& rule : graph.commands.rules) {
    const auto is_rule = [&](const Labelled& got) { return got.rule == &rule; };
    ASSERT_TRUE(verifier.find({matched_by(rule), is_rule}).example) << to_string(rule);
  }
  rules.pop_back();
  EXPECT_TRUE(find_widening(graph, text_graph(rules), RequestKind::Run, solver).impossible);
  EXPECT_TRUE(find_widening(text_graph(rules), graph, RequestKind::Run, solver).example);
}

TEST(Doubts, AnUnknownRuleSpoilsOnlyTheCommandsThatReachIt) {
  std::vector<CommandRule> rules{glob_rule(Words{"a"}, "a"), glob_rule(Words{"b*"}, "b*")};
  rules[1].doubt = {"nobody knows", true};
  Graph graph = text_graph(rules);
  EXPECT_EQ(evaluate(graph, {RequestKind::Run, "a"}).decision, Decision::RunsUnsandboxed);
  EXPECT_EQ(evaluate(graph, {RequestKind::Run, "b"}).decision, Decision::Unknown);
  EXPECT_EQ(doubts_about(graph, RequestKind::Run).size(), 1U);
  graph.doubts.push_back({{}, "so users say"});
  EXPECT_TRUE(evaluate(graph, {RequestKind::Run, "a"}).is_doubtful);
}

}  // namespace
}  // namespace policylint
