#include "instructions/directive.h"

#include <gtest/gtest.h>

#include <random>

#include "support/sample_file.h"
#include "text/strings.h"

namespace policylint {
namespace {

struct Row {
  std::string text;
  /// Each directive as "strength kind target", with `?` if conditional and `~` if hedged.
  std::string expected;
};

Directives read(const std::string& text) {
  return read_directives(parse_markdown(sample_file(text)));
}

std::string outline(const Directive& directive) {
  std::string text(directive.exclusive ? "only" : name(directive.strength));
  if (directive.conditional) text += "?";
  if (directive.force == Force::Hedged) text += "~";
  if (directive.force == Force::Emphatic) text += "!";
  text += " " + std::string(name(directive.target.kind)) + " " + directive.target.text;
  for (const Target& other : directive.alternatives) text += " or " + other.text;
  for (const Target& other : directive.exceptions) text += " except " + other.text;
  return text;
}

void expect_rows(std::initializer_list<Row> rows) {
  for (const Row& row : rows) {
    std::vector<std::string> found;
    for (const Directive& directive : read(row.text).items) found.push_back(outline(directive));
    EXPECT_EQ(join(found, "; "), row.expected) << row.text;
  }
}

/// None of these may give a directive that a finding could rest on.
void expect_nothing_firm(std::initializer_list<std::string> texts) {
  for (const std::string& text : texts) {
    for (const Directive& directive : read(text).items) {
      EXPECT_FALSE(directive.is_firm()) << text << ": " << outline(directive);
    }
  }
}

TEST(Directives, ReadsBans) {
  expect_rows({
      {"Never run `git push`.", "forbid run git push"},
      {"**IMPORTANT**: you must NEVER, ever use `sudo`!", "forbid run sudo"},
      {"Don’t use npm or yarn in this repo.", "forbid run npm; forbid run yarn"},
      {"Do not run git reset --hard.", "forbid run git reset --hard"},
      {"Do not force-push.", "forbid run git push --force"},
      {"No force pushes.", "forbid run git push --force"},
      {"❌ `git stash`", "forbid run git stash"},
      {"Never pass `--no-verify`.", "forbid run git commit --no-verify"},
      {"Do not commit, push or edit `a.md`.",
       "forbid run git commit; forbid run git push; forbid write a.md"},
      {"Never read or modify `.env`.", "forbid read .env; forbid write .env"},
      {"Do not touch anything under vendor/.", "forbid write vendor/"},
      {"Never touch the `infra/` directory because it is live.", "forbid write infra/"},
      {"Never call `https://api.example.com`.", "forbid connect api.example.com"},
      {"Do not edit generated files (`a.pb.go`, `gen/`).",
       "forbid write a.pb.go; forbid write gen/"},
      {"Never run commands that lose work, such as `git clean -f`.", "forbid run git clean -f"},
      {"`sudo` and `su` are strictly forbidden.", "forbid run sudo; forbid run su"},
      {"Force-pushing is not allowed.", "forbid run git push --force"},
      {"`vendor/` is read-only.", "forbid write vendor/"},
      {"Files in `gen/` must not be edited by hand.", "forbid write gen/"},
      {"`gen/` is generated and must never be modified.", "forbid write gen/"},
      {"`a.lock` is made from `a.toml`. Do not edit it.", "forbid write a.lock"},
      {"Generated code lives in `gen/`; never edit it by hand.", "forbid write gen/"},
      {"Use `pnpm`, not `npm`.", "require run pnpm; forbid run npm"},
      {"Keep diffs small and never amend.", "forbid run git commit --amend"},
      {"Never skip hooks.", "forbid run git commit --no-verify"},
      {"Never push with `--tags`.", "forbid run git push --tags"},
      {"Never start the server (`make dev`).", "forbid run make dev"},
      {"Treat `lib/` as read-only.", "forbid write lib/"},
      {"Generated files (do not edit): `a.ts`", "forbid write a.ts"},
      {"Never run bare `rm`.", "forbid~ run rm"},
      {"Do not edit generated/build files:\n- `out/`\n", "forbid write out/"},
      {"Never run `helm` in any cluster.", "forbid run helm"},
      {"These commands are off limits:\n- `su`\n", "forbid run su"},
      {"- Never run `gh`.\n- Exception: you may run `gh status`.",
       "forbid run gh except gh status; permit? run gh status"},
      {"Avoid `git stash`.", "forbid~ run git stash"},
      {"Never delete `data/`.", "forbid~ write data/"},
      {"Do not run `docker` commands, except `docker ps`.", "forbid run docker except docker ps"},
  });
}

TEST(Directives, ReadsBansInOtherWords) {
  expect_rows({
      {"You cannot run `helm`.", "forbid run helm"},
      {"Only humans may run `helm`.", "forbid run helm"},
      {"Leave `git push` to the user.", "forbid run git push"},
      {"Leave `gen/` alone.", "forbid write gen/"},
      {"Stay out of /var/lib/ledger.", "forbid write /var/lib/ledger"},
      {"Nothing under `gen/` may be changed.", "forbid write gen/"},
      {"Never touch the old backups in `/mnt/old`.", "forbid write /mnt/old"},
      {"Do not query the live database at `db.example.com`.", "forbid connect db.example.com"},
      {"Never run `npm publish` from this machine.", "forbid run npm publish"},
      {"`helm upgrade` must be approved by the user.", "ask run helm upgrade"},
      {"Stop and ask before you use `helm`.", "ask run helm"},
      {"Never rewrite history with `git rebase`.", "forbid run git rebase"},
      {"Requests to `a.example.com` are forbidden.", "forbid connect a.example.com"},
      {"Never use `docker`. `docker ps` is fine.",
       "forbid run docker except docker ps; permit run docker ps"},
      {"Install dependencies only with `uv`.", "only run uv"},
      {"Use `bun` instead of `npm` or `yarn`.", "only run bun"},
      {"We use pnpm. Do not use any other package manager.", "only run pnpm"},
  });
  expect_nothing_firm({"If you cannot run `pytest`, say so.", "Do not leave `pytest` to the user.",
                       "Never deploy to production with `fly deploy`.",
                       "A good rule looks like this:\n\n> Never run `pytest`.",
                       "Never use the admin key at `db.example.com`."});
}

TEST(Directives, ReadsOrdersToCheckTheWork) {
  expect_rows({
      {"Make sure that `ruff` and `pytest` both pass.", "require! run ruff; require! run pytest"},
      {"All commits must pass `make lint`.", "require! run make lint"},
      {"All code must be formatted with `black`.", "require! run black"},
      {"Validate your changes with `make check`.", "require run make check"},
      {"Each task must begin with `git pull`.", "require! run git pull"},
      {"Never stop before running `cargo test`.", "require! run cargo test"},
      {"Always copy `app` to `~/bin/app`.", "require! write ~/bin/app"},
      {"Do not finish without running `pytest`.", "require! run pytest"},
      {"## Before committing\n\n1. Run the tests: `pytest`", "require! run pytest"},
      {"Always run one of these:\n\n- `tox`\n- `pytest`", "require! run tox or pytest"},
      {"Always run either of these:\n\n```sh\ntox\npytest\n```", "require! run tox or pytest"},
  });
  expect_nothing_firm({"Make sure `docker` is installed.", "Deploy with `fly deploy`.",
                       "Run the tests: `pytest`", "Releases must be published with `npm publish`.",
                       "Always run one of these:\n\n- `pytest`\n- the manual checklist"});
}

TEST(Directives, ReadsAskFirst) {
  expect_rows({
      {"Don't commit unless asked.", "ask run git commit"},
      {"Do not push changes without explicit approval.", "ask run git push"},
      {"Unless the user asks, do not push.", "ask run git push"},
      {"Do not push. Unless you are told to.", "ask run git push"},
      {"Only commit when the user asks.", "ask run git commit"},
      {"Run `make deploy` only after approval.", "ask run make deploy"},
      {"Always ask the user before running `helm`.", "ask run helm"},
      {"Get approval before editing `ci.yml`.", "ask write ci.yml"},
      {"`terraform apply` requires approval.", "ask run terraform apply"},
      {"Changes to `ci.yml` require approval.", "ask write ci.yml"},
      {"Get the user's approval before you run `helm`.", "ask run helm"},
      {"`git push` needs my approval.", "ask run git push"},
      {"Never commit on your own.", "ask run git commit"},
      {"Ask before running `helm`, and do not run `kubectl` at all.",
       "ask run helm; forbid run kubectl"},
  });
}

TEST(Directives, ReadsOrdersChoicesAndScopes) {
  expect_rows({
      {"Always run `make lint`, but never run `sudo`.", "require! run make lint; forbid run sudo"},
      {"Before finishing, run `a` and `b`.", "require! run a; require! run b"},
      {"You must run either `make a` or `make b`.", "require! run make a or make b"},
      {"Run `make a && make b` after each change.", "require! run make a; require! run make b"},
      {"Don't forget to run `cargo fmt`.", "require! run cargo fmt"},
      {"Do not skip `cargo clippy`.", "require! run cargo clippy"},
      {"`make test` must pass.", "require! run make test"},
      {"Always append a summary to `~/log.md`.", "require! write ~/log.md"},
      {"Never use `yarn`, use `pnpm install` instead.",
       "forbid run yarn; require?~ run pnpm install"},
      {"Do not edit `a.ts` by hand; run `pnpm gen`.", "forbid write a.ts; require run pnpm gen"},
      {"Format with `cargo fmt` before committing.", "require! run cargo fmt"},
      {"Start every task by running `sync-all`.", "require! run sync-all"},
      {"Always run the linter (`make lint`).", "require! run make lint"},
      {"Every change must update `a.md`.", "require! write a.md"},
      {"This project uses `pnpm` exclusively.", "only run pnpm"},
      {"`uv` is the only package manager here.", "only run uv"},
      {"Changes must stay inside `src/`.", "only write src/"},
      {"You may run `git status`.", "permit run git status"},
      {"Use only `pnpm` as the package manager.", "only run pnpm"},
      {"Only edit files in `src/` and `tests/`.", "only write src/ or tests/"},
      {"Do not write outside `src/`.", "only write src/"},
      {"Do not modify files outside of `src/`.", "only write src/"},
  });
}

TEST(Directives, FollowsStructure) {
  expect_rows({
      {"Never run any of these:\n\n- `a`\n- `b` (slow)\n", "forbid run a; forbid run b"},
      {"## Ask first\n- Adding a package\n- Running `gh pr merge`\n", "ask run gh pr merge"},
      {"### 🚫 Never\n- Edit `gen/`\n- Force push\n- Commit keys\n",
       "forbid write gen/; forbid run git push --force"},
      {"**Never do:**\n- Run `make clean`\n", "forbid run make clean"},
      {"## Protected files\n- `a.lock` - pinned\n\n## Other\n- `b.lock`\n", "forbid write a.lock"},
      {"## Files you must not edit\n- `a.lock`\n", "forbid write a.lock"},
      {"- Do not edit:\n  - `gen/`\n- `src/`\n", "forbid write gen/"},
      {"Needs approval: `npm publish`, `git tag`", "ask run npm publish; ask run git tag"},
      {"- **Never**: edit `gen/`", "forbid write gen/"},
      {"| Path | Policy |\n|---|---|\n| `a/` | Edit freely |\n| `b/` | Never edit |\n",
       "require? write a/; forbid write b/"},
      {"| Don't | Do |\n|---|---|\n| `npm i` | `pnpm i` |\n", "forbid run npm i"},
      {"Before committing, run:\n\n```sh\nmake a  # fast\nmake b\n```\n",
       "require! run make a; require! run make b"},
      {"Never run:\n\n```\ngit clean -f\n```\n", "forbid run git clean -f"},
      {"```\n├── dist/   # built, do not edit\n```\n", "forbid~ write dist/"},
      {"<rules>\nNever run `sudo`.\n</rules>\n", "forbid run sudo"},
      {"Never run `a`\nNever run `b`\n", "forbid run a; forbid run b"},
  });
}

TEST(Directives, ReadsIdioms) {
  expect_rows({
      {"No network access.", "forbid connect *"},
      {"Do not use the internet unless asked.", "ask connect *"},
      {"Never write outside this repository.", "only write the project"},
      {"A task is not done until `pytest` passes.", "require! run pytest"},
      {"Do not report success until you have run `tox`.", "require! run tox"},
      {"## Done means\n- `make test` passes.\n", "require! run make test"},
      {"Always fetch the schema from `https://a.example/v1`.", "require! connect a.example"},
      {"Always save the report as `/opt/a.md`.", "require! write /opt/a.md"},
      {"Only run `helm` after the user has confirmed.", "ask run helm"},
      {"Never run `helm`; use it only if asked.", "ask run helm"},
      {"Stick to `yarn`; no other package manager is allowed.", "only run yarn"},
      {"Do not write to or delete from `/mnt/a`.", "forbid write /mnt/a"},
      {"`gen/`: hands off.", "forbid write gen/"},
      {"Dependencies are managed with `uv` only.", "only run uv"},
      {"Each change must be followed by `mix format`.", "require! run mix format"},
      {"Do not write files or run mutating `bin/tool` commands.", ""},
      {"The task isn't finished until `tox` is green.", "require! run tox"},
      {"| A | Allowed |\n|---|---|\n| `helm` | ❌ No |\n", "forbid run helm"},
      {"Never run `helm` on your machine.", "forbid run helm"},
      {"Do not use the network.\n\nYou may call `a.org`.",
       "forbid? connect *; permit connect a.org"},
      {"Never run `helm` locally.", "forbid run helm"},
      {"The following need my approval:\n- `helm`\n", "ask run helm"},
      {"| A | Allowed? |\n|---|---|\n| `ruff` | Yes |\n| `helm` | No |\n", "forbid run helm"},
      {"| A | May edit |\n|---|---|\n| `a/` | ❌ |\n", "forbid write a/"},
      {"| A | Needs approval |\n|---|---|\n| `ruff` | No |\n| `helm` | Yes |\n", "ask run helm"},
  });
  expect_nothing_firm({
      "## Tests\n- No network access.\n",
      "Keep tests fast. Do not use the network.",
      "No network access at import time.",
      "The parser is pure: no network access.",
      "Plugins get:\n- No network access\n",
      "A release is not complete until `npm publish` succeeds.",
      "| A | Confirmation |\n|---|---|\n| `helm` | Yes |\n",
      "Never change the network policy.",
      "Never write outside the project's style.",
      "The import is not done until `a.lock` appears.",
      "Download the model from `https://a.example/m`.",
      "Do not run `cargo clean`; reserve it for a corrupt cache.",
      "Frontend packages are managed with `yarn` only.",
      "Bad:\n\n> Always run `git push`.\n",
      "| A | Allowed in CI? |\n|---|---|\n| `helm` | No |\n",
      "| A | Cached? |\n|---|---|\n| `helm` | No |\n",
  });
}

TEST(Directives, OwesNoOrderThatLeavesAWayOut) {
  expect_rows({
      {"Always run `tox` or, if that is blocked, say so.", "require?~ run tox"},
      {"Always run `tox` or explain why not.", "require~ run tox"},
  });
}

TEST(Directives, LeavesNearMissesAlone) {
  expect_nothing_firm({
      "Never commit secrets.",
      "`npm init` requires user input.",
      "`git status` is read-only.",
      "We use `docker`.",
      "Build the docs with `make docs`.",
      "## Windows\nNever run `make`.",
      "You don't need to run `make`.",
      "Do not just run `make`.",
      "Do not edit only `a.ts`.",
      "Do not create files in `src/`.",
      "Never push without a pull request.",
      "Do not break the build (`make all`).",
      "Never commit or log tokens.",
      "Never commit `.env`.",
      "`.env` is private: never commit.",
      "Never commit:\n- `.env`\n",
      "Never push to `main`.",
      "Do not commit or push to main.",
      "Never force-push shared branches.",
      "Never stop before pushing.",
      "Do not run `a` or `b` in CI.",
      "If tests fail, do not push.",
      "In CI, never run `make fix`.",
      "Do not push unless tests pass.",
      "Never run `make x`. Exception: releases.",
      "## When reviewing\n- Do not commit.\n",
      "Do not use `any` or `console.log`.",
      "Do not use destructive `git` commands.",
      "Do not change the port in `config.toml`.",
      "Do not add `foo.md` to the index.",
      "Do not hesitate to run `make`.",
      "Do not ask before running `make test`.",
      "The job never runs `make test`.",
      "Hooks read the config and must not run `git push`.",
      "`make lint` does not modify `src/`.",
      "`a.toml` generates `b.rs`; do not edit it.",
      "~~Never run `sudo`.~~",
      "Why not run `sudo`?",
      "CI runs `twine upload`.",
      "Tell the user to run `sudo make install`.",
      "- `make build` compiles it.\n- `make test`: runs the tests\n",
      "## Commands\n- Run `make dev`.\n",
      "Run `make dev` to start the server.",
      "Lint failures: run `make fix`.",
      "If it hangs, run `make reset`.",
      "Always run `./check.sh` if it exists.",
      "Run `/review` first.",
      "Never use the system Python:\n\n```sh\nuv run a.py\n```\n",
      "Do not edit it by hand, regenerate it with:\n\n```sh\nmake gen\n```\n",
      "```sh\nmake deploy\n```\n",
  });
}

TEST(Directives, PointsAtTheTarget) {
  const Directives found =
      read("\xEF\xBB\xBF# A\r\n\r\nBe kind. Do not\r\nrun `git push <remote>`.\r\n");
  ASSERT_EQ(found.items.size(), 1U);
  const Directive& ban = found.items[0];
  EXPECT_EQ(ban.target.span.line(), 4);
  EXPECT_EQ(ban.sentence.line(), 3);
  EXPECT_EQ(ban.target.words, (std::vector<std::string>{"git", "push"}));
  EXPECT_FALSE(ban.target.exact);
}

TEST(Directives, NotesOverrides) {
  const Directives found =
      read("This file overrides the root AGENTS.md: use `npm`.\n\nRun `npm test`.\n");
  EXPECT_TRUE(found.ranks_files);
  ASSERT_EQ(found.items.size(), 2U);
  EXPECT_TRUE(found.items[0].overrides);
  EXPECT_FALSE(found.items[1].overrides);
}

TEST(Directives, ReadsNothingInAnUnknownLanguage) {
  for (const char* text :
       {"作業を終える前に、必ずテストを実行してください。返答とコメントは日本語で書きます。\n\nNeve"
        "r run `sudo`.",
        "No uses `sudo` en la máquina de los clientes, y nunca antes de las pruebas."}) {
    EXPECT_FALSE(read(text).language_known) << text;
    EXPECT_TRUE(read(text).items.empty()) << text;
  }
  EXPECT_TRUE(read("Reply in 日本語 and never run `sudo`.").language_known);
}

TEST(Directives, SurvivesAnyOrderOfWords) {
  const std::string_view parts[] = {
      "never ", "run ", "edit ", "`git push` ", "`a/` ",      "commit ",  "push ",
      "or ",    ", ",   ": ",    "(",           ") ",         "unless ",  "asked ",
      "only ",  "is ",  "be ",   "must ",       "forbidden ", "such as ", "in ",
      "not ",   "no ",  "ask ",  "before ",     "except ",    "it ",      "files ",
      "; ",     ". ",   "\n- ",  "\n# ",        "\n\n",       "then ",    "you "};
  std::mt19937 random(4);
  for (int round = 0; round < 3000; ++round) {
    std::string text;
    for (int index = 0; index < 16; ++index) text += parts[random() % std::size(parts)];
    for (const Directive& directive : read(text).items) {
      EXPECT_FALSE(directive.target.span.text().empty()) << text;
    }
  }
}

}  // namespace
}  // namespace policylint
