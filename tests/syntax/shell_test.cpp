#include "syntax/shell.h"

#include <gtest/gtest.h>

#include <random>

#include "policylint/error.h"
#include "text/strings.h"

namespace policylint {
namespace {

/// Commands as `[word|word]`, with `?` before a word that is not literal, `=` before an
/// assignment, and `N>` before a command that reads the output of command N.
std::string outline(std::string_view text) {
  const auto script = parse_shell(text);
  if (!script) return "error";
  const auto show = [](const ShellWord& word) { return (word.literal ? "" : "?") + word.text; };
  std::string result;
  for (const ShellCommand& command : script->commands) {
    std::vector<std::string> parts;
    parts.reserve(command.assignments.size() + command.words.size() + command.redirects.size());
    for (const ShellWord& word : command.assignments) parts.push_back("=" + show(word));
    for (const ShellWord& word : command.words) parts.push_back(show(word));
    for (const auto& [source, target] : command.redirects) {
      parts.push_back(std::string(source) + " " + show(target));
    }
    if (command.piped_from) result += std::to_string(*command.piped_from) + ">";
    result += "[" + join(parts, "|") + "]";
  }
  return result;
}

struct Row {
  const char* text;
  const char* outline;
};

void expect_outlines(std::initializer_list<Row> rows) {
  for (const Row& row : rows) EXPECT_EQ(outline(row.text), row.outline) << row.text;
}

TEST(Shell, RemovesQuotesAndKnowsWhatIsLiteral) {
  expect_outlines({
      {R"(a 'b c' "d\"\n" e\ f --m="x"'y' '')", R"([a|b c|d"\n|e f|--m=xy|])"},
      {"a b\\\nc \\\n d\r\ne", "[a|bc|d][e]"},
      {R"(a $b "$c"/d ${e:-f} $((1+(2))) $'g\'')", R"([a|?$b|?$c/d|?${e:-f}|?$((1+(2)))|?$'g\''])"},
      {"a *.c b? [cd] {e,f} {1..3} ~/g", "[a|?*.c|?b?|?[cd]|?{e,f}|?{1..3}|?~/g]"},
      {"a '*' \\? {} HEAD~1 b#c $ '$d' [", "[a|*|?|{}|HEAD~1|b#c|$|$d|[]"},
      {"A=1 B+=$c d=(e f) g h=i", "[=A=1|=?B+=$c|=?d=(e f)|g|h=i]"},
      {"a # b; c\nd", "[a][d]"},
  });
}

TEST(Shell, FindsCommandsAnywhere) {
  expect_outlines({
      {"a; b && c ||\n d & e", "[a][b][c][d][e]"},
      {"if a; then b; elif c; then d; else e; fi", "[a][b][c][d][e]"},
      {"for x in $(a); do b; done; until c; do d; done", "[a][b][c][d]"},
      {"for ((i = 0; i < 2; i++))\ndo a\ndone", "[a]"},
      {"case $(a) in (b|c) d;; *) e ;& f) g\nesac", "[a][d][e][g]"},
      {"f() { a; }; function g { b; } > c; ! (d)", "[a][b][> c][d]"},
      {"a \"$(b `c`)\" <(d)", "[a|?$(b `c`)|?<(d)][b|?`c`][c][d]"},
      {"[[ $(a) < b && ( c ) ]] && ((d = $(e)))", "[a][e]"},
      {"a ${b:-$(c)} '$(d)'", "[a|?${b:-$(c)}|$(d)][c]"},
      {"a if done; time b", "[a|if|done][time|b]"},
  });
}

TEST(Shell, ReadsRedirectsAndPipes) {
  expect_outlines({
      {">a b 2>>c d <e &>f 2>&1 <<<g 3", "[b|d|3|> a|2>> c|< e|&> f|2>& 1|<<< g]"},
      {"a <<E | b\nc $(d)\nE\ne", "[a|<< E]0>[b][d][e]"},
      {"a <<-'E'\n\t$(b)\n\tE\nc", "[a|<<- E][c]"},
      {"a $(b) | c |& d; e", "[a|?$(b)][b]0>[c]2>[d][e]"},
      {"{ a; b; } 2>c | while d; do e; done", "[a][b][2> c]1>[d][e]"},
      {"a || b", "[a][b]"},
  });
}

TEST(Shell, RejectsSyntaxErrors) {
  for (const char* text :
       {"a '",          "a \"",  "a `",   "a $(b",       "a ${b", "a &&",  "| a",
        "; a",          "a;; b", "a >",   "(a",          "a)",    "()",    "{ a }",
        "if a; then b", "for",   "a (b)", "case a in b", "[[ a",  "f() a", "(a) b"}) {
    EXPECT_EQ(outline(text), "error") << text;
  }
}

TEST(Shell, PlainMeansOnlyLiteralWordsAndSeparators) {
  const auto is_plain = [](std::string_view text) {
    const auto script = parse_shell(text);
    return script && script->plain;
  };
  for (const char* text : {"a", "a 'b $c' d=e && f | g;", "\na\n\nb\n", "a b\\ c"}) {
    EXPECT_TRUE(is_plain(text)) << text;
  }
  for (const char* text :
       {"a > b", "A=1 a", "a $b", "a *", "a &", "a |& b", "(a)", "! a", "a # b"}) {
    EXPECT_FALSE(is_plain(text)) << text;
  }
}

TEST(Shell, DeepNestingPassesTheLimit) {
  for (const char* opener : {"( ", "$(", "${a:-", "\"$(", "{ ", "if ", "f() { ", "a=("}) {
    std::string text;
    for (int level = 0; level < 10'000; ++level) text += opener;
    EXPECT_THROW(parse_shell(text), Error) << opener;
  }
}

TEST(Shell, WordsOfAnyTextLieInsideIt) {
  const std::vector<std::string> pieces = {
      "a",  " ", " ",  "\n", ";",  "|",  "&",    "(",   ")",  "{",    "}",  "'",  "\"", "`", "$",
      "\\", "<", "<<", "=",  "[[", "]]", "case", "for", "in", "esac", "if", "do", "#",  "2"};
  std::mt19937 random(1);
  for (int round = 0; round < 20'000; ++round) {
    std::string text;
    for (auto count = random() % 10; count > 0; --count) text += pieces[random() % pieces.size()];
    for (const ShellCommand& command : parse_shell(text).value_or(ShellScript{}).commands) {
      for (const ShellWord& word : command.words) ASSERT_TRUE(contains(text, word.source)) << text;
    }
  }
}

TEST(ShellJoin, QuotesOnlyWhereNeeded) {
  using Words = std::vector<std::string>;
  EXPECT_EQ(shell_join(Words{"git", "-c", "a=b", "é", "if"}), "git -c a=b é if");
  EXPECT_EQ(shell_join(Words{"a", "", "b c", "it's", "=d", "*"}),
            R"(a '' 'b c' 'it'"'"'s' '=d' '*')");
  EXPECT_EQ(shell_join(Words{"A=1", "b"}), "'A=1' b");
  EXPECT_EQ(shell_join(Words{"if"}), "'if'");
}

}  // namespace
}  // namespace policylint
