// What the binary takes from its surroundings.

#include <gtest/gtest.h>

#include "cli/scratch.h"
#include "text/strings.h"

namespace policylint {
namespace {

constexpr const char* kDeniesKeys = R"(default_permissions = "dev"
permissions.dev = { extends = ":workspace", filesystem = { "~/.ssh" = "deny" } }
)";

/// Runs shell text in which `$0` is the binary, with the scratch home as HOME.
Finished run_script(const Scratch& scratch, const std::string& script) {
  return scratch.run_program({"env", "-u", "CODEX_HOME", "HOME=" + scratch.fill("{home}"), "sh",
                              "-c", script, Scratch::binary()});
}

TEST(Environment, ATildeThatTheShellExpandedStillMeansHome) {
  Scratch scratch;
  scratch.write(".codex/config.toml", kDeniesKeys);
  const Finished finished = run_script(scratch, "$0 query read ~/.ssh/id --format json");
  EXPECT_EQ(finished.json()["answers"].items.at(0)["decision"].text, "refused");
}

TEST(Environment, TheRealHomeIsReadOnlyOnRequest) {
  Scratch scratch;
  scratch.write("~/.codex/config.toml", "sandbox_mode = 1");
  scratch.write("~/other/config.toml", "approval_policy = 1");
  EXPECT_EQ(run_script(scratch, "$0").status, 0);
  EXPECT_TRUE(contains(run_script(scratch, "$0 --this-machine").out, "sandbox_mode"));
  EXPECT_TRUE(
      contains(run_script(scratch, "CODEX_HOME=~/other $0 --this-machine").out, "approval_policy"));
}

TEST(Environment, AFifoIsRefusedWithoutWaiting) {
  const Scratch scratch;
  const Finished finished = run_script(scratch, "mkdir .codex && mkfifo .codex/config.toml && $0");
  EXPECT_EQ(finished.status, 1);
  EXPECT_TRUE(contains(finished.out, "not a regular file")) << finished.out;
}

TEST(Environment, AFileOverTheLimitIsExitTwo) {
  Scratch scratch;
  scratch.write(".codex/config.toml", std::string(std::size_t{17} << 20, '\n'));
  const Finished finished = scratch.run({});
  EXPECT_EQ(finished.status, 2);
  EXPECT_TRUE(contains(finished.err, "16 MiB")) << finished.err;
}

TEST(Demo, ShowsEachKindOfFinding) {
  const Scratch scratch;
  const Value report = scratch.run({repository_path("testdata/demo"), "--format", "json"}).json();
  std::vector<std::string> categories;
  for (const Value& finding : report["findings"].items) {
    if (finding["severity"].text != "note") categories.push_back(finding["category"].text);
  }
  for (const char* category : {"contradiction", "over-permissive", "shadowed", "incomplete"}) {
    EXPECT_TRUE(has(categories, category)) << category;
  }
}

TEST(Manual, ListsTheChecksAsTheyAre) {
  const Scratch scratch;
  const Finished finished =
      run_script(scratch, "$0 explain --all | cmp - " + repository_path("docs/checks.md"));
  EXPECT_EQ(finished.status, 0) << "docs/checks.md is out of date: run ./dev docs";
}

TEST(Manual, ShowsTheDemoAsItIs) {
  const Scratch scratch;
  const std::string report =
      run_script(scratch, "cd " + repository_path("") + " && $0 testdata/demo").out;
  const std::string first_finding = report.substr(0, report.find("\n\n"));
  ASSERT_TRUE(first_finding.starts_with("error[")) << report;
  EXPECT_TRUE(
      contains(scratch.run_program({"cat", repository_path("README.md")}).out, first_finding));
}

}  // namespace
}  // namespace policylint
