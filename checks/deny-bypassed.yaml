category: shadowed
severity: error
summary: Another line lets a banned command through in another spelling
help: |
  A ban matches only commands that start with its very words. This finds the same command, spelled
  otherwise, getting through because of something that was written:

  - its arguments in another order fall to a broader allow rule;
  - an allow rule on `/usr/bin/git` is tried before any ban on `git`, those of the requirements
    too;
  - `host_executable` takes every other path of the program out of the ban;
  - the ban names one path of the program, and so misses its bare name.

  It is an error if the command then runs outside the sandbox. Do not carve bans out of an allow
  rule: make the broad rule ask.
bad:
  .codex/rules/team.rules: |
    prefix_rule(pattern = ["git", "push"], decision = "allow")
    prefix_rule(pattern = ["git", "push", "--force"], decision = "forbidden")
good:
  .codex/rules/team.rules: |
    prefix_rule(pattern = ["git", "push"], decision = "prompt")
    prefix_rule(pattern = ["git", "push", "--force"], decision = "forbidden")
