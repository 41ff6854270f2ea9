// The encoding against the evaluator, on random policies, by trying every short command.

#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "graph/evaluate.h"
#include "text/path.h"
#include "text/strings.h"
#include "verify/command_search.h"
#include "verify/random.h"
#include "verify/widening.h"

namespace policylint {
namespace {

const Words kRulePrograms{"g", "G", "h", "/b/g", "./g"};
const Words kRuleArguments{"a", "A", "b", "-f"};
// These hold a member of every class that the words above can make.
const Words kPrograms{"g",    "G",    "h",    "H",    "/b/g", "/B/g",   "/b/G",   "./g",  "./G",
                      "/c/g", "/c/G", "/c/h", "/c/H", "/b/h", "/b/./g", "/b/./G", "/w/g", "/B/G"};
const Words kArguments{"a", "A", "b", "B", "-f", "-F", "z"};

WordPattern random_pattern(Random& random, std::size_t longest) {
  WordPattern pattern{.ignore_case = random.one_in(5)};
  for (std::size_t length = 1 + random.below(longest); pattern.words.size() < length;) {
    const Words& choices = pattern.words.empty() ? kRulePrograms : kRuleArguments;
    Words& alternatives = pattern.words.emplace_back(Words{random.pick(choices)});
    if (random.one_in(3)) alternatives.push_back(random.pick(choices));
  }
  return pattern;
}

CommandPolicy random_policy(Random& random, std::size_t most_rules = 7) {
  CommandPolicy policy{.cwd = "/w", .is_risky = [](std::span<const std::string>) { return false; }};
  for (std::size_t count = 1 + random.below(most_rules); policy.rules.size() < count;) {
    const auto label = random.pick<CommandLabel>(
        {CommandLabel::Allow, CommandLabel::Prompt, CommandLabel::Forbid});
    // Written rules that repeat each other are left out of the index.
    static const SourceFile file("/w/a.rules", "a.rules", "");
    policy.rules.push_back({random_pattern(random, 3), label, {&file}});
    for (const bool by_file_name : {false, true}) {
      const auto place = static_cast<std::ptrdiff_t>(random.below(policy.order.size() + 1));
      policy.order.insert(policy.order.begin() + place, {policy.rules.size() - 1, by_file_name});
    }
  }
  if (random.one_in(3)) policy.pins["g"].paths = random.pick<Words>({{}, {"/b/g"}, {"/w/g"}});
  return policy;
}

std::vector<Words> every_command() {
  std::vector<Words> commands;
  for (const std::string& program : kPrograms) commands.push_back({program});
  for (std::size_t index = 0; commands[index].size() < 4; ++index) {
    for (const std::string& argument : kArguments) {
      commands.push_back(commands[index]);
      commands.back().push_back(argument);
    }
  }
  return commands;
}

bool is_in(const CommandSet& set, Words command) {
  if (set.by_path && !contains(command[0], "/")) return false;
  if (set.by_path) command[0] = std::string(base_name(command[0]));
  if (!matches(set.start, command)) return false;
  const auto rest = std::span(command).subspan(set.start.words.size());
  return (set.later.empty() || has(rest, set.later[0][0])) &&
         (set.without.empty() || !has(rest, set.without[0]));
}

CommandQuestion random_question(Random& random, const CommandPolicy& policy) {
  const CommandRule* rule = &policy.rules[random.below(policy.rules.size())];
  CommandQuestion question{{random.one_in(2) ? rule->pattern : random_pattern(random, 2)}};
  question.among.rule = rule;
  question.among.by_path = random.one_in(4);
  if (random.one_in(4)) question.among.later = {{"-f"}};
  if (random.one_in(4)) question.among.without = {"b"};
  const auto label = random.pick<CommandLabel>({rule->label, CommandLabel::Other});
  const bool by_rule = random.one_in(2);
  question.wanted = [=](const Labelled& got) {
    return by_rule ? got.rule == rule : got.label == label;
  };
  return question;
}

TEST(CommandSearch, AgreesWithBruteForce) {
  const std::vector<Words> commands = every_command();
  Solver solver;
  int possible = 0;
  int with_obstacles = 0;
  for (unsigned seed = 0; seed < 600; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    // Among many rules, plain members are tried before the solver.
    CommandPolicy policy = random_policy(random, seed % 10 == 0 ? 60 : 7);
    const CommandQuestion question = random_question(random, policy);
    const auto answers = [&](const Words& command) {
      return is_in(question.among, command) && question.wanted(first_match(policy, command));
    };
    const bool exists = std::any_of(commands.begin(), commands.end(), answers);

    const CommandIndex index(policy);
    for (int tries = 0; tries < 20; ++tries) {
      const View view{random.pick(commands)};
      ASSERT_EQ(label_among_all(policy, view, &index).value().rule,
                first_match(policy, view.words).rule);
    }
    std::size_t compared = 0;
    const CommandSearch solved = solve_commands(policy, index, question, solver, compared);
    ASSERT_EQ(solved.example.has_value(), exists);
    ASSERT_EQ(solved.impossible, !exists);
    for (const CommandSearch& search : {solved, probe_commands(policy, index, question)}) {
      ASSERT_TRUE(!search.example || answers(*search.example));
    }
    possible += exists ? 1 : 0;
    if (solved.obstacles.empty()) continue;

    // The obstacles alone must be enough to keep it impossible.
    ++with_obstacles;
    std::erase_if(policy.order, [&](const CommandEntry& entry) {
      const CommandRule* rule = &policy.rules[entry.rule];
      return !question.wanted({rule->label, rule}) && !has(solved.obstacles, rule);
    });
    ASSERT_TRUE(std::none_of(commands.begin(), commands.end(), answers));
  }
  EXPECT_GT(possible, 150);
  EXPECT_GT(with_obstacles, 50);
}

std::vector<View> cut_at_and(std::string_view text) {
  std::vector<View> views(1);
  for (const std::string_view word : split(text, ' ')) {
    if (word == "&&") {
      views.emplace_back();
    } else {
      views.back().words.emplace_back(word);
    }
  }
  return views;
}

Outcome random_outcome(Random& random) {
  const auto runs = random.pick<Decision>({Decision::RunsSandboxed, Decision::RunsUnsandboxed});
  return random.pick<Outcome>({{},
                               {runs, Approver::Nobody, runs},
                               {Decision::Asks, Approver::Person, runs},
                               {Decision::Asks, Approver::Model, runs}});
}

Graph random_graph(Random& random) {
  Graph graph{.commands = random_policy(random)};
  graph.commands.cut = cut_at_and;
  graph.commands.is_risky = [](std::span<const std::string> words) {
    return base_name(words[0]) == "h" && has(words, "-f");
  };
  graph.commands.risky_examples = {{"h", "-f"}};
  for (auto& outcomes : graph.commands.outcomes) {
    for (Outcome& outcome : outcomes) outcome = random_outcome(random);
  }
  return graph;
}

/// One or two small changes, since unrelated policies nearly always differ both ways.
Graph changed(Graph graph, Random& random) {
  CommandPolicy& policy = graph.commands;
  for (std::size_t count = 1 + random.below(2); count > 0; --count) {
    CommandRule& rule = policy.rules[random.below(policy.rules.size())];
    switch (random.below(5)) {
      case 0:
        rule.pattern = random_pattern(random, 3);
        break;
      case 1:
        rule.label = random.pick<CommandLabel>({CommandLabel::Allow, CommandLabel::Forbid});
        break;
      case 2:
        policy.pins["g"].paths = random.pick<Words>({{}, {"/b/g"}, {"/w/g"}});
        break;
      case 3:
        std::swap(policy.order.front(), policy.order[random.below(policy.order.size())]);
        break;
      default:
        policy.outcomes.at(random.below(2)).at(random.below(kCommandLabelCount)) =
            random_outcome(random);
    }
  }
  return graph;
}

bool lets_further(const Graph& before, const Graph& after, const Request& request) {
  const Evaluation old = evaluate(before, request);
  const Evaluation now = evaluate(after, request);
  const auto unasked = [](const Evaluation& got) {
    return got.approver == Approver::Model ? got.if_approved : got.decision;
  };
  return now.decision > old.decision || unasked(now) > unasked(old) ||
         (old.decision == Decision::Asks && now.decision == Decision::Asks &&
          now.if_approved > old.if_approved);
}

/// Tries one command of each two labels, alone and joined with each other.
bool widens_by_brute_force(const Graph& before, const Graph& after,
                           std::span<const Words> commands) {
  std::map<std::pair<CommandLabel, CommandLabel>, const Words*> samples;
  for (const Words& words : commands) {
    samples[{first_match(before.commands, words).label, first_match(after.commands, words).label}] =
        &words;
  }
  for (const auto& a : samples) {
    for (const auto& b : samples) {
      const std::string text = join(*a.second, " ") + " && " + join(*b.second, " ");
      for (const bool escalate : {false, true}) {
        if (lets_further(before, after, {RequestKind::Run, text, escalate})) return true;
      }
    }
  }
  return false;
}

TEST(CommandWidening, AgreesWithBruteForce) {
  std::vector<Words> commands = every_command();
  // No pattern is longer than three words.
  std::erase_if(commands, [](const Words& words) { return words.size() == 4 && words[3] != "-f"; });
  Solver solver;
  std::map<std::string, int> answers;
  for (unsigned seed = 0; seed < 400; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const Graph before = random_graph(random);
    const Graph after = changed(before, random);
    ASSERT_TRUE(find_widening(before, before, RequestKind::Run, solver).impossible);

    const WideningSearch search = find_widening(before, after, RequestKind::Run, solver);
    // An example may be none of the commands tried here, but it can be checked itself.
    ASSERT_TRUE(search.example ? lets_further(before, after, search.example->request)
                               : !widens_by_brute_force(before, after, commands));
    ++answers[search.impossible                                ? "no"
              : search.unknown()                               ? "unknown"
              : contains(search.example->request.target, "&&") ? "only when joined"
                                                               : "yes"];
  }
  EXPECT_GT(answers["no"], 100);
  EXPECT_GT(answers["yes"], 100);
  EXPECT_GT(answers["only when joined"], 0);
  EXPECT_LT(answers["unknown"], 10);
}

TEST(CommandWidening, APolicyWithNoDecisionsIsUnknown) {
  Random random(1);
  Graph graph = random_graph(random);
  graph.unknown.emplace_back();
  Solver solver;
  EXPECT_TRUE(find_widening(graph, graph, solver).unknown());
}

}  // namespace
}  // namespace policylint
