#include <gtest/gtest.h>

#include <algorithm>

#include "cli/scratch.h"
#include "text/strings.h"

namespace policylint {
namespace {

using Strings = std::vector<std::string>;

/// One case of fixes.yaml, in a fresh checkout.
class FixCase {
 public:
  explicit FixCase(const Value& spec) : spec_(spec) { scratch.write(spec["files"]); }

  Finished run(Strings arguments) const {
    for (const Strings& more : {spec_["arguments"].strings(), scratch.layer_options()}) {
      arguments.insert(arguments.end(), more.begin(), more.end());
    }
    return scratch.run(arguments);
  }

  /// The files are as first written, but for those in `changed`.
  void expect_files(const Value& changed) const {
    for (const Value& file : spec_["files"].items) {
      if (file["symlink"]) {
        EXPECT_EQ(scratch.run_program({"test", "-L", file.key}).status, 0);
      } else {
        EXPECT_EQ(scratch.read(file.key), (changed[file.key] ? changed[file.key] : file).text);
      }
    }
  }

  Scratch scratch;

 private:
  const Value& spec_;
};

std::string with_first_edits(std::string text, const Value& report) {
  for (const Value& finding : report["findings"].items) {
    const std::vector<Value>& edits = finding["edits"].items;
    if (edits.empty()) continue;
    EXPECT_TRUE(finding["edits_are_safe"].is_false());
    for (auto edit = edits.rbegin(); edit != edits.rend(); ++edit) {
      const std::int64_t begin = (*edit)["begin"].integer;
      text.replace(begin, (*edit)["end"].integer - begin, (*edit)["text"].text);
    }
    break;
  }
  return text;
}

TEST(Fix, Cases) {
  for (const Value& spec : read_yaml("tests/cli/fixes.yaml").items) {
    SCOPED_TRACE(spec["name"].text);
    const FixCase checkout(spec);
    const Finished finished = checkout.run({"--fix", "--format", "json"});
    checkout.expect_files(spec["fixed"]);
    EXPECT_TRUE(contains(finished.err, spec["says"].text)) << finished.err;
    for (const Value& file : spec["suggested"].items) {
      EXPECT_EQ(with_first_edits(checkout.scratch.read(file.key), finished.json()), file.text);
    }
    if (!spec["fixed"]) continue;
    EXPECT_EQ(finished.status, checkout.run({}).status);
    EXPECT_EQ(checkout.run({"--fix", "--dry-run"}).out, "");
  }
}

TEST(Fix, TheDryRunIsAPatchThatGitAndPatchApply) {
  for (const Value& spec : read_yaml("tests/cli/fixes.yaml").items) {
    if (!spec["fixed"]) continue;
    for (const char* command : {"git apply ../patch", "patch -p1 --binary -F0 <../patch"}) {
      SCOPED_TRACE(spec["name"].text + ": " + command);
      FixCase checkout(spec);
      checkout.scratch.write("../patch", checkout.run({"--fix", "--dry-run"}).out);
      checkout.expect_files({});
      const Finished applied = checkout.scratch.run_program({"sh", "-c", command});
      EXPECT_EQ(applied.status, 0) << applied.out << applied.err;
      checkout.expect_files(spec["fixed"]);
    }
  }
}

TEST(Fix, KeepsPermissionsAndLeavesNoDraft) {
  Scratch scratch;
  scratch.write(".codex/config.toml", "modle = \"o3\"\n");
  scratch.run_program({"chmod", "640", ".codex/config.toml"});
  EXPECT_EQ(scratch.run({"--fix"}).status, 0);
  EXPECT_TRUE(
      scratch.run_program({"ls", "-l", ".codex/config.toml"}).out.starts_with("-rw-r-----"));
  EXPECT_EQ(scratch.run_program({"ls", "-A", ".codex"}).out, "config.toml\n");
}

TEST(Fix, KeepsTheOwner) {
  Scratch scratch;
  scratch.write(".codex/config.toml", "modle = \"o3\"\n");
  if (scratch.run_program({"chown", "4321:8765", ".codex/config.toml"}).status != 0) {
    GTEST_SKIP() << "only root can give a file away";
  }
  EXPECT_EQ(scratch.run({"--fix"}).status, 0);
  const std::string listing = scratch.run_program({"ls", "-ln", ".codex/config.toml"}).out;
  EXPECT_TRUE(contains(listing, " 4321 ") && contains(listing, " 8765 ")) << listing;
}

TEST(Fix, EditsAreShownInTextAndSarif) {
  Scratch scratch;
  scratch.write(".codex/rules/a.rules", R"(prefix_rule(["é"], "warn"))");
  EXPECT_TRUE(contains(scratch.run({}).out,
                       R"(suggestion: line 1 becomes `prefix_rule(["é"], "prompt")`)"));
  const Value sarif = scratch.run({"--format", "sarif"}).json();
  const Value& fix = sarif["runs"].items.at(0)["results"].items.at(0)["fixes"].items.at(0);
  const Value& replacement = fix["artifactChanges"].items.at(0)["replacements"].items.at(0);
  EXPECT_EQ(replacement["deletedRegion"]["startColumn"].integer, 21);
  EXPECT_EQ(replacement["deletedRegion"]["endColumn"].integer, 25);
  EXPECT_EQ(replacement["insertedContent"]["text"].text, "prompt");
}

TEST(Fix, BadUsageIsExitTwo) {
  const Scratch scratch;
  for (const Strings& arguments : {Strings{"--dry-run"}, Strings{"--fix", "effective"},
                                   Strings{"--fix", "--dry-run", "--format", "json"}}) {
    EXPECT_EQ(scratch.run(arguments).status, 2) << join(arguments, " ");
  }
}

TEST(Init, EachPresetPassesAloneAndUnderTheRequirements) {
  for (const char* preset : {"balanced", "strict"}) {
    SCOPED_TRACE(preset);
    const Scratch scratch;
    ASSERT_EQ(scratch.run({"init", "--preset", preset}).status, 0);
    const Finished alone = scratch.run({});
    EXPECT_EQ(alone.status, 0) << alone.out;
    EXPECT_TRUE(contains(scratch.read(".pre-commit-config.yaml"), "id: policylint-system"));

    ASSERT_EQ(scratch.run({"init", "--org", "--preset", preset}).status, 0);
    for (const Strings& arguments :
         {Strings{}, Strings{"--requirements", "deploy/requirements.toml"}}) {
      const Finished finished = scratch.run(arguments);
      EXPECT_EQ(finished.status, 0) << finished.out;
      EXPECT_TRUE(contains(finished.out, "3 policy files")) << finished.out;
    }
    const std::string key =
        scratch.run({"query", "read", "~/.ssh/id_rsa", "--format", "concise"}).out;
    EXPECT_EQ(key.starts_with("refused"), preset == std::string("strict"));
  }
}

TEST(Init, OverwritesNothing) {
  Scratch scratch;
  scratch.write(".codex/config.toml", "# mine\n");
  scratch.write(".pre-commit-config.yaml", "repos: []\n");
  const Finished finished = scratch.run({"init"});
  EXPECT_EQ(scratch.read(".codex/config.toml"), "# mine\n");
  EXPECT_EQ(scratch.read(".pre-commit-config.yaml"), "repos: []\n");
  for (const char* part :
       {"kept  .codex/config.toml", "wrote .codex/rules/default.rules", "- repo: local"}) {
    EXPECT_TRUE(contains(finished.out, part)) << finished.out;
  }
}

TEST(Init, AsksForNoHookThatIsThere) {
  const Scratch scratch;
  scratch.run({"init"});
  EXPECT_FALSE(contains(scratch.run({"init", "--org"}).out, "- repo: local"));
}

TEST(Init, FollowsNoSymlink) {
  const Scratch scratch;
  scratch.run_program({"ln", "-s", "../home", ".codex"});
  EXPECT_EQ(scratch.run({"init"}).status, 2);
  EXPECT_EQ(scratch.run_program({"ls", "-A", "../home"}).out, "");
}

}  // namespace
}  // namespace policylint
