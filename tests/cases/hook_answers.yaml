# Whether a hook can block, and what its answer does.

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
