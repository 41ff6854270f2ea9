category: shadowed
severity: error
summary: Another line lets a banned command take effect in another spelling
help: |
  A ban matches only commands that start with its very words. The same command can be spelled with
  its options moved, renamed or joined, behind a wrapper, or with another program. This reports such
  a spelling only if something that was written lets it take effect:

  - an allow rule admits it, or there is no sandbox and nothing asks;
  - it runs in the sandbox, and a line opens what it needs there: the network or a fitting host,
    `.git`, or a folder outside the project.

  It also reports a line that itself narrows a ban:

  - an allow rule on `/usr/bin/git` is tried before any ban on `git`, those of the requirements
    too;
  - `host_executable` takes every other path of the program out of the ban;
  - the ban names one path of the program, and so misses its bare name.

  It is an error if the command runs outside the sandbox, and otherwise a warning. Each such line is
  one finding, with all the bans that it undoes, and so is a list of hosts. It shows one of the
  least destructive, if possible without a wrapper. More bans do not close it: make the broad rule
  ask, or take the grant back. Spellings come from the program catalog.

  It is a note if the banned command is easily undone, as `git add` is. It is also one if most of
  the bans fall to an allow of another program or of all, such as `yarn exec`, which
  `allow-runs-anything` warns about. That finding then lists the bans. And it is one if a rule that
  only asks falls to a wrapper or a leading option, through a grant that has a warning of its own.
  While `full-access` is reported, that finding lists the bans which the mode undoes.

  Where the ban leaves the operands open, a destructive example has placeholders: `x`, `REMOTE`,
  `BRANCH`. Try it with `policylint query`, which runs nothing.
bad:
  .codex/rules/team.rules: |
    prefix_rule(pattern = ["git", "push"], decision = "allow")
    prefix_rule(pattern = ["git", "push", "--force"], decision = "forbidden")
good:
  .codex/rules/team.rules: |
    prefix_rule(pattern = ["git", "push"], decision = "prompt")
    prefix_rule(pattern = ["git", "push", "--force"], decision = "forbidden")
