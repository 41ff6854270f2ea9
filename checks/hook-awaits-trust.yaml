category: shadowed
severity: note
once_per_project: true
summary: A hook does not run until the user trusts it
help: |
  Codex runs a user's or a project's hook only after the user has reviewed it with `/hooks`, and
  says nothing in a session until then. Editing or moving the handler voids that trust; editing its
  script does not. Hooks in `/etc/codex` need no trust.
bad:
  .codex/config.toml: |
    [[hooks.PreToolUse]]
    matcher = "Bash"
    [[hooks.PreToolUse.hooks]]
    type = "command"
    command = "/opt/acme/guard"
good:
  /etc/codex/config.toml: |
    [[hooks.PreToolUse]]
    matcher = "Bash"
    [[hooks.PreToolUse.hooks]]
    type = "command"
    command = "/opt/acme/guard"
