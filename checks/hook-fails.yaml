category: shadowed
severity: warning
summary: A hook will fail to start, or has the wrong time limit
help: |
  Hooks run in the folder that Codex was started in, which may be any folder of the project, and
  Codex sets no variable such as `$CLAUDE_PROJECT_DIR`. A hook whose script or MCP server is not
  found fails, and the call that it should have checked goes on. `timeout` is in seconds.
bad:
  .codex/config.toml: |
    [[hooks.PreToolUse]]
    matcher = "Bash"
    [[hooks.PreToolUse.hooks]]
    type = "command"
    command = '"$CLAUDE_PROJECT_DIR"/.codex/guard.sh'
good:
  .codex/config.toml: |
    [[hooks.PreToolUse]]
    matcher = "Bash"
    [[hooks.PreToolUse.hooks]]
    type = "command"
    command = 'sh "$(git rev-parse --show-toplevel)"/.codex/guard.sh'
  .codex/guard.sh: |
    if grep -q production; then echo "not here" >&2; exit 2; fi
