#include "agents/codex/commands/command_text.h"

#include <gtest/gtest.h>

#include <random>

#include "syntax/shell.h"
#include "text/strings.h"

namespace policylint::codex {
namespace {

using Words = std::vector<std::string>;

std::string outline(std::string_view text) {
  std::string result;
  for (const Words& words : split_plain_commands(text).value_or(std::vector<Words>{})) {
    result += "[" + join(words, "|") + "]";
  }
  return result;
}

bool is_dangerous_text(const std::string& text) {
  return is_dangerous(Words{"/bin/bash", "-lc", text});
}

TEST(CodexSplit, CutsPlainCommandsIntoWords) {
  const std::pair<const char*, const char*> rows[] = {
      {"a b && c || d | e; f\ng;", "[a|b][c][d][e][f][g]"},
      {"a b=c ! % + , : @ é 1", "[a|b=c|!|%|+|,|:|@|é|1]"},
      {R"(a --m="b c" 'pu'sh '$*' "d\n#" '')", R"([a|--m=b c|push|$*|d\n#|])"},
      {"a pu\\\nsh \\\n b", "[a|pu|sh|b]"},
      {"a \\ b 'c'\\ d", "[a|b|c|d]"},
      {"a\n\\\nb\n \\\nc", "[a|b][c]"},
      {"a b\r\nc", "[a|b][c]"},
      {"time a; done; a:b", "[time|a][done][a:b]"},
  };
  for (const auto& [text, commands] : rows) EXPECT_EQ(outline(text), commands) << text;
}

TEST(CodexSplit, GivesUpOnAnythingElse) {
  for (const char* text :
       {"",        "a > f", "a 2>&1",   "a <<< s",      "A=1 a",       "export A",
        "unset A", "a $b",  "a \"$b\"", "a \"b$\"",     "a `b`",       "a *.c",
        "a {}",    "a ~/b", "a HEAD~1", "a HEAD^",      "a b\\ c",     "a \\;",
        "a b#c",   "a =b",  "a 'b'=c",  "a \"b\\\"c\"", "a \"b\\\\\"", "a ''\"\"",
        "a # b",   "a &",   "a |& b",   "(a)",          "! a",         "[ -f a ]",
        "\"a\"",   "\\a",   "a''",      "a &&",         "a \\\n",      "1 a",
        "1=a b",   "a@b c", "é=1 a",    "a \\ ",        "a%b c"}) {
    EXPECT_FALSE(split_plain_commands(text)) << text;
  }
}

TEST(CodexSplit, UndoesShellJoin) {
  const Words pieces = {"a", "-", "=", " ", "'", "\"", "\\", "\n",
                        "$", "*", "#", "~", ";", "é",  "1"};
  std::mt19937 random(1);
  for (int round = 0; round < 2'000; ++round) {
    Words words = {"git", "", ""};
    for (int count = 0; count < 5; ++count) {
      words[1 + random() % 2] += pieces[random() % pieces.size()];
    }
    ASSERT_EQ(split_plain_commands(shell_join(words)), std::vector<Words>{words})
        << shell_join(words);
  }
}

TEST(CodexDangerous, FindsAForcedRemovalAnywhere) {
  for (const char* text :
       {"rm -f a", "/bin/rm a -rf", "rm --force", "\"rm\" -f", "A=1 rm -f $a", "> a rm -f b",
        "rm -f a > b", "rm <<< a -f", "for a in b; do rm -f $a; done", "a \"$(rm -f b)\"",
        "sudo rm -f", "a # b \\\nrm -f c", "env -i A=1 -- rm -f", "sh -c 'rm -f a'",
        "trap -- 'rm -f a' EXIT"}) {
    EXPECT_TRUE(is_dangerous_text(text)) << text;
  }
}

TEST(CodexDangerous, MissesWhatCodexMisses) {
  for (const char* text :
       {"rm -r a", "rm --forc", "rm -- -f", "\\rm -f", "$rm -f", "rm -$f", "echo 'rm -f'",
        "sudo -u a rm -f", "env -u A rm -f", "xargs rm -f", "time rm -f", "bash -ec 'rm -f'",
        "bash -c 'rm -f' a", "dash -c 'rm -f'", "rm 2>/dev/null -f a", "rm -f a; if", "rm -f a <>b",
        "rm -f a \\", "git push --force"}) {
    EXPECT_FALSE(is_dangerous_text(text)) << text;
  }
}

TEST(CodexDangerous, TakesNineWrappersForDangerous) {
  Words words(8, "env");
  words.emplace_back("ls");
  EXPECT_FALSE(is_dangerous(words));
  words.insert(words.begin(), "sudo");
  EXPECT_TRUE(is_dangerous(words));
}

}  // namespace
}  // namespace policylint::codex
