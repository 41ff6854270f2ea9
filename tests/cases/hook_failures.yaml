# Hooks that fail, and so let the call go on.

- name: a relative guard
  files:
    .codex/hooks.json: |
      {"hooks": {"PreToolUse": [
        {"matcher": "Bash", "hooks": [{"type": "command", "command": "sh .codex/guard.sh"}]}
      ]}}
    .codex/guard.sh: |
      #!/bin/sh
      if grep -q production; then
        echo "not here" >&2
        exit 2
      fi
  findings: ['warning hook-fails .codex/hooks.json:2']
  says: [subfolder]

- name: a relative formatter is a note
  files:
    .codex/hooks.json: |
      {"hooks": {"Stop": [
        {"hooks": [{"type": "command", "command": "sh .codex/tidy.sh"}]}
      ]}}
    .codex/tidy.sh: |
      rm -f core
  findings: []
  says: [subfolder]

- name: paths that hold from any folder
  files:
    .codex/hooks.json: |
      {"hooks": {"PreToolUse": [
        {"matcher": "Bash", "hooks": [{"type": "command", "command": "cd \"$(git rev-parse --show-toplevel)\" && sh .codex/guard.sh"}]},
        {"matcher": "Bash", "hooks": [{"type": "command", "command": "sh -c 'top=$(git rev-parse --show-toplevel); sh \"$top/.codex/guard.sh\"'"}]},
        {"matcher": "Bash", "hooks": [{"type": "command", "command": "\"${CLAUDE_PROJECT_DIR:-$(git rev-parse --show-toplevel)}/.codex/guard.sh\""}]},
        {"matcher": "Bash", "hooks": [{"type": "command", "command": "[ ! -f \"$(git rev-parse --show-toplevel)\"/.codex/own.sh ] || sh \"$(git rev-parse --show-toplevel)\"/.codex/own.sh"}]},
        {"matcher": "Bash", "hooks": [{"type": "command", "command": "python3 ~/guards/check.py"}]},
        {"matcher": "Bash", "hooks": [{"type": "command", "command": "\"$TOOLS/guard\""}]},
        {"matcher": "Bash", "hooks": [{"type": "command", "command": "uv run C:/guards/check.py"}]},
        {"matcher": "Bash", "hooks": [{"type": "command", "command": "uv run ruff check a.py"}]}
      ]}}
    .codex/guard.sh: |
      #!/bin/sh
      if grep -q production; then
        echo "not here" >&2
        exit 2
      fi
  findings: []

- name: a variable of another agent
  files:
    .codex/hooks.json: |
      {"hooks": {"PreToolUse": [
        {"matcher": "Bash", "hooks": [{"type": "command", "command": "\"$CLAUDE_PROJECT_DIR\"/.codex/guard.sh"}]}
      ]}}
    .codex/guard.sh: |
      #!/bin/sh
      if grep -q production; then
        echo "not here" >&2
        exit 2
      fi
  findings: ['warning hook-fails .codex/hooks.json:2']
  says: [does not set]

- name: a script that does not exist
  files:
    .codex/hooks.json: |
      {"hooks": {"PreToolUse": [
        {"matcher": "Bash", "hooks": [{"type": "command", "command": "uv run --frozen \"$(git rev-parse --show-toplevel)\"/.codex/guard.py"}]}
      ]}}
  findings: ['warning hook-fails .codex/hooks.json:2']
  says: [does not exist]

- name: a path in one person's home
  files:
    .codex/hooks.json: |
      {"hooks": {"PreToolUse": [
        {"matcher": "Bash", "hooks": [{"type": "command", "command": "sh /Users/kim/app/.codex/guard.sh"}]}
      ]}}
  findings: ['warning hook-fails .codex/hooks.json:2']

- name: MCP handlers
  files:
    .codex/hooks.json: |
      {"hooks": {"PreToolUse": [
        {"matcher": "Bash", "hooks": [{"type": "mcp_tool", "server": "judge", "tool": "check"}]},
        {"matcher": "Bash", "hooks": [{"type": "mcp_tool", "server": "jugde", "tool": "check"}]}
      ]}}
    .codex/config.toml: |
      [mcp_servers.judge]
      url = "https://example.com/mcp"
  findings: ['warning hook-fails .codex/hooks.json:3']

- name: timeouts
  files:
    .codex/hooks.json: |
      {"hooks": {"PreToolUse": [
        {"matcher": "Bash", "hooks": [{"type": "command", "command": "/opt/acme/guard", "timeout": 1800}]},
        {"matcher": "Edit", "hooks": [{"type": "command", "command": "/opt/acme/guard", "timeout": 5000}]}
      ]}}
  findings: ['warning hook-fails .codex/hooks.json:3']

- name: trust and failing open are one note each
  files:
    .codex/hooks.json: |
      {"hooks": {"PreToolUse": [
        {"matcher": "Bash", "hooks": [{"type": "command", "command": "/opt/acme/guard"}]},
        {"matcher": "Edit", "hooks": [{"type": "command", "command": "/opt/acme/guard"}]}
      ]}}
  findings: []
  notes:
  - note hook-awaits-trust .codex/hooks.json:2
  - note hook-fails-open .codex/hooks.json:2

- name: Python refuses the call when its script is missing
  files:
    .codex/hooks.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command",
        "command": "python3 \"$(git rev-parse --show-toplevel)/.codex/guard.py\""}]}]}}
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command",
        "command": "python3 \"$CLAUDE_PROJECT_DIR/.claude/guard.py\""}]}]}}
  findings: [warning hook-fails .claude/settings.json:2, warning hook-fails .codex/hooks.json:2]
  says: [fails and blocks every call]
  never_says: [fails and the call goes on]

- name: bash lets it go on and so does Python with a fallback
  files:
    .codex/hooks.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command",
        "command": "bash \"$(git rev-parse --show-toplevel)/.codex/guard.sh\""}]}]}}
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command",
        "command": "python3 \"$CLAUDE_PROJECT_DIR/.claude/guard.py\" || true"}]}]}}
  says: [fails and the call goes on]
  never_says: [blocks every call]

- name: Python in the background blocks nothing
  files:
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"hooks": [{"type": "command",
        "command": "python3 \"$CLAUDE_PROJECT_DIR/.claude/guard.py\" &"}]}]}}
  says: [hook-fails]
  never_says: [blocks every call]
