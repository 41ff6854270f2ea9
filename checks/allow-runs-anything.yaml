category: over-permissive
severity: error
family: allow-releases-code
summary: An allow rule lets any code leave the sandbox
help: |
  An allow rule does not mean "run without asking". It means "run outside the sandbox without
  asking", and it covers any further arguments. On a shell, an interpreter, a wrapper such as
  `env` or `uv run`, or a program that starts others (all of `git`, `find`, `docker`), that is any
  code at all, with the user's full access and past every ban.

  It is a warning where that takes an option of a program made for something else, as with
  `rg --pre` or `sed -e '1e id'`. It is a note for a subcommand that was allowed because it needs
  the network, as with `git fetch --upload-pack`. Copies of the rule in other folders, or for
  another agent, are one finding.

  Bans on other programs that the rule undoes are related places, and make it an error if their
  commands run with no sandbox. If it undoes a ban on its own program, `deny-bypassed` says so and
  this is a note. What a longer rule under it releases is a note, and so are the other grants of a
  file that allows every command.

  Commands that no rule matches already run in the sandbox unasked, so most such rules can simply
  go. Otherwise allow the exact commands that need to leave it.
bad:
  .codex/rules/team.rules: |
    prefix_rule(pattern = ["python3"], decision = "allow")
good:
  .codex/rules/team.rules: |
    prefix_rule(pattern = ["python3", "-m", "pip", "install"], decision = "prompt")
