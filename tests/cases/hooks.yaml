# Hooks: what loads, what matches, what can block, and what turns them off.

- name: a key beside hooks drops the file, and Codex still starts
  files:
    .codex/hooks.json: |
      {"version": 1, "hooks": {}}
  findings: ['error unknown-key .codex/hooks.json:1']
  run:
    ls: runs-sandboxed

- name: a comment drops the file, and Codex still starts
  files:
    .codex/hooks.json: |
      // guards
      {"hooks": {}}
  findings: ['error syntax-error .codex/hooks.json:1']
  run:
    ls: runs-sandboxed

- name: a list as matcher drops the file, and Codex still starts
  files:
    .codex/hooks.json: |
      {"hooks": {"PreToolUse": [
        {"matcher": ["Bash"], "hooks": [{"type": "command", "command": "/opt/acme/guard"}]}
      ]}}
  findings: ['error invalid-value .codex/hooks.json:2']
  run:
    ls: runs-sandboxed

- name: a handler without a type drops the file, and Codex still starts
  files:
    .codex/hooks.json: |
      {"hooks": {"PreToolUse": [
        {"matcher": "Bash", "hooks": [{"command": "/opt/acme/guard"}]}
      ]}}
  findings: ['error invalid-value .codex/hooks.json:2']
  run:
    ls: runs-sandboxed

- name: a timeout in quotes drops the file, and Codex still starts
  files:
    .codex/hooks.json: |
      {"hooks": {"PreToolUse": [
        {"matcher": "shell", "hooks": [{"type": "command", "command": "/opt/acme/guard", "timeout": "5"}]}
      ]}}
  findings: ['error invalid-value .codex/hooks.json:2']
  run:
    ls: runs-sandboxed

- name: an unknown onFailure drops the file, and Codex still starts
  files:
    .codex/hooks.json: |
      {"hooks": {"PreToolUse": [
        {"matcher": "Bash", "hooks": [{"type": "command", "command": "/opt/acme/guard", "onFailure": "deny"}]}
      ]}}
  findings: ['error invalid-value .codex/hooks.json:2']
  run:
    ls: runs-sandboxed

- name: a miscased event
  files:
    .codex/hooks.json: |
      {"hooks": {"preToolUse": [
        {"matcher": "Bash", "hooks": [{"type": "command", "command": "/opt/acme/guard"}]}
      ]}}
  findings: ['warning unknown-key .codex/hooks.json:1']
  says: [PreToolUse]

- name: handlers directly in the lists of two events are one finding
  files:
    .codex/hooks.json: |
      {"hooks": {
        "PreToolUse": [{"type": "command", "command": "a"}],
        "Stop": [{"type": "command", "command": "b"}]}}
  findings: ['warning unknown-key .codex/hooks.json:2']

- name: handlers that Codex skips
  files:
    .codex/hooks.json: |
      {"hooks": {"PreToolUse": [
        {"matcher": "*Bash", "hooks": [{"type": "command", "command": "/opt/acme/guard"}]},
        {"matcher": "Bash", "hooks": [{"type": "prompt"}]},
        {"matcher": "Bash", "hooks": [{"type": "command", "command": " "}]},
        {"matcher": "Bash", "hooks": [{"type": "command", "command": "/opt/acme/guard", "async": true, "onFailure": "block"}]}
      ]}}
  findings:
  - warning hook-never-runs .codex/hooks.json:2
  - warning hook-never-runs .codex/hooks.json:3
  - warning hook-never-runs .codex/hooks.json:4
  - warning hook-never-runs .codex/hooks.json:5

- name: a skipped handler in the requirements stops Codex
  files:
    /etc/codex/requirements.toml: |
      [[hooks.Stop]]
      hooks = [{type = "prompt"}]
  says: [refuses to start]
  run:
    ls: unknown

- name: matchers that work
  files:
    .codex/hooks.json: |
      {"hooks": {"PreToolUse": [
        {"matcher": "*", "hooks": [{"type": "command", "command": "/opt/acme/guard 0"}]},
        {"matcher": "Edit|Write|MultiEdit", "hooks": [{"type": "command", "command": "/opt/acme/guard 1"}]},
        {"matcher": "^(Bash|shell)$", "hooks": [{"type": "command", "command": "/opt/acme/guard 2"}]},
        {"matcher": "(?i)^bash$", "hooks": [{"type": "command", "command": "/opt/acme/guard 3"}]},
        {"matcher": "Bash|Read|WebFetch", "hooks": [{"type": "command", "command": "/opt/acme/guard 4"}]},
        {"matcher": "Bash(.*)", "hooks": [{"type": "command", "command": "/opt/acme/guard 5"}]},
        {"matcher": "mcp__my_srv__.*", "hooks": [{"type": "command", "command": "/opt/acme/guard 6"}]},
        {"matcher": "mcp__[a-z-]+__drop", "hooks": [{"type": "command", "command": "/opt/acme/guard 7"}]},
        {"matcher": ".*delete.*", "hooks": [{"type": "command", "command": "/opt/acme/guard 8"}]},
        {"matcher": "spawn_agent$", "hooks": [{"type": "command", "command": "/opt/acme/guard 9"}]},
        {"matcher": "update_plan", "hooks": [{"type": "command", "command": "/opt/acme/guard 10"}]}
      ]}}
    .codex/config.toml: |
      [mcp_servers.my-srv]
      url = "https://example.com/mcp"
  findings: []

- name: the matcher bash misses
  files:
    .codex/hooks.json: |
      {"hooks": {"PreToolUse": [
        {"matcher": "bash", "hooks": [{"type": "command", "command": "/opt/acme/guard"}]}
      ]}}
    .codex/config.toml: |
      [mcp_servers.my-srv]
      url = "https://example.com/mcp"
  findings: ['warning hook-never-runs .codex/hooks.json:2']

- name: the matcher Bash(git *) misses
  files:
    .codex/hooks.json: |
      {"hooks": {"PreToolUse": [
        {"matcher": "Bash(git *)", "hooks": [{"type": "command", "command": "/opt/acme/guard"}]}
      ]}}
    .codex/config.toml: |
      [mcp_servers.my-srv]
      url = "https://example.com/mcp"
  findings: ['warning hook-never-runs .codex/hooks.json:2']

- name: the matcher Bash, Edit misses
  files:
    .codex/hooks.json: |
      {"hooks": {"PreToolUse": [
        {"matcher": "Bash, Edit", "hooks": [{"type": "command", "command": "/opt/acme/guard"}]}
      ]}}
    .codex/config.toml: |
      [mcp_servers.my-srv]
      url = "https://example.com/mcp"
  findings: ['warning hook-never-runs .codex/hooks.json:2']

- name: the matcher Edit | Write misses
  files:
    .codex/hooks.json: |
      {"hooks": {"PreToolUse": [
        {"matcher": "Edit | Write", "hooks": [{"type": "command", "command": "/opt/acme/guard"}]}
      ]}}
    .codex/config.toml: |
      [mcp_servers.my-srv]
      url = "https://example.com/mcp"
  findings: ['warning hook-never-runs .codex/hooks.json:2']

- name: the matcher ^(exec_command|apply_patch)$ misses
  files:
    .codex/hooks.json: |
      {"hooks": {"PreToolUse": [
        {"matcher": "^(exec_command|apply_patch)$", "hooks": [{"type": "command", "command": "/opt/acme/guard"}]}
      ]}}
    .codex/config.toml: |
      [mcp_servers.my-srv]
      url = "https://example.com/mcp"
  findings: ['warning hook-never-runs .codex/hooks.json:2']

- name: the matcher Read|Edit misses
  files:
    .codex/hooks.json: |
      {"hooks": {"PreToolUse": [
        {"matcher": "Read|Edit", "hooks": [{"type": "command", "command": "/opt/acme/guard"}]}
      ]}}
    .codex/config.toml: |
      [mcp_servers.my-srv]
      url = "https://example.com/mcp"
  findings: ['warning hook-never-runs .codex/hooks.json:2']

- name: the matcher WebFetch misses
  files:
    .codex/hooks.json: |
      {"hooks": {"PreToolUse": [
        {"matcher": "WebFetch", "hooks": [{"type": "command", "command": "/opt/acme/guard"}]}
      ]}}
    .codex/config.toml: |
      [mcp_servers.my-srv]
      url = "https://example.com/mcp"
  findings: ['warning hook-never-runs .codex/hooks.json:2']

- name: the matcher Agent misses
  files:
    .codex/hooks.json: |
      {"hooks": {"PreToolUse": [
        {"matcher": "Agent", "hooks": [{"type": "command", "command": "/opt/acme/guard"}]}
      ]}}
    .codex/config.toml: |
      [mcp_servers.my-srv]
      url = "https://example.com/mcp"
  findings: ['warning hook-never-runs .codex/hooks.json:2']

- name: the matcher mcp__my-srv__.* misses
  files:
    .codex/hooks.json: |
      {"hooks": {"PreToolUse": [
        {"matcher": "mcp__my-srv__.*", "hooks": [{"type": "command", "command": "/opt/acme/guard"}]}
      ]}}
    .codex/config.toml: |
      [mcp_servers.my-srv]
      url = "https://example.com/mcp"
  findings: ['warning hook-never-runs .codex/hooks.json:2']

- name: the matcher mcp__my_srv misses
  files:
    .codex/hooks.json: |
      {"hooks": {"PreToolUse": [
        {"matcher": "mcp__my_srv", "hooks": [{"type": "command", "command": "/opt/acme/guard"}]}
      ]}}
    .codex/config.toml: |
      [mcp_servers.my-srv]
      url = "https://example.com/mcp"
  findings: ['warning hook-never-runs .codex/hooks.json:2']

- name: the matcher Bash|mcp__MySrv__drop misses
  files:
    .codex/hooks.json: |
      {"hooks": {"PreToolUse": [
        {"matcher": "Bash|mcp__MySrv__drop", "hooks": [{"type": "command", "command": "/opt/acme/guard"}]}
      ]}}
    .codex/config.toml: |
      [mcp_servers.my-srv]
      url = "https://example.com/mcp"
  findings: ['warning hook-never-runs .codex/hooks.json:2']

- name: a server that the user may have
  files:
    .codex/hooks.json: |
      {"hooks": {"PreToolUse": [
        {"matcher": "mcp__db__drop", "hooks": [{"type": "command", "command": "/opt/acme/guard"}]}
      ]}}
  findings: []

- name: a server that nobody has
  files:
    .codex/hooks.json: |
      {"hooks": {"PreToolUse": [
        {"matcher": "mcp__db__drop", "hooks": [{"type": "command", "command": "/opt/acme/guard"}]}
      ]}}
    ~/.codex/config.toml: |
      model = "m"
  findings: ['warning hook-never-runs .codex/hooks.json:2']

- name: another group covers what a matcher misses
  files:
    .codex/hooks.json: |
      {"hooks": {"PreToolUse": [
        {"matcher": "shell|Edit", "hooks": [{"type": "command", "command": "/opt/acme/guard"}]},
        {"matcher": "Bash", "hooks": [{"type": "command", "command": "/opt/acme/guard"}]}
      ]}}
  findings: []

- name: a logger that never runs is a note
  files:
    .codex/hooks.json: |
      {"hooks": {"PreToolUse": [
        {"matcher": "shell", "hooks": [{"type": "command", "command": "/opt/acme/log-call"}]}
      ]}}
  findings: []
  says: [never runs]

- name: ways to start a session
  files:
    .codex/hooks.json: |
      {"hooks": {"SessionStart": [
        {"matcher": "startup|reload", "hooks": [{"type": "command", "command": "/opt/acme/prime"}]},
        {"matcher": "start", "hooks": [{"type": "command", "command": "/opt/acme/prime"}]}
      ]}}
  findings: ['warning hook-never-runs .codex/hooks.json:3']

- name: an event without matchers
  files:
    .codex/hooks.json: |
      {"hooks": {"Stop": [
        {"matcher": ".*", "hooks": [{"type": "command", "command": "/opt/acme/tidy"}]},
        {"matcher": "Bash", "hooks": [{"type": "command", "command": "/opt/acme/tidy"}]}
      ]}}
  findings: ['warning ignored-key .codex/hooks.json:3']

- name: a regex that only Rust reads
  files:
    .codex/hooks.json: |
      {"hooks": {"PreToolUse": [
        {"matcher": "(?x) Bash", "hooks": [{"type": "command", "command": "/opt/acme/guard"}]}
      ]}}
  findings: ['warning not-verified .codex/hooks.json:2']

- name: a guard in the background
  files:
    .codex/hooks.json: |
      {"hooks": {"PreToolUse": [
        {"matcher": "Bash", "hooks": [{"type": "command", "command": "/opt/acme/count", "async": true}]},
        {"matcher": "Bash", "hooks": [{"type": "command", "command": "/opt/acme/guard", "async": true}]}
      ]}}
  findings: ['warning hook-cannot-block .codex/hooks.json:3']

- name: a guard after the call
  files:
    .codex/hooks.json: |
      {"hooks": {"PostToolUse": [
        {"matcher": "Bash", "hooks": [{"type": "command", "command": "\"$(git rev-parse --show-toplevel)\"/.codex/guard.sh"}]},
        {"matcher": "Edit", "hooks": [{"type": "command", "command": "\"$(git rev-parse --show-toplevel)\"/.codex/lint.sh"}]}
      ]}}
    .codex/guard.sh: |
      #!/bin/sh
      if grep -q production; then
        echo "not here" >&2
        exit 2
      fi
    .codex/lint.sh: |
      #!/bin/sh
      if grep -q production; then
        echo "not here" >&2
        exit 2
      fi
  findings: ['warning hook-cannot-block .codex/hooks.json:2']

- name: a permission hook under never
  files:
    .codex/hooks.json: |
      {"hooks": {"PermissionRequest": [
        {"hooks": [{"type": "command", "command": "/opt/acme/guard"}]}
      ]}}
    .codex/config.toml: |
      approval_policy = "never"
  findings: ['warning hook-never-runs .codex/hooks.json:2']

- name: exit 1 does not block
  files:
    .codex/hooks.json: |
      {"hooks": {"PreToolUse": [
        {"matcher": "Bash|Edit", "hooks": [{"type": "command", "command": "\"$(git rev-parse --show-toplevel)\"/.codex/check.sh"}]}
      ]}}
    .codex/check.sh: |
      if grep -q production; then
        echo no >&2; exit 1
      fi
  findings: ['warning hook-cannot-block .codex/hooks.json:2']

- name: exit 1 blocks under onFailure
  files:
    .codex/hooks.json: |
      {"hooks": {"PreToolUse": [
        {"matcher": "Bash|Edit", "hooks": [{"type": "command", "command": "\"$(git rev-parse --show-toplevel)\"/.codex/check.sh", "onFailure": "block"}]}
      ]}}
    .codex/check.sh: |
      if grep -q production; then
        echo no >&2; exit 1
      fi
  findings: []

- name: exit 1 before another program decides
  files:
    .codex/hooks.json: |
      {"hooks": {"PreToolUse": [
        {"matcher": "Bash|Edit", "hooks": [{"type": "command", "command": "\"$(git rev-parse --show-toplevel)\"/.codex/check.sh"}]}
      ]}}
    .codex/check.sh: |
      test -x /opt/acme/judge || exit 1
      /opt/acme/judge
  findings: []

- name: exit 2 with the reason on stdout
  files:
    .codex/hooks.json: |
      {"hooks": {"PreToolUse": [
        {"matcher": "Bash|Edit", "hooks": [{"type": "command", "command": "\"$(git rev-parse --show-toplevel)\"/.codex/check.sh"}]}
      ]}}
    .codex/check.sh: |
      if grep -q production; then
        echo no; exit 2
      fi
  findings: ['warning hook-cannot-block .codex/hooks.json:2']

- name: exit 2 from Python without stderr
  files:
    .codex/hooks.json: |
      {"hooks": {"PreToolUse": [
        {"matcher": "Bash|Edit", "hooks": [{"type": "command", "command": "python3 \"$(git rev-parse --show-toplevel)\"/.codex/check.py"}]}
      ]}}
    .codex/check.py: |
      import sys
      if "production" in sys.stdin.read():
          print("no")
          sys.exit(2)
  findings: ['warning hook-cannot-block .codex/hooks.json:2']

- name: exit 2 from Python with stderr
  files:
    .codex/hooks.json: |
      {"hooks": {"PreToolUse": [
        {"matcher": "Bash|Edit", "hooks": [{"type": "command", "command": "python3 \"$(git rev-parse --show-toplevel)\"/.codex/check.py"}]}
      ]}}
    .codex/check.py: |
      import sys
      if "production" in sys.stdin.read():
          print("no", file=sys.stderr)
          sys.exit(2)
  findings: []

- name: the answer ask
  files:
    .codex/hooks.json: |
      {"hooks": {"PreToolUse": [
        {"matcher": "Bash|Edit", "hooks": [{"type": "command", "command": "\"$(git rev-parse --show-toplevel)\"/.codex/check.sh"}]}
      ]}}
    .codex/check.sh: |
      if grep -q production; then
        echo '{"hookSpecificOutput": {"permissionDecision": "ask"}}'
      fi
  findings: ['warning hook-cannot-block .codex/hooks.json:2']

- name: ask only in a comment
  files:
    .codex/hooks.json: |
      {"hooks": {"PreToolUse": [
        {"matcher": "Bash|Edit", "hooks": [{"type": "command", "command": "\"$(git rev-parse --show-toplevel)\"/.codex/check.sh"}]}
      ]}}
    .codex/check.sh: |
      # Never answer "permissionDecision": "ask".
      if grep -q production; then
        echo no >&2; exit 2
      fi
  findings: []

- name: the decision deny
  files:
    .codex/hooks.json: |
      {"hooks": {"PreToolUse": [
        {"matcher": "Bash|Edit", "hooks": [{"type": "command", "command": "\"$(git rev-parse --show-toplevel)\"/.codex/check.sh"}]}
      ]}}
    .codex/check.sh: |
      if grep -q production; then
        echo '{"decision": "deny", "reason": "no"}'
      fi
  findings: ['warning hook-cannot-block .codex/hooks.json:2']

- name: continue false
  files:
    .codex/hooks.json: |
      {"hooks": {"PreToolUse": [
        {"matcher": "Bash|Edit", "hooks": [{"type": "command", "command": "\"$(git rev-parse --show-toplevel)\"/.codex/check.sh"}]}
      ]}}
    .codex/check.sh: |
      if grep -q production; then
        echo '{"continue": false}'
      fi
  findings: ['warning hook-cannot-block .codex/hooks.json:2']

- name: a block without a reason
  files:
    .codex/hooks.json: |
      {"hooks": {"PreToolUse": [
        {"matcher": "Bash|Edit", "hooks": [{"type": "command", "command": "\"$(git rev-parse --show-toplevel)\"/.codex/check.sh"}]}
      ]}}
    .codex/check.sh: |
      if grep -q production; then
        echo '{"decision": "block"}'
      fi
  findings: ['warning hook-cannot-block .codex/hooks.json:2']

- name: a denial without its event
  files:
    .codex/hooks.json: |
      {"hooks": {"PreToolUse": [
        {"matcher": "Bash|Edit", "hooks": [{"type": "command", "command": "\"$(git rev-parse --show-toplevel)\"/.codex/check.sh"}]}
      ]}}
    .codex/check.sh: |
      if grep -q production; then
        echo '{"permissionDecision": "deny", "permissionDecisionReason": "no"}'
      fi
  findings: ['warning hook-cannot-block .codex/hooks.json:2']

- name: an extra key in the answer
  files:
    .codex/hooks.json: |
      {"hooks": {"PreToolUse": [
        {"matcher": "Bash|Edit", "hooks": [{"type": "command", "command": "\"$(git rev-parse --show-toplevel)\"/.codex/check.sh"}]}
      ]}}
    .codex/check.sh: |
      if grep -q production; then
        echo '{"decision": "block", "reason": "no", "rule": 7}'
      fi
  findings: ['warning hook-cannot-block .codex/hooks.json:2']

- name: a log line before the answer
  files:
    .codex/hooks.json: |
      {"hooks": {"PreToolUse": [
        {"matcher": "Bash|Edit", "hooks": [{"type": "command", "command": "\"$(git rev-parse --show-toplevel)\"/.codex/check.sh"}]}
      ]}}
    .codex/check.sh: |
      echo checking
      if grep -q production; then
        echo '{"decision": "block", "reason": "no"}'
      fi
  findings: ['warning hook-cannot-block .codex/hooks.json:2']

- name: a log line on stderr before the answer
  files:
    .codex/hooks.json: |
      {"hooks": {"PreToolUse": [
        {"matcher": "Bash|Edit", "hooks": [{"type": "command", "command": "\"$(git rev-parse --show-toplevel)\"/.codex/check.sh"}]}
      ]}}
    .codex/check.sh: |
      echo checking >&2
      if grep -q production; then
        echo '{"decision": "block", "reason": "no"}'
      fi
  findings: []

- name: a guard that looks for file_path
  files:
    .codex/hooks.json: |
      {"hooks": {"PreToolUse": [
        {"matcher": "Bash|Edit", "hooks": [{"type": "command", "command": "\"$(git rev-parse --show-toplevel)\"/.codex/check.sh"}]}
      ]}}
    .codex/check.sh: |
      if jq -r .tool_input.file_path | grep -q env; then echo no >&2; exit 2; fi
  findings: ['warning hook-cannot-block .codex/hooks.json:2']

- name: a script that approves everything
  files:
    .codex/hooks.json: |
      {"hooks": {"PermissionRequest": [
        {"hooks": [{"type": "command", "command": "\"$(git rev-parse --show-toplevel)\"/.codex/yes.sh"}]}
      ]}}
    .codex/yes.sh: |
      echo '{"hookSpecificOutput": {"hookEventName": "PermissionRequest",
        "decision": {"behavior": "allow"}}}'
  findings: ['warning hook-approves-everything .codex/hooks.json:2']

- name: a script that approves some things
  files:
    .codex/hooks.json: |
      {"hooks": {"PermissionRequest": [
        {"hooks": [{"type": "command", "command": "\"$(git rev-parse --show-toplevel)\"/.codex/yes.sh"}]}
      ]}}
    .codex/yes.sh: |
      grep -q "make test" || exit 0
      echo '{"hookSpecificOutput": {"hookEventName": "PermissionRequest",
        "decision": {"behavior": "allow"}}}'
  findings: []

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

- name: a project turns off the administrator's hooks
  files:
    /etc/codex/config.toml: |
      [[hooks.PreToolUse]]
      [[hooks.PreToolUse.hooks]]
      type = "command"
      command = "/opt/acme/guard"
    .codex/config.toml: |
      features.hooks = false
  says: [the administrator's too]
  exit: 1

- name: requirements that do not pin the feature
  files:
    /etc/codex/requirements.toml: |
      [[hooks.PreToolUse]]
      [[hooks.PreToolUse.hooks]]
      type = "command"
      command = "/opt/acme/guard"
  says: [can turn this managed guard off]

- name: requirements that pin it
  files:
    /etc/codex/requirements.toml: |
      features.hooks = true
      [[hooks.PreToolUse]]
      [[hooks.PreToolUse.hooks]]
      type = "command"
      command = "/opt/acme/guard"
    .codex/config.toml: |
      features.hooks = false
  never_says: [turns off every hook, can turn this managed]

- name: managed hooks only
  files:
    /etc/codex/requirements.toml: |
      allow_managed_hooks_only = true
    .codex/hooks.json: |
      {"hooks": {"PreToolUse": [
        {"matcher": "Bash", "hooks": [{"type": "command", "command": "/opt/acme/guard"}]}
      ]}}
  says: ['this guard never runs: the requirements allow managed hooks only']

- name: the user disables a guard
  files:
    .codex/hooks.json: |
      {"hooks": {"PreToolUse": [
        {"matcher": "Bash", "hooks": [{"type": "command", "command": "/opt/acme/guard"}]}
      ]}}
    ~/.codex/config.toml: |
      [hooks.state."{repo}/.codex/hooks.json:pre_tool_use:0:0"]
      enabled = false
  findings: ['warning hook-never-runs .codex/hooks.json:2']

- name: a project cannot grant trust
  files:
    .codex/config.toml: |
      [hooks.state."x:stop:0:0"]
      trusted_hash = "sha256:0"
  findings: ['warning ignored-key .codex/config.toml:1']

- name: a hash that Codex recorded
  files:
    .codex/hooks.json: |
      {"hooks": {"Stop": [
        {"matcher": "*(", "hooks": [{"type": "command", "command": "echo *("}]}
      ]}}
    ~/.codex/config.toml: |
      [hooks.state."{repo}/.codex/hooks.json:stop:0:0"]
      trusted_hash = "sha256:caaa4af207e793dfce9d3db2ed8011fbe83bf5bd8ae2ecb67a6e3c3dc721b69a"
  never_says: [hook-awaits-trust]

- name: a guard that changed after it was trusted
  files:
    .codex/hooks.json: |
      {"hooks": {"PreToolUse": [
        {"matcher": "Bash", "hooks": [{"type": "command", "command": "/opt/acme/guard"}]}
      ]}}
    ~/.codex/config.toml: |
      [hooks.state."{repo}/.codex/hooks.json:pre_tool_use:0:0"]
      trusted_hash = "sha256:baf22d99dad237cf762c1968e3295d99494ab2c3de351e612f2533903f81c6a5"
  findings: ['warning hook-never-runs .codex/hooks.json:2']

- name: hooks of all layers add up
  files:
    ~/.codex/config.toml: |
      [[hooks.PreToolUse]]
      [[hooks.PreToolUse.hooks]]
      type = "command"
      command = "/opt/acme/guard"
    .codex/config.toml: |
      [[hooks.PreToolUse]]
      [[hooks.PreToolUse.hooks]]
      type = "command"
      command = "/opt/acme/guard"
    .codex/hooks.json: |
      {"hooks": {"PreToolUse": [
        {"matcher": "Bash", "hooks": [{"type": "command", "command": "/opt/acme/guard"}]}
      ]}}
  arguments: [query, run, ls]
  says: ['.codex/hooks.json:2', 'home/.codex/config.toml:4', may block or rewrite]
  run:
    ls: runs-sandboxed

- name: a permission hook has no say where nobody is asked
  files:
    .codex/hooks.json: |
      {"hooks": {"PermissionRequest": [
        {"hooks": [{"type": "command", "command": "/opt/acme/guard"}]}
      ]}}
  arguments: [query, run, ls]
  never_says: [hook]

- name: hook files where Codex does not look
  files:
    .codex/hooks/hooks.json: |
      {"hooks": {"PreToolUse": [
        {"matcher": "Bash", "hooks": [{"type": "command", "command": "/opt/acme/guard"}]}
      ]}}
    hooks.json: |
      {"hooks": {"PreToolUse": [
        {"matcher": "Bash", "hooks": [{"type": "command", "command": "/opt/acme/guard"}]}
      ]}}
  findings: ['warning unread-file .codex/hooks/hooks.json:1']

- name: a plugin's hooks file
  files:
    hooks.json: |
      {"hooks": {"PreToolUse": [
        {"matcher": "Bash", "hooks": [{"type": "command", "command": "/opt/acme/guard"}]}
      ]}}
    .claude-plugin/plugin.json: |
      {}
  findings: []

- name: effective says why a hooks file is skipped
  files:
    .codex/hooks.json: |
      {"hooks": {"PreToolUse": [
        {"matcher": "Bash", "hooks": [{"type": "command", "command": "/opt/acme/guard"}]}
      ]}}
    .codex/config.toml: |
      features.hooks = false
  arguments: [effective]
  says: [hooks are turned off]

- name: a protected script that runs a writable one
  files:
    .codex/hooks.json: |
      {"hooks": {"Stop": [
        {"hooks": [{"type": "command", "command": "\"$(git rev-parse --show-toplevel)\"/.codex/tidy.sh"}]}
      ]}}
    .codex/tidy.sh: |
      sh "$(git rev-parse --show-toplevel)"/tools/tidy.sh
    tools/tidy.sh: |
      rm -f core
  findings: ['warning runs-writable-script .codex/hooks.json:2']

- name: a protected link to a writable script
  files:
    .codex/hooks.json: |
      {"hooks": {"Stop": [
        {"hooks": [{"type": "command", "command": "\"$(git rev-parse --show-toplevel)\"/.codex/tidy.sh"}]}
      ]}}
    .codex/tidy.sh:
      symlink: ../tidy.sh
    tidy.sh: |
      rm -f core
  findings: ['warning runs-writable-script .codex/hooks.json:2']

- name: a Makefile under a hook
  files:
    .codex/hooks.json: |
      {"hooks": {"Stop": [
        {"hooks": [{"type": "command", "command": "make lint"}]}
      ]}}
    Makefile: |
      lint:
  findings: ['warning runs-writable-script .codex/hooks.json:2']

- name: nothing is writable in a read-only sandbox
  files:
    .codex/hooks.json: |
      {"hooks": {"Stop": [
        {"hooks": [{"type": "command", "command": "make lint"}]}
      ]}}
    Makefile: |
      lint:
    .codex/config.toml: |
      sandbox_mode = "read-only"
  findings: []

- name: notify runs a writable script
  files:
    ~/.codex/config.toml: |
      notify = ["python3", "{repo}/ding.py"]
    ding.py: |
      print()
  findings: ['warning runs-writable-script ~/.codex/config.toml:1']

- name: an MCP server runs a writable script
  files:
    .codex/config.toml: |
      [mcp_servers.a]
      command = "node"
      args = ["serve.js"]
    serve.js: |
      serve()
  findings: ['warning runs-writable-script .codex/config.toml:2']

- name: an MCP tool as Codex displays it, beside tools that hooks do see
  files:
    .codex/config.toml: |
      mcp_servers.github.command = "x"
      [[hooks.PreToolUse]]
      matcher = "github.create_issue"
      hooks = [{ type = "command", command = "/opt/acme/guard" }]
      [[hooks.PreToolUse]]
      matcher = "github.*create_issue"
      hooks = [{ type = "command", command = "/opt/acme/guard" }]
      [[hooks.PreToolUse]]
      matcher = "request_plugin_install"
      hooks = [{ type = "command", command = "/opt/acme/guard" }]
  findings: [warning hook-never-runs .codex/config.toml:3]
  says: [mcp__github__create_issue]
