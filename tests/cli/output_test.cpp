#include <gtest/gtest.h>

#include "cli/scratch.h"
#include "text/strings.h"

namespace policylint {
namespace {

class Output : public testing::Test {
 protected:
  Output() { scratch.write(".codex/rules/a.rules", R"(prefix_rule(["git push"], "forbidden"))"); }

  Scratch scratch;
};

TEST_F(Output, OneRunGivesTheFileAndTheLog) {
  for (const char* format : {"sarif", "json", "gitlab", "concise"}) {
    const Finished both = scratch.run({"--format", format, "--output", "report"});
    EXPECT_EQ(both.status, 1);
    EXPECT_EQ(both.out, scratch.run({}).out);
    EXPECT_EQ(scratch.read("report"), scratch.run({"--format", format}).out);
  }
}

TEST_F(Output, OnlyTheLogHasColour) {
  EXPECT_TRUE(contains(scratch.run({"--color", "always", "--output", "report"}).out, "\x1b["));
  EXPECT_FALSE(contains(scratch.read("report"), "\x1b["));
}

TEST_F(Output, KeepsPermissionsAndFollowsNoSymlink) {
  scratch.write("notes", "mine");
  scratch.run_program({"sh", "-c", "ln -s notes link && touch report && chmod 640 report"});
  scratch.run({"--output", "link"});
  scratch.run({"--output", "report"});
  EXPECT_EQ(scratch.read("notes"), "mine");
  EXPECT_EQ(scratch.read("link"), scratch.read("report"));
  EXPECT_TRUE(scratch.run_program({"ls", "-l", "report"}).out.starts_with("-rw-r-----"));
  EXPECT_EQ(scratch.run_program({"ls"}).out, "link\nnotes\nreport\n");
}

TEST_F(Output, AFileThatCannotBeWrittenIsExitTwo) {
  for (const char* path : {"nowhere/report", ".codex"}) {
    const Finished finished = scratch.run({"--output", path});
    EXPECT_EQ(finished.status, 2);
    EXPECT_TRUE(contains(finished.err, "cannot write")) << finished.err;
  }
}

}  // namespace
}  // namespace policylint
