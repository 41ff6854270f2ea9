#include <gtest/gtest.h>

#include "cli/scratch.h"
#include "text/strings.h"

namespace policylint {
namespace {

using Strings = std::vector<std::string>;

/// The part of `page` from `start` up to the next `end`.
std::string part_of(const std::string& page, std::string_view start, std::string_view end) {
  const std::size_t begin = page.find(start);
  return begin == page.npos ? "" : page.substr(begin, page.find(end, begin) - begin);
}

void expect_parts(const std::string& text, std::initializer_list<std::string_view> parts) {
  for (const std::string_view part : parts)
    EXPECT_TRUE(contains(text, part)) << part << " in " << text;
}

TEST(Html, ShowsFindingsAbilitiesAndOverruledRules) {
  const Finished finished = Scratch().run({repository_path("testdata/demo"), "--format", "html"});
  const std::string& page = finished.out;
  EXPECT_EQ(finished.status, 1);
  expect_parts(page,
               {"<title>Agent policy review: demo<", "default-src 'none'; style-src 'sha256-"});
  expect_parts(part_of(page, "id=findings", "</section>"),
               {"deny-bypassed", "<mark>[&#34;python3&#34;]</mark>"});
  expect_parts(part_of(page, "id=abilities", "</section>"),
               {"runs-unsandboxed", "<code>~/.cache/pip</code>"});
  expect_parts(part_of(page, "<g class=\"node asks wins", "</svg>"),
               {">terraform<", ">overrides<", "lost", ">terraform validate<"});
  expect_parts(part_of(page, "<g class=\"node refused wins", "</svg>"),
               {">git push --force<", ">in part<", ">git push<"});
  for (const char* banned : {"<script", "src=", "href=\"", "url(", "style="}) {
    EXPECT_FALSE(contains(page, banned)) << banned;
  }
}

TEST(Html, DrawsLostRulesAndOverriddenSettings) {
  Scratch scratch;
  scratch.write(".codex/config.toml", "sandbox_mode = \"read-only\"\n");
  scratch.write(".codex/rules/a.rules", R"(prefix_rule(["helm"], "forbidden"))");
  scratch.write(".codex/rules/b.rules", "prefix_rule([])");
  scratch.write("app/.codex/config.toml", "sandbox_mode = \"workspace-write\"\n");
  const std::string page = scratch.run({"--format", "html"}).out;
  expect_parts(part_of(page, "<figcaption>one broken", "</figure>"), {"b.rules:1", ">helm<"});
  expect_parts(part_of(page, "<figcaption>the setting", "</figure>"),
               {"workspace-write", "read-only"});
}

TEST(Html, DrawsALineOnceForAllThatOverrideIt) {
  Scratch scratch;
  scratch.write(".codex/rules/a.rules", R"(prefix_rule(["helm"], "prompt")
prefix_rule(["helm", "delete"], "forbidden")
prefix_rule(["helm", "rollback"], "forbidden"))");
  const std::string drawing = part_of(scratch.run({"--format", "html"}).out, "<svg", "</svg>");
  expect_parts(drawing, {">helm delete<", ">helm rollback<", ">helm<"});
  EXPECT_EQ(drawing.find(">helm<"), drawing.rfind(">helm<"));
}

TEST(Html, CoversCopiesOfAUsersFiles) {
  Scratch scratch;
  scratch.write("codex/rules/a.rules", R"(prefix_rule(["helm"], "forbidden"))");
  const std::string page = scratch.run({"--format", "html"}).out;
  expect_parts(part_of(page, "<h4><code>codex</code>", "</table>"), {"<code>helm</code>"});
}

class HostileText : public testing::Test {
 protected:
  HostileText() {
    const std::string text =
        "\x1b]0;x\x07\x1b[2J ##[error]x ::error::x [x](https://example.com) <img src=x></svg>";
    const std::string name = "\x1b[2J\n::error::x ##[error][x](y)<img src=x>";
    scratch.write(".codex/rules/" + name + ".rules",
                  "prefix_rule([\"git push\"], \"forbidden\")  # " + text + " " + token + "\n" +
                      "prefix_rule([\"" + text + "\", \"" + token + "\"], \"prompt\")\n" +
                      "prefix_rule([\"" + text + "\", \"" + token + "\", \"a\"])\n");
    scratch.write(".codex/config.toml",
                  "instructions = '''\n::error::x'''\nmodle = 'o3'\n"
                  "\"\\u001b[2J\\n::error::x <img src=x> [x](https://example.com)\" = 1\n"
                  "[tui]\nreview_model = '" +
                      token + "'\n");
  }

  void expect_inert(const std::string& output) const {
    for (const std::string& part :
         {token, std::string("\x1b"), std::string("\x07"), std::string("##[")}) {
      EXPECT_FALSE(contains(output, part)) << output;
    }
    for (const std::string_view line : split(output, '\n')) {
      EXPECT_FALSE(trim(line).starts_with("::error::")) << output;
    }
  }

  // In two pieces, so that no scanner takes it for a leak.
  const std::string token = std::string("ghp_") + "Zx9Qw3Er7Ty1Ui5Op2As8Df4Gh6Jk0LzXcVb";
  Scratch scratch;
};

TEST_F(HostileText, StaysTextInEveryFormat) {
  for (const std::string format :
       {"text", "concise", "json", "sarif", "github", "gitlab", "html"}) {
    SCOPED_TRACE(format);
    const Finished finished = scratch.run({"--format", format});
    EXPECT_EQ(finished.status, 1);
    expect_parts(finished.out, {"pattern-never-matches", "img src"});
    expect_inert(finished.out + finished.err);
    EXPECT_FALSE(format == "html" && contains(finished.out, "<img"));
  }
}

TEST_F(HostileText, MakesNoLinkWhereMessagesAreMarkdown) {
  Strings messages;
  const Value sarif = scratch.run({"--format", "sarif"}).json();
  for (const Value& result : sarif["runs"].items.at(0)["results"].items) {
    messages.push_back(result["message"]["text"].text);
  }
  for (const Value& item : scratch.run({"--format", "gitlab"}).json().items) {
    messages.push_back(item["description"].text);
  }
  expect_parts(join(messages, "\n"), {"example.com"});
  for (const char* link : {"[x](https", "[x](y)"})
    EXPECT_FALSE(contains(join(messages, "\n"), link));
}

TEST_F(HostileText, StaysTextInOtherCommands) {
  for (const Strings& arguments :
       {Strings{"effective"}, Strings{"effective", "--format", "json"},
        Strings{"query", "run", "git push"}, Strings{"--fix", "--dry-run"}, Strings{"--fix"}}) {
    SCOPED_TRACE(join(arguments, " "));
    const Finished finished = scratch.run(arguments);
    EXPECT_LT(finished.status, 2);
    expect_inert(finished.out + finished.err);
    EXPECT_EQ(contains(finished.err, "will not apply"), has(arguments, "--dry-run"));
  }
}

}  // namespace
}  // namespace policylint
