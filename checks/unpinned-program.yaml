category: over-permissive
severity: warning
once_per_project: true
summary: An allow rule also releases any file of the same name
help: |
  Codex matches a program that is spelled as a path by its file name. So a rule that allows `ls`
  also allows `./ls`, which the agent may have written, and runs it outside the sandbox.

  `host_executable` lists the paths that count as the program. It narrows bans on that program in
  the same way (see `deny-bypassed`), so where a program has both, spell the allow rule with the
  program's full path, or do without it. This is reported once for a project, and not for a rule
  that `allow-runs-anything` or `allow-runs-writable-file` warns about. It is a note if they warn
  about another rule on the same program, or if `allow-runs-anything` is an error, as a pin then
  closes nothing. So it is if the agent can write nowhere.
bad:
  .codex/rules/team.rules: |
    prefix_rule(pattern = ["gh", "pr", "view"], decision = "allow")
good:
  .codex/rules/team.rules: |
    host_executable(name = "gh", paths = ["/usr/bin/gh", "/opt/homebrew/bin/gh"])
    prefix_rule(pattern = ["gh", "pr", "view"], decision = "allow")
