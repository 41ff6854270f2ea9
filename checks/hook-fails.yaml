category: shadowed
severity: warning
summary: A hook will fail to start, or has the wrong time limit
help: |
  A hook whose script or MCP server is not found fails, and the call that it should have checked
  goes on. Python and Perl then exit with 2, which blocks every call instead.

  Hooks may run in any folder of the project: Claude Code sets `$CLAUDE_PROJECT_DIR` to find the
  root, and Codex sets no such variable. `timeout` is in seconds, but for Gemini CLI in
  milliseconds. A script that is run by its `#!` line needs LF line ends and no byte-order mark.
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
