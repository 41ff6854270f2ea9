#include "report/report.h"

#include <gtest/gtest.h>

#include "report/escape.h"
#include "support/sample_file.h"
#include "text/locate.h"
#include "text/strings.h"
#include "text/utf8.h"

namespace policylint {
namespace {

Location place(const SourceFile& file, std::string_view part, std::string_view label = "") {
  const std::size_t begin = file.text().find(part);
  return Locator().locate({&file, begin, begin + part.size()}, label);
}

Finding bypassed_ban() {
  const SourceFile& file = sample_file(
      "prefix_rule(pattern = [\"git\", \"push\"])\nprefix_rule(\n"
      "    pattern = [\"git\", \"push\", \"--force\"],\n",
      ".codex/rules/git.rules");
  return {.check = "deny-bypassed",
          .category = Category::Shadowed,
          .severity = Severity::Error,
          .agent = "codex",
          .message = "`git push origin --force` gets past this ban",
          .location = place(file, R"(["git", "push", "--force"])", "only as the third word"),
          .related = {place(file, R"(pattern = ["git", "push"])", "allowed here")},
          .fix = "make it prompt",
          .witness = Witness{.request = {.target = "git push origin --force"},
                             .decision = Decision::RunsUnsandboxed}};
}

std::vector<CheckInfo> sample_checks() {
  return {{.id = "unknown-key", .summary = "A key is unknown", .help = "Remove it.\n"},
          {.id = "deny-bypassed",
           .category = Category::Shadowed,
           .severity = Severity::Error,
           .summary = "A ban has a way round",
           .help = "Order\nmatters.\n\nUse prompt.\n",
           .bad_example = {{"AGENTS.md", "```\nx\n```\n"}},
           .good_example = {{"a.rules", "-> b.rules"}}}};
}

std::string render(std::vector<Finding> findings, const Style& style = {}) {
  return render_report({std::move(findings), {"AGENTS.md"}}, sample_checks(), style);
}

/// The text output between the heading and the summary, after a line break.
std::string excerpt(Location location, std::vector<Location> related = {}) {
  const std::string text =
      render({{.location = std::move(location), .related = std::move(related)}});
  return text.substr(text.find('\n'), text.find("\nFound") - text.find('\n'));
}

/// JSON without its layout.
std::string compact(std::string_view json) {
  std::string text;
  for (const std::string_view line : split(json, '\n')) text += trim(line);
  return text;
}

void expect_parts(const std::string& text, std::initializer_list<std::string_view> parts) {
  for (const std::string_view part : parts)
    EXPECT_TRUE(contains(text, part)) << part << "\nis not in\n" << text;
}

TEST(Text, ShowsAFindingWithItsPlacesInLineOrder) {
  EXPECT_EQ(render({bypassed_ban()}),
            R"(error[deny-bypassed]: `git push origin --force` gets past this ban
  --> .codex/rules/git.rules:3:15
   |
 1 | prefix_rule(pattern = ["git", "push"])
   |             ------------------------- allowed here
 3 |     pattern = ["git", "push", "--force"],
   |               ^^^^^^^^^^^^^^^^^^^^^^^^^^ only as the third word
   = try: policylint query run 'git push origin --force'  # runs-unsandboxed
   = fix: make it prompt

Found 1 error in 1 policy file.
For more about a check, run `policylint explain deny-bypassed`.
)");
}

TEST(Text, TellsCleanFromNothingToCheck) {
  EXPECT_EQ(render({}), "No problems found in 1 policy file.\n");
  expect_parts(render_report({}, {}, {}), {"No agent policy files found"});
}

TEST(Text, HangsLabelsThatShareALine) {
  const SourceFile& file = sample_file("\t日本 = [one, two]\n", "a");
  EXPECT_EQ(excerpt(place(file, "one", "first"),
                    {place(file, "two", "second"), place(file, "日本", "key")}),
            R"(
  --> a:1:8
   |
 1 |     日本 = [one, two]
   |     ----    ^^^  --- second
   |     |       |
   |     |       first
   |     key
)");
  EXPECT_EQ(excerpt(place(file, "one", "inner"), {place(file, "[one, two]", "outer")}), R"(
  --> a:1:8
   |
 1 |     日本 = [one, two]
   |            -^^^------
   |            ||
   |            |inner
   |            outer
)");
}

TEST(Text, ShowsOtherFilesDefaultsAndTheFirstLineOfALongSpan) {
  EXPECT_EQ(excerpt(place(sample_file("x = [\n1]", "a"), "[\n1]"),
                    {{.message = "off by default"},
                     place(sample_file(std::string(99, '\n') + "y", "b"), "y", "set here"),
                     {.file = "c", .message = "skipped"}}),
            R"(
   --> a:1:5
    |
  1 | x = [
    |     ^
    |
   --> b:100:1
    |
100 | y
    | - set here
    = note: off by default
    = note: c: skipped
)");
}

TEST(Text, WindowsALongLineAndCountsPlacesLeftOut) {
  for (const std::size_t padding : {200, 5000}) {
    const SourceFile& file =
        sample_file(std::string(padding, 'a') + "X" + std::string(padding, 'b'));
    expect_parts(excerpt(place(file, "X")),
                 {" 1 | ..." + std::string(30, 'a') + "X" + std::string(89, 'b') + "...\n   | " +
                  std::string(33, ' ') + "^\n"});
  }
  expect_parts(excerpt({}, std::vector<Location>(8, {.message = "x"})),
               {"= note: and 3 more places"});
}

TEST(Text, HasColourOnlyOnRequest) {
  expect_parts(render({bypassed_ban()}, {.colour = true}),
               {"\x1b[1;31merror[deny-bypassed]\x1b[0m"});
  EXPECT_FALSE(
      contains(render({bypassed_ban()}, {.format = Format::Json, .colour = true}), "\x1b"));
}

TEST(Witness, CarriesItsContext) {
  Finding finding = bypassed_ban();
  finding.witness = {.request = {.target = "-x 'y'", .escalate = true},
                     .decision = Decision::Asks,
                     .context = {.cwd = "a b", .profile = "ci", .platform = "macos"}};
  expect_parts(
      render({finding}, {.query_arguments = {"--home", "h"}}),
      {R"(query run --home h -C 'a b' --profile ci --platform macos --escalate -- '-x '\''y'\'''  # asks)"});
  expect_parts(
      compact(render({finding}, {.format = Format::Json})),
      {R"("context": {"cwd": "a b","profile": "ci","platform": "macos","escalate": true})"});
}

TEST(Formats, GiveTheSameFinding) {
  const std::pair<Format, std::string_view> outputs[] = {
      {Format::Concise,
       ".codex/rules/git.rules:3:15: error[deny-bypassed]: `git push origin --force` gets past "
       "this ban"},
      {Format::Json,
       R"({"findings": [{"check": "deny-bypassed","category": "shadowed","severity": "error",)"
       R"("agent": "codex","file": ".codex/rules/git.rules","line": 3,"column": 15,"end_line": 3,)"
       R"("end_column": 41,"message": "`git push origin --force` gets past this ban",)"
       R"("label": "only as the third word","fix": "make it prompt","related": [{)"
       R"("file": ".codex/rules/git.rules","line": 1,"column": 13,"end_line": 1,"end_column": 38,)"
       R"("message": "allowed here"}],"witness": {"kind": "run","target": "git push origin --force",)"
       R"("decision": "runs-unsandboxed"}}],"files": ["AGENTS.md"],"excused": 0,"baselined": 0})"},
      {Format::Github,
       "::error file=.codex/rules/git.rules,line=3,endLine=3,col=15,endColumn=41,"
       "title=deny-bypassed::`git push origin --force` gets past this ban%0A"
       ".codex/rules/git.rules:1: allowed here%0Atry: policylint query run "
       "'git push origin --force'  # runs-unsandboxed%0Afix: make it prompt"},
  };
  for (const auto& [format, expected] : outputs) {
    EXPECT_EQ(compact(render({bypassed_ban()}, {.format = format})), expected);
  }
}

TEST(Sarif, HasWhatGitHubNeeds) {
  Finding finding = bypassed_ban();
  finding.message = "`{a}` is wrong";
  const Style style{.format = Format::Sarif, .working_directory = "é b", .repository_root = "/r"};
  expect_parts(
      compact(render({finding}, style)),
      {R"("columnKind": "unicodeCodePoints")", R"("ruleIndex": 1)",
       R"("fullDescription": {"text": "Order matters."})", R"("properties": {"tags": ["invalid"]})",
       R"("tags": ["shadowed","security"],"security-severity": "8.0")",
       R"("uri": "%C3%A9%20b/.codex/rules/git.rules")",
       R"(`{{a}}` is wrong.\nSee [é b/.codex/rules/git.rules:1](1): allowed here.)",
       R"("primaryLocationLineHash": ")" + finding.location.line_hash});
}

TEST(Hosts, ShowAFindingOutsideTheRepositoryAtItsPlaceInside) {
  Finding finding = bypassed_ban();
  finding.location.file = "/etc/codex/config.toml";
  expect_parts(render({finding}, {.format = Format::Github, .repository_root = "/r"}),
               {"file=.codex/rules/git.rules,line=1,", "%0A/etc/codex/config.toml:3"});
  finding.location.file = "/r/a,b:c%";
  finding.location.end_line = 4;
  expect_parts(
      render({finding},
             {.format = Format::Github, .working_directory = "w", .repository_root = "/r"}),
      {"file=a%2Cb%3Ac%25,line=3,endLine=4,title"});
}

TEST(Github, PutsTheWorstFirst) {
  const std::string text =
      render({{.severity = Severity::Note}, bypassed_ban()}, {.format = Format::Github});
  EXPECT_TRUE(text.starts_with("::error "));
  expect_parts(text, {"\n::notice file=AGENTS.md,line=1,"});
}

TEST(Formats, KeepFileContentText) {
  const std::string odd =
      " ::stop\x1b[2J\r\n::error::x ##[group] \xE2\x80\xAE\xC2\x9B\xF3\xA0\x81\x81\xff [a](b)";
  const Location location = place(sample_file(odd, odd), "stop", odd);
  const Witness witness{.request = {.target = odd}, .context = {.cwd = odd}};
  const Finding finding{.check = "c",
                        .message = odd,
                        .location = location,
                        .related = {location},
                        .fix = odd,
                        .witness = witness};
  const std::vector<Answer> answers{{.request = witness.request, .because = {location}}};
  const std::vector<Effective> policies{{.refusals = {location},
                                         .files = {{odd, odd, odd}},
                                         .settings = {{odd, odd, location, {location}}},
                                         .abilities = {{.target = odd, .location = location}},
                                         .directives = {{.location = location, .target = odd}}}};
  for (const Format format : {Format::Text, Format::Concise, Format::Json, Format::Sarif,
                              Format::Github, Format::Gitlab}) {
    const Style style{.format = format};
    const std::string text = render({finding}, style) + render_answers(answers, style) +
                             render_effective(policies, style);
    EXPECT_FALSE(find_invalid_utf8(text));
    for (const char* part : {"\x1b", "\r", "##[", "\xE2\x80\xAE", "\xC2\x9B", "\xF3\xA0"}) {
      EXPECT_FALSE(contains(text, part)) << text;
    }
    int commands = 0;
    for (const std::string_view line : split(text, '\n')) commands += trim(line).starts_with("::");
    EXPECT_EQ(commands, format == Format::Github ? 1 : 0) << text;
  }
  EXPECT_FALSE(contains(render({finding}, {.format = Format::Sarif}), "[a](b)"));
}

TEST(Escape, LeavesOnlyCodeSpansAsMarkdown) {
  const std::pair<const char*, const char*> cases[] = {
      {"`[\"a\"]` in sandbox_mode", "`[\"a\"]` in sandbox_mode"},
      {"`a`[x](y)`b`", R"(`a`\[x\](y)`b`)"},
      {"`[x](1)`", "`[x] (1)`"},
      {"`` <img> `", R"(\`\` \<img> \`)"},
      {"\\`<b>`", R"(\\`<b>`)"},
      {"# *a* _b_ https://c www.d", R"(\# \*a\* \_b\_ https\://c www\.d)"},
  };
  for (const auto& [text, expected] : cases) EXPECT_EQ(markdown_message(text), expected);
}

TEST(Escape, SpellsOutWhatCannotBeSeen) {
  EXPECT_EQ(visible("a\xE2\x80\x8Bz ⚠️ ##vso[x"), R"(a\u{200b}z ⚠ ##vso\[x)");
  EXPECT_EQ(shell_word("a\n'\\\x1b\xff"), R"($'a\n\'\\\x1b\xff')");
  EXPECT_EQ(shell_word(""), "''");
}

TEST(Answers, NameTheLinesThatDecide) {
  const std::vector<Answer> answers{{.agent = "codex",
                                     .request = {.kind = RequestKind::Read, .target = ".env"},
                                     .decision = Decision::Refused,
                                     .because = {place(sample_file("x = 1", "a"), "x", "denied")}}};
  EXPECT_EQ(render_answers(answers, {}),
            "refused: read `.env` (codex)\n  --> a:1:1\n   |\n 1 | x = 1\n   | ^ denied\n");
  EXPECT_EQ(render_answers(answers, {.format = Format::Concise}), "refused\tcodex\tread\t.env\n");
  expect_parts(compact(render_answers(answers, {.format = Format::Json})),
               {R"({"answers": [{"agent": "codex","kind": "read","target": ".env",)"
                R"("decision": "refused","because": [{"file": "a","line": 1,)"});
}

TEST(Effective, IsTablesOrLists) {
  const Location line{.file = "a", .line = 2};
  const std::vector<Effective> policies{
      {.agent = "codex",
       .files = {{"a", "project config", ""}, {"b.rules", "rules", "not trusted"}},
       .settings = {{"model", "\"m\"", line, {{.file = "b", .line = 1}}}},
       .abilities = {{RequestKind::Connect, "any host", Decision::Refused, {}}},
       .directives = {{line, "forbid", RequestKind::Run, "git push", true}}}};
  EXPECT_EQ(render_effective(policies, {}), R"(Files (codex)
  loads    a        project config
  skipped  b.rules  rules: not trusted

Settings (codex)
  model = "m"  a:2
               overrides b:1

What the agent can do (codex)
  connect  any host  refused  default

Instructions (codex)
  forbid  run  git push  a:2 (conditional)
)");
  expect_parts(
      compact(render_effective(policies, {.format = Format::Json})),
      {R"("directives": [{"agent": "codex","file": "a","line": 2,"strength": "forbid",)"
       R"("kind": "run","target": "git push","conditional": true}],"completeness": [],"refusals": []})"});
}

TEST(Checks, AreExplainedWithTheirExamples) {
  const std::vector<CheckInfo> checks = sample_checks();
  expect_parts(render_explanation(checks[1], {}),
               {"error[deny-bypassed]: A ban has a way round\n", "Reported\n  AGENTS.md\n  | ```\n",
                "a.rules is a symlink to b.rules\n"});
  expect_parts(compact(render_explanation(checks[1], {.format = Format::Json})),
               {R"("good": [{"path": "a.rules","symlink": "b.rules"}])"});
  EXPECT_EQ(render_check_list(checks, {}),
            "unknown-key    invalid   warning  A key is unknown\n"
            "deny-bypassed  shadowed  error    A ban has a way round\n");
  expect_parts(render_check_manual(checks),
               {"\n## shadowed\n", "\n### deny-bypassed\n", "````md\n```\nx\n```\n````\n"});
}

}  // namespace
}  // namespace policylint
