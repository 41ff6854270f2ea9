category: shadowed
severity: warning
summary: A guard runs, and cannot stop the call
help: |
  A hook stops a tool call only from `PreToolUse`, without `async`, and in one of three ways: exit
  status 2 with text on stderr, `{"decision": "block", "reason": ...}`, or a `hookSpecificOutput`
  with `hookEventName`, `"permissionDecision": "deny"` and `permissionDecisionReason`. Exit status
  1, `ask`, an unknown key or a log line before the JSON all let the call go on. The call's text,
  that of a patch too, is in `tool_input.command` on stdin.

  JSON counts only on stdout and with exit status 0. `|| true`, `| tee` or `2>/dev/null` after a
  script takes away the status or the reason that it blocks with.

  A script is judged by its text, and only where that leaves no doubt.
bad:
  .codex/config.toml: |
    [[hooks.PreToolUse]]
    matcher = "Bash"
    [[hooks.PreToolUse.hooks]]
    type = "command"
    command = "/opt/acme/guard"
    async = true
good:
  .codex/config.toml: |
    [[hooks.PreToolUse]]
    matcher = "Bash"
    [[hooks.PreToolUse.hooks]]
    type = "command"
    command = "/opt/acme/guard"
