#include "agents/codex/rules/rules_file.h"

#include <gtest/gtest.h>

#include <array>

#include "support/sample_file.h"
#include "text/strings.h"

namespace policylint::codex {
namespace {

using Pattern = std::vector<std::vector<std::string>>;

struct Reading {
  RulesFile rules;
  Diagnostics findings;
};

Reading read(const std::string& text) {
  Reading reading;
  starlark::Effort effort;
  reading.rules =
      read_rules_file(sample_file(text, ".codex/rules/a.rules"), reading.findings, effort);
  return reading;
}

/// The line of each finding, followed by those of its related places.
std::vector<std::vector<int>> lines_of(const Diagnostics& findings) {
  std::vector<std::vector<int>> lines;
  for (const Diagnostic& finding : findings) {
    lines.push_back({finding.span.line()});
    for (const Remark& remark : finding.related) lines.back().push_back(remark.span.line());
  }
  return lines;
}

TEST(RulesFile, ReadsEachKindOfDeclaration) {
  const auto [rules, findings] = read(R"(
prefix_rule(["git", ["push", "fetch"]], "prompt", [], [], "why", True)
prefix_rule(pattern = ["ls"])
host_executable("git", ["/usr//bin/./git"])
network_rule(" Example.COM.:443 ", "https_connect", "deny")
network_rule("[::1]:80", "http", "prompt"))");
  EXPECT_TRUE(findings.empty());
  ASSERT_EQ(rules.prefix_rules.size(), 2U);
  const PrefixRule& git = rules.prefix_rules[0];
  EXPECT_EQ(git.pattern, (Pattern{{"git"}, {"push", "fetch"}}));
  EXPECT_EQ(git.decision, RuleDecision::Prompt);
  EXPECT_EQ(git.decision_span.text(), R"("prompt")");
  EXPECT_EQ(git.justification, "why");
  EXPECT_TRUE(git.canonical_matching);
  EXPECT_EQ(rules.prefix_rules[1].decision, RuleDecision::Allow);
  EXPECT_FALSE(rules.prefix_rules[1].decision_span);
  EXPECT_EQ(rules.host_executables.at(0).paths, std::vector<std::string>{"/usr/bin/git"});
  EXPECT_EQ(rules.network_rules.at(0).host, "example.com");
  EXPECT_EQ(rules.network_rules.at(0).decision, RuleDecision::Forbidden);
  EXPECT_EQ(rules.network_rules.at(1).host, "::1");
}

TEST(RulesFile, PointsAtThePatternOrTheOutermostCall) {
  const Reading reading = read(R"(
def ban(*words): prefix_rule(list(words), "forbidden")
def ban_git(word): ban("git", word)
for name in ["a"]:
    prefix_rule(pattern = [name, "x"])
    ban_git(name)
[prefix_rule(words) for words in [["b"]]]
prefix_rule(**{"pattern": ["c"]}))");
  std::vector<std::string_view> texts;
  for (const PrefixRule& rule : reading.rules.prefix_rules) texts.push_back(rule.span.text());
  EXPECT_EQ(texts, (std::vector<std::string_view>{R"([name, "x"])", "ban_git(name)", "words",
                                                  R"(["c"])"}));
}

TEST(RulesFile, AcceptsWhatCodexAccepts) {
  for (
      const char* text : {
          "# only a comment",
          "{'rules': []}",
          "prefix_rule(['*', 'git push', ''])",
          "prefix_rule(['a'], match = ['a > f', ['a', 'b c'], './a', '/x/a/b/..'], not_match = "
          "['A', 'ab'])",
          R"(prefix_rule(['a', 'b c'], match = ["a 'b c'", 'a "b c"', r'a b\ c', "a # x\nb' 'c"]))",
          R"(prefix_rule(['a', r'\n$'], match = [r'a "\n\$"']))",
          "prefix_rule(['/bin/a'], not_match = ['a'])",
          "prefix_rule(['a', 'ß'], match = ['/x/A SS'], canonical_matching = True)",
          "prefix_rule(['a'], match = ['a', '/y/a'], not_match = ['/x/a'])\nhost_executable('a', "
          "['/y/a'])",
          "host_executable('a', [])\nprefix_rule(['a'], match = ['./a'])\nhost_executable('a', "
          "['/project/a'])",
          "prefix_rule(['a'], not_match = ['/y/A'], canonical_matching = "
          "True)\nhost_executable('a', ['/y/a'])",
      }) {
    const Reading reading = read(text);
    EXPECT_TRUE(reading.findings.empty()) << text;
    EXPECT_FALSE(reading.rules.broken_at) << text;
  }
}

struct Refusal {
  std::string_view text;
  std::string_view place;
  std::string_view message;
  std::string_view fix;
};

using namespace std::string_view_literals;

constexpr auto kRefusals = std::to_array<Refusal>({
    {"\xEF\xBB\xBFprefix_rule(['a'])", "\xEF\xBB\xBF", "drops every .rules file", "without a BOM"},
    {"\xFF\xFE#\0\n\0"sv, "\xFF", "UTF-16 rather than UTF-8, so Codex cannot start", "UTF-8"},
    {"#\0\n\0"sv, "#", "UTF-16 rather than UTF-8, so Codex drops", "UTF-8"},
    {"# caf\xE9\n", "\xE9", "cannot start a session", "UTF-8"},
    {"# Rules\nNever push.\nAsk first.", "Never push.", "prose", "AGENTS.md"},
    {"deny:\n  - 'git push'\nallow:\n  - ls", "deny:", "YAML", "prefix_rule("},
    {"[[rules]]\npattern = ['a']", "[[rules]]", "TOML", "prefix_rule("},
    {"{'a': true}", "{'a': true}", "JSON", "prefix_rule("},
    {"WORDS = ['a',", "[", "never closed", "`]`"},
    {"allow('git')", "allow", "not defined", "`prefix_rule`"},
    {"prefix_rules(['a'])", "prefix_rules", "not defined", "write `prefix_rule`"},
    {"prefix_rule(['a'], canonical_matching = true)", "true", "not defined", "`True`"},
    {"prefix_rule(['a'], 'deny')", "'deny'", "`deny` is not a valid decision", "write `forbidden`"},
    {"prefix_rule(['a'], 'ask')", "'ask'", "valid decision", "write `prompt`"},
    {"prefix_rule(['a'], 'Allow')", "'Allow'", "valid decision", "write `allow`"},
    {"prefix_rule(['a'], 'maybe')", "'maybe'", "valid decision",
     "`allow`, `prompt` or `forbidden`"},
    {"prefix_rule(['a'], None)", "None", "must be a string", "leave it out"},
    {"prefix_rule(patern = ['a'])", "patern = ['a']", "no argument named", "write `pattern`"},
    {"prefix_rule(command = ['a'])", "command = ['a']", "no argument named", "`justification`"},
    {"prefix_rule()", "prefix_rule()", "needs the argument `pattern`", ""},
    {"prefix_rule('git push')", "'git push'", "must be a list", "list its words"},
    {"prefix_rule(('a',))", "('a',)", "not a tuple", "`[...]`"},
    {"prefix_rule([])", "[]", "is empty", "name a program"},
    {"prefix_rule(['a', []])", "[]", "empty list", "remove"},
    {"prefix_rule(['a', 9])", "9", "not an int", "quotes"},
    {"prefix_rule([['a', ['b']]])", "['b']", "must be a string", ""},
    {"prefix_rule(['a'], justification = '\u00A0')", "'\u00A0'", "blank", "reason"},
    {"prefix_rule(['a'], canonical_matching = 1)", "1", "must be a bool", "`True`"},
    {"prefix_rule(['a'], match = 'a')", "'a'", "`match` must be a list", "`[...]`"},
    {"prefix_rule(['a'], match = ['a \"b'])", "'a \"b'", "open quote", "list of words"},
    {"prefix_rule(['a'], match = ['# a'])", "'# a'", "no words", "remove"},
    {"prefix_rule(['a'], not_match = ['a -f'])", "'a -f'", "matches its rule", "no exception"},
    {"prefix_rule(['a', 'b'], match = ['a'])", "'a'", "does not match", "widen"},
    {"prefix_rule(['a b'], match = ['a b'])", "'a b'", "does not match", "its own string"},
    {"prefix_rule(['a', '*'], match = ['a b'])", "'a b'", "does not match", "no wildcards"},
    {"prefix_rule(['a'], match = [['a b']])", "['a b']", "does not match", "one string"},
    {"prefix_rule(['a'], match = ['/x/a'])\nhost_executable('a', [])", "'/x/a'", "does not match",
     "`host_executable`"},
    {"host_executable('/bin/a', ['/bin/a'])", "'/bin/a'", "bare name", "`paths`"},
    {"host_executable('a', ['~/a'])", "'~/a'", "not an absolute path", "not expanded"},
    {"host_executable('a', ['/bin/b'])", "'/bin/b'", "does not end in `a`", "its own"},
    {"network_rule('*.a.com', 'https', 'allow')", "'*.a.com'", "wildcard", "each host"},
    {"network_rule('https://a.com', 'https', 'allow')", "'https://a.com'", "scheme", "alone"},
    {"network_rule('a b', 'https', 'allow')", "'a b'", "one host name", ""},
    {"network_rule('a.com', 'HTTPS', 'allow')", "'HTTPS'", "valid protocol", "write `https`"},
    {"network_rule('a.com', 'https')", "network_rule('a.com', 'https')", "`decision`", ""},
});

TEST(RulesFile, ExplainsEachMistakeOnce) {
  for (const auto& [text, place, message, fix] : kRefusals) {
    const auto [rules, findings] = read(std::string(text));
    ASSERT_EQ(findings.size(), 1U) << text;
    EXPECT_EQ(findings[0].check, "invalid-rules") << text;
    EXPECT_EQ(findings[0].span, rules.broken_at) << text;
    EXPECT_EQ(findings[0].span.text(), place) << text;
    EXPECT_TRUE(contains(findings[0].message, message)) << findings[0].message;
    EXPECT_TRUE(contains(findings[0].fix, fix)) << text << ": " << findings[0].fix;
  }
}

TEST(RulesFile, ReportsEveryCauseWithItsPlaces) {
  const auto [rules, findings] = read(R"(prefix_rule(["a"], "deny")
for name in ["b", "c"]:
    prefix_rule([name], "deny", match = ["z"])
prefix_rule(["d"], match = [
    "x",
    "y"])
prefix_rule(["e"], not_match = ["e -f"])
prefix_rule(["f"], not_match = ["f -f"])
prefix_rule(["g"] = )
prefix_rule(["h"], action = "forbidden")
prefix_rule(["i"], "forbidden"))");
  EXPECT_EQ(lines_of(findings),
            (std::vector<std::vector<int>>{{1, 3}, {3, 3}, {5, 4, 6}, {7, 7, 8}, {9}, {10}}));
  EXPECT_EQ(rules.broken_at.line(), 1);
  // A rule whose decision is in doubt is left out, rather than taken for an allow.
  std::string programs;
  for (const PrefixRule& rule : rules.prefix_rules) programs += rule.pattern[0][0];
  EXPECT_EQ(programs, "defi");
}

TEST(RulesFile, NeitherPassesNorRefusesWhatItCannotEvaluate) {
  const auto [rules, findings] = read(R"(prefix_rule(["a"], not_match = ["/x/a"])
name = "É".lower()
host_executable("a", ["/" + name + "/a"]))");
  ASSERT_EQ(findings.size(), 1U);
  EXPECT_EQ(findings[0].check, "not-verified");
  EXPECT_EQ(rules.unverified_at.line(), 2);
  EXPECT_FALSE(rules.broken_at);
}

}  // namespace
}  // namespace policylint::codex
