category: over-permissive
severity: warning
summary: An allowed command can write any file
help: |
  An allow rule covers any further arguments, and the command runs outside the sandbox. With `cp`,
  `mv`, `tee` or `dd` the agent can then write a shell start-up file, a git hook or its own policy,
  and so run any code later. With `rm` it can remove the rules that hold it back.

  It is a note where the program writes only through a rare option, as `git log --output` does,
  and for `trash`, which can be undone.
bad:
  .codex/rules/team.rules: |
    prefix_rule(pattern = ["/usr/bin/tee"], decision = "allow")
good:
  .codex/config.toml: |
    [sandbox_workspace_write]
    writable_roots = ["/var/log/acme"]
