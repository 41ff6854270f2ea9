#include <gtest/gtest.h>

#include <filesystem>

#include "cli/scratch.h"
#include "text/strings.h"

namespace policylint {
namespace {

using Strings = std::vector<std::string>;

constexpr const char* kRules = ".codex/rules/a.rules";
constexpr const char* kConfig = ".codex/config.toml";
constexpr const char* kFault = "prefix_rule([\"git push\", \"x\"], \"forbidden\")\n";

/// The lines of the warnings and errors that the baseline leaves.
std::vector<std::int64_t> new_lines(const Scratch& scratch) {
  const Value report = scratch.run({"--baseline", "known", "--format", "json"}).json();
  std::vector<std::int64_t> lines;
  for (const Value& finding : report["findings"].items) {
    if (finding["severity"].text != "note") lines.push_back(finding["line"].integer);
  }
  return lines;
}

struct Change {
  const char* file;
  std::string before;
  std::string after;
  std::vector<std::int64_t> new_lines;
};

TEST(Baseline, LeavesOnlyWhatIsNew) {
  const std::string fault = kFault;
  const std::string other = "prefix_rule([\"npm publish\"], \"forbidden\")\n";
  const std::string mode = "sandbox_mode = \"workspace-write\"\n";
  const Change changes[] = {
      {kRules,
       fault,
       "# Bans.\r\n\r\nprefix_rule(\r\n  decision='forbidden',\r\n  pattern = [\r\n"
       "    'git push',  # why\r\n    'x',\r\n  ],\r\n)\r\n",
       {}},
      {kRules, fault + other, other + fault, {}},
      {kRules, fault + other, other, {}},
      {kRules, fault, fault + other, {2}},
      {kRules, fault, other + fault, {1}},
      {kRules, fault, fault + fault, {2}},
      {kRules, fault, other, {1}},
      {".codex/draft.rules", fault, "# A draft.\n" + fault, {}},
      {kConfig, "zzz = [1, \"a\"]\n", "model = \"m\"\n\"zzz\"=[\n  0x1,\n  'a',\n]\n", {}},
      {kConfig, "zzz = 1\n", "zzz = 1\nyyy = 1\n", {2}},
      {kConfig, "tools.zzz = 1\n", "history.zzz = 1\n", {1}},
      {kConfig,
       mode + "sandbox_workspace_write.writable_roots = [\"/etc\"]\n",
       mode + "[sandbox_workspace_write]\nwritable_roots = [\n  '/usr/local',\n  '/etc',\n]\n",
       {4}},
      {"AGENTS.md",
       "Always run `./a.sh` before you commit.\n",
       "# Work\n\n* Always run\n  `./a.sh` before you commit.\n",
       {}},
  };
  for (const Change& change : changes) {
    Scratch scratch;
    scratch.write(change.file, change.before);
    ASSERT_EQ(scratch.run({}).status, 1) << change.before;
    ASSERT_EQ(scratch.run({"--write-baseline", "known"}).status, 0) << change.before;
    scratch.write(change.file, change.after);
    EXPECT_EQ(new_lines(scratch), change.new_lines) << change.after;
  }
}

TEST(Baseline, CoversNoNewFaultWithAWarningThatItHolds) {
  const std::string ban = "prefix_rule([\"git\", \"push\"], \"forbidden\")\n";
  Scratch scratch;
  scratch.write(".codex/config.toml", "sandbox_mode = \"danger-full-access\"\n");
  scratch.write(kRules, ban);
  scratch.run({"--write-baseline", "known"});
  EXPECT_EQ(scratch.run({"--baseline", "known", kRules}).status, 0);
  scratch.write(kRules, ban + "prefix_rule([\"npm\", \"publish\"], \"forbidden\")\n");
  EXPECT_EQ(new_lines(scratch), std::vector<std::int64_t>{2});
}

TEST(Baseline, HoldsAFindingAboutAWholeFileWhateverItsFirstLine) {
  const std::string pin = "allowed_sandbox_modes = [\"read-only\"]\n";
  Scratch scratch;
  scratch.write("requirements.toml", pin);
  ASSERT_TRUE(contains(scratch.run({}).out, "note[requirements-gap]"));
  scratch.run({"--write-baseline", "known"});
  scratch.write("requirements.toml", "# The fleet.\n" + pin);
  EXPECT_EQ(scratch.run({"--baseline", "known", "--fail-on", "note"}).status, 0);
}

class WrittenBaseline : public testing::Test {
 protected:
  WrittenBaseline() {
    scratch.write(kRules, kFault);
    scratch.write("web app/.codex/rules/b.rules", kFault);
    scratch.run({"--write-baseline", "known"});
    text = scratch.read("known");
  }

  Finished run_with(const std::string& baseline) {
    scratch.write("known", baseline);
    return scratch.run({"--baseline", "known"});
  }

  Scratch scratch;
  std::string text;
};

TEST_F(WrittenBaseline, HoldsFromAnyFolderAndForOneFile) {
  EXPECT_TRUE(contains(run_with(text).out, "(2 in the baseline)"));
  EXPECT_EQ(scratch.run({"--baseline", "known", kRules}).status, 0);
  for (const char* command : {R"(cd .codex/rules && "$0" --baseline ../../known ../..)",
                              R"(cd .. && "$0" --baseline repo/known repo)",
                              R"(cp -R . ../clone && cd ../clone && "$0" --baseline known)"}) {
    EXPECT_EQ(scratch.run_program({"sh", "-c", command, Scratch::binary()}).status, 0) << command;
  }
}

TEST_F(WrittenBaseline, HasGitlabsFingerprints) {
  const Value issues = scratch.run({"--format", "gitlab"}).json();
  ASSERT_EQ(issues.items.size(), 2U);
  EXPECT_TRUE(text.ends_with("\n.codex/rules/a.rules pattern-never-matches warning " +
                             issues.items[0]["fingerprint"].text +
                             "\nweb%20app/.codex/rules/b.rules pattern-never-matches warning " +
                             issues.items[1]["fingerprint"].text + "\n"))
      << text;
}

TEST_F(WrittenBaseline, SurvivesAUnionMergeAndCrlf) {
  std::string merged;
  for (const std::string_view line : split(text, '\n')) merged += std::string(line) + "\r\n";
  EXPECT_EQ(run_with(merged + merged).status, 0);
}

TEST_F(WrittenBaseline, DoesNotHoldAFaultThatGrewWorse) {
  EXPECT_EQ(run_with(text.replace(text.find("warning"), 7, "note")).status, 1);
}

TEST_F(WrittenBaseline, DoesNotHoldAnEnforcedCheck) {
  scratch.write("~/org.toml", "version = 1\nenforce = [\"pattern-never-matches\"]");
  const std::string config = scratch.real_path("~/org.toml");
  EXPECT_EQ(scratch.run({"--config", config, "--baseline", "known"}).status, 1);
  EXPECT_EQ(scratch.run({"--config", config, "--write-baseline", "known"}).status, 1);
}

TEST_F(WrittenBaseline, EntriesThatMatchNothingAreMentioned) {
  EXPECT_EQ(run_with(text).err, "");
  scratch.write(kRules, "");
  const Finished finished = run_with(text);
  EXPECT_EQ(finished.status, 0);
  EXPECT_TRUE(contains(finished.err, "has 1 fault that this run did not find")) << finished.err;
  EXPECT_EQ(scratch.run({"--baseline", "known", "web app"}).err, "");
}

TEST(Baseline, HidesNothingUnreadFromAnEnforcedCheck) {
  Scratch scratch;
  scratch.write("~/wide.toml", "sandbox_mode = \"danger-full-access\"\n");
  scratch.write("~/org.toml", "version = 1\nenforce = [\"full-access\"]");
  scratch.run_program(
      {"sh", "-c", "mkdir .codex && ln -s ../../home/wide.toml .codex/config.toml"});
  EXPECT_EQ(scratch.run({"--write-baseline", "known"}).status, 0);
  const Finished finished = scratch.run({"--config", "../home/org.toml", "--baseline", "known"});
  EXPECT_EQ(finished.status, 1);
  EXPECT_TRUE(contains(finished.out, "[not-verified]")) << finished.out;
}

TEST_F(WrittenBaseline, MistakesAreLocated) {
  for (const auto& [baseline, message] :
       {std::pair<std::string, const char*>{text + "<<<<<<< ours\n", "known:5:1: error: a merge-"},
        {text + "ours\n", "known:5:1: error: expected"},
        {"policylint-baseline 2\n", "upgrade policylint"},
        {"", "not a baseline"}}) {
    const Finished finished = run_with(baseline);
    EXPECT_EQ(finished.status, 2);
    EXPECT_TRUE(contains(finished.err, message)) << finished.err;
  }
  EXPECT_EQ(scratch.run({"--baseline", "none"}).status, 2);
}

TEST_F(WrittenBaseline, ReplacesNoOtherFile) {
  EXPECT_EQ(scratch.run({"--write-baseline", kRules}).status, 2);
  EXPECT_EQ(scratch.read(kRules), kFault);
}

TEST(Baseline, TellsNothingOfASecret) {
  Strings texts;
  for (const std::string password : {"Tr0ub4dor-and-3", "c0rrect-h0rse-battery"}) {
    Scratch scratch;
    scratch.write(kConfig, "db_password = \"" + password + "\"\n");
    scratch.run({"--write-baseline", "known"});
    texts.push_back(scratch.read("known"));
  }
  EXPECT_TRUE(contains(texts[0], "unknown-key"));
  EXPECT_EQ(texts[0], texts[1]);
}

// What users have stored must open in every later release, so these files never change.
TEST(StoredFormats, VersionOneStillOpens) {
  const std::string sample = repository_path("testdata/stored-v1");
  const Scratch scratch;
  scratch.run_program({"cp", "-R", sample + "/.", "."});
  const Finished finished = scratch.run({"--baseline", "baseline", "--format", "json"});
  const Value report = finished.json();
  EXPECT_TRUE(report["findings"].items.empty()) << finished.out;
  EXPECT_EQ(report["excused"].integer, 4);
  EXPECT_EQ(report["baselined"].integer, 7);
}

TEST(StoredFormats, TheBuiltInCatalogsFitTheSchema) {
  Scratch scratch;
  const std::string folder = repository_path("checks/catalogs/");
  std::string files;
  for (const char* name : {"programs", "alike", "paths", "hosts"}) {
    files += "'" + folder + name + ".yaml', ";
  }
  for (const auto& family : std::filesystem::directory_iterator(folder + "programs")) {
    files += "'" + family.path().string() + "', ";
  }
  scratch.write("~/org.toml", "version = 1\ncatalogs = [" + files + "]");
  EXPECT_EQ(scratch.run({"--config", scratch.real_path("~/org.toml")}).err, "");
}

}  // namespace
}  // namespace policylint
