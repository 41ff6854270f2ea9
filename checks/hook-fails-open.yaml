category: shadowed
severity: note
once_per_project: true
summary: When a guard breaks, the call goes on
help: |
  By default Codex lets a call through if its `PreToolUse` hook crashes, times out or answers in a
  form that Codex does not know. `onFailure = "block"` stops the call in those cases. Write
  `"continue"` to keep the default on purpose.
bad:
  .codex/config.toml: |
    [[hooks.PreToolUse]]
    matcher = "Bash"
    [[hooks.PreToolUse.hooks]]
    type = "command"
    command = "/opt/acme/guard"
good:
  .codex/config.toml: |
    [[hooks.PreToolUse]]
    matcher = "Bash"
    [[hooks.PreToolUse.hooks]]
    type = "command"
    command = "/opt/acme/guard"
    onFailure = "block"
