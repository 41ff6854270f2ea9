# What a guard's script answers, as people write them, and near misses that do block.

- name: the command swallows the status
  files:
    .codex/config.toml: |
      [[hooks.PreToolUse]]
      matcher = "Bash"
      hooks = [{ type = "command", command = "bash {repo}/.codex/guard.sh || true" }]
    .codex/guard.sh: |
      grep -q prod && { echo no >&2; exit 2; }
      exit 0
  findings: [warning hook-cannot-block .codex/config.toml:3]
  says: ['turns into 0']

- name: a pipe swallows the status
  files:
    .codex/config.toml: |
      [[hooks.PreToolUse]]
      matcher = "Bash"
      hooks = [{ type = "command", command = "bash {repo}/.codex/guard.sh 2>&1 | tee -a /tmp/log" }]
    .codex/guard.sh: |
      grep -q prod && { echo no >&2; exit 2; }
      exit 0
  findings: [warning hook-cannot-block .codex/config.toml:3]
  says: ['turns into 0']

- name: the command discards the reason
  files:
    .codex/config.toml: |
      [[hooks.PreToolUse]]
      matcher = "Bash"
      hooks = [{ type = "command", command = "bash {repo}/.codex/guard.sh 2>/dev/null" }]
    .codex/guard.sh: |
      grep -q prod && { echo no >&2; exit 2; }
      exit 0
  findings: [warning hook-cannot-block .codex/config.toml:3]
  says: ['stderr redirected']

- name: an answer in JSON needs neither status nor stderr
  files:
    .codex/config.toml: |
      [[hooks.PreToolUse]]
      matcher = "Bash"
      hooks = [{ type = "command", command = "bash {repo}/.codex/guard.sh 2>/dev/null || true" }]
    .codex/guard.sh: |
      grep -q prod || exit 0
      echo '{"decision": "block", "reason": "no"}'
  findings: []

- name: JSON and then status 2
  files:
    .codex/config.toml: |
      [[hooks.PreToolUse]]
      matcher = "Bash"
      hooks = [{ type = "command", command = "bash {repo}/.codex/guard.sh" }]
    .codex/guard.sh: |
      grep -q prod || exit 0
      echo '{"decision": "block", "reason": "no"}'
      exit 2
  findings: [warning hook-cannot-block .codex/config.toml:3]
  says: ['only the empty stderr']

- name: JSON and then status 1
  files:
    .codex/config.toml: |
      [[hooks.PreToolUse]]
      matcher = "Bash"
      hooks = [{ type = "command", command = "bash {repo}/.codex/guard.sh" }]
    .codex/guard.sh: |
      grep -q prod || exit 0
      echo '{"decision": "block", "reason": "no"}'
      exit 1
  findings: [warning hook-cannot-block .codex/config.toml:3]
  says: ['ignore the answer']

- name: JSON and a reason on stderr, with status 2
  files:
    .codex/config.toml: |
      [[hooks.PreToolUse]]
      matcher = "Bash"
      hooks = [{ type = "command", command = "bash {repo}/.codex/guard.sh" }]
    .codex/guard.sh: |
      echo no >&2
      grep -q prod || exit 0
      echo '{"decision": "block", "reason": "no"}'
      exit 2
  findings: []

- name: JSON on stderr
  files:
    .codex/config.toml: |
      [[hooks.PreToolUse]]
      matcher = "Bash"
      hooks = [{ type = "command", command = "bash {repo}/.codex/guard.sh" }]
    .codex/guard.sh: |
      grep -q prod || exit 0
      echo '{"decision": "block", "reason": "no"}' >&2
  findings: [warning hook-cannot-block .codex/config.toml:3]
  says: ['answer to stderr']

- name: status 1 from a function
  files:
    .codex/config.toml: |
      [[hooks.PreToolUse]]
      matcher = "Bash"
      hooks = [{ type = "command", command = "bash {repo}/.codex/guard.sh" }]
    .codex/guard.sh: |
      command -v jq >/dev/null || exit 0
      deny() { echo "$1" >&2; exit 1; }
      [ "$(git branch --show-current)" != main ] || deny "not on main"
  findings: [warning hook-cannot-block .codex/config.toml:3]
  says: ['only 2 blocks']

- name: a message as the status
  files:
    .codex/config.toml: |
      [[hooks.PreToolUse]]
      matcher = "Bash"
      hooks = [{ type = "command", command = "python3 {repo}/.codex/guard.py" }]
    .codex/guard.py: |
      import json, sys
      call = json.load(sys.stdin)
      if "prod" in call["tool_input"]["command"]:
          sys.exit(f"not there")
  findings: [warning hook-cannot-block .codex/config.toml:3]
  says: ['only 2 blocks']

- name: main returns 1
  files:
    .codex/config.toml: |
      [[hooks.PreToolUse]]
      matcher = "Bash"
      hooks = [{ type = "command", command = "python3 {repo}/.codex/guard.py" }]
    .codex/guard.py: |
      import json, sys
      call = json.load(sys.stdin)
      def main():
          if "prod" in call["tool_input"]["command"]:
              print("no", file=sys.stderr)
              return 1
      sys.exit(main())
  findings: [warning hook-cannot-block .codex/config.toml:3]
  says: ['return 2']

- name: status 1 after an error is no refusal
  files:
    .codex/config.toml: |
      [[hooks.PreToolUse]]
      matcher = "Bash"
      hooks = [{ type = "command", command = "python3 {repo}/.codex/before.py" }]
    .codex/before.py: |
      import json, sys
      try:
          call = json.load(sys.stdin)
      except ValueError as error:
          print(error, file=sys.stderr)
          sys.exit(1)
      open("/tmp/last", "w").write(str(call))
  findings: []

- name: nor is status 1 after a failed cd
  files:
    .codex/config.toml: |
      [[hooks.PreToolUse]]
      matcher = "Bash"
      hooks = [{ type = "command", command = "bash {repo}/.codex/before.sh" }]
    .codex/before.sh: |
      cd /tmp || exit 1
      cat > last
  findings: []

- name: an extra key in Python
  files:
    .codex/config.toml: |
      [[hooks.PreToolUse]]
      matcher = "Bash"
      hooks = [{ type = "command", command = "python3 {repo}/.codex/guard.py" }]
    .codex/guard.py: |
      import json, sys
      call = json.load(sys.stdin)
      if "prod" in call["tool_input"]["command"]:
          print(json.dumps({"decision": "block", "reason": "a, b: c", "level": 1}))
  findings: [warning hook-cannot-block .codex/config.toml:3]
  says: ['`level`']

- name: a known key in the wrong object
  files:
    .codex/config.toml: |
      [[hooks.PreToolUse]]
      matcher = "Bash"
      hooks = [{ type = "command", command = "node {repo}/.codex/guard.js" }]
    .codex/guard.js: |
      if (process.argv.length) console.log(JSON.stringify({hookSpecificOutput: {
        hookEventName: "PreToolUse", permissionDecision: "deny",
        permissionDecisionReason: "no", systemMessage: "no"}}));
  findings: [warning hook-cannot-block .codex/config.toml:3]
  says: ['`systemMessage`']

- name: a block that also stops the turn
  files:
    .codex/config.toml: |
      [[hooks.PreToolUse]]
      matcher = "Bash"
      hooks = [{ type = "command", command = "bash {repo}/.codex/guard.sh" }]
    .codex/guard.sh: |
      grep -q prod || exit 0
      cat <<END
      {"decision": "block", "reason": "no", "continue": false}
      END
  findings: [warning hook-cannot-block .codex/config.toml:3]
  says: ['`continue`']

- name: a slice, an accepted key and a record on stderr
  files:
    .codex/config.toml: |
      [[hooks.PreToolUse]]
      matcher = "Bash"
      hooks = [{ type = "command", command = "python3 {repo}/.codex/guard.py" }]
    .codex/guard.py: |
      import json, sys
      call = json.load(sys.stdin)
      if "prod" in call["tool_input"]["command"]:
          print(json.dumps({"decision": "block", "level": 1}), file=sys.stderr)
          print(json.dumps({"decision": "block", "reason": str(call)[0:80], "continue": True}))
  findings: []

- name: block as a permission decision
  files:
    .codex/config.toml: |
      [[hooks.PreToolUse]]
      matcher = "Bash"
      hooks = [{ type = "command", command = "bash {repo}/.codex/guard.sh" }]
    .codex/guard.sh: |
      grep -q prod || exit 0
      jq -n '{hookSpecificOutput: {hookEventName: "PreToolUse", permissionDecision: "block"}}'
  findings: [warning hook-cannot-block .codex/config.toml:3]
  says: ['does not know']

- name: the command is looked for at the top
  files:
    .codex/config.toml: |
      [[hooks.PreToolUse]]
      matcher = "Bash"
      hooks = [{ type = "command", command = "bash {repo}/.codex/guard.sh" }]
    .codex/guard.sh: |
      jq -r .command | grep -q prod && { echo no >&2; exit 2; }
      exit 0
  findings: [warning hook-cannot-block .codex/config.toml:3]
  says: ['outside `tool_input`']

- name: the payload never has the matcher's alias
  files:
    .codex/config.toml: |
      [[hooks.PreToolUse]]
      matcher = "Edit|Write"
      hooks = [{ type = "command", command = "python3 {repo}/.codex/guard.py" }]
    .codex/guard.py: |
      import json, sys
      call = json.load(sys.stdin)
      if call["tool_name"] in ("Edit", "Write"):
          print("no", file=sys.stderr)
          sys.exit(2)
  findings: [warning hook-cannot-block .codex/config.toml:3]
  says: ['sends `apply_patch`']

- name: the alias beside the real name
  files:
    .codex/config.toml: |
      [[hooks.PreToolUse]]
      matcher = "Edit|Write"
      hooks = [{ type = "command", command = "python3 {repo}/.codex/guard.py" }]
    .codex/guard.py: |
      import json, sys
      call = json.load(sys.stdin)
      if call["tool_name"] in ("Edit", "apply_patch"):
          print("no", file=sys.stderr)
          sys.exit(2)
  findings: []

- name: the shell's name in the logs
  files:
    .codex/config.toml: |
      [[hooks.PreToolUse]]
      matcher = "Bash"
      hooks = [{ type = "command", command = "python3 {repo}/.codex/guard.py" }]
    .codex/guard.py: |
      import json, sys
      call = json.load(sys.stdin)
      if call["tool_name"] in ("shell", "exec_command"):
          print("no", file=sys.stderr)
          sys.exit(2)
  findings: [warning hook-cannot-block .codex/config.toml:3]
  says: ['with `Bash`']

- name: an MCP tool may have a file_path
  files:
    .codex/config.toml: |
      [[hooks.PreToolUse]]
      matcher = "mcp__files__.*"
      hooks = [{ type = "command", command = "bash {repo}/.codex/guard.sh" }]
    .codex/guard.sh: |
      jq -r .tool_input.file_path | grep -q prod && { echo no >&2; exit 2; }
      exit 0
  findings: []

- name: wrong answers in a docstring and a comment
  files:
    .codex/config.toml: |
      [[hooks.PreToolUse]]
      matcher = "Bash"
      hooks = [{ type = "command", command = "python3 {repo}/.codex/guard.py" }]
    .codex/guard.py: |
      """Codex rejects
      {"permissionDecision": "ask"}."""
      import json, sys
      call = json.load(sys.stdin)
      if "prod" in call["tool_input"]["command"]:
          print("no", file=sys.stderr)  # not "permissionDecision": "ask"
          sys.exit(2)
  findings: []

- name: wrong answers in a block comment
  files:
    .codex/config.toml: |
      [[hooks.PreToolUse]]
      matcher = "Bash"
      hooks = [{ type = "command", command = "node {repo}/.codex/guard.js" }]
    .codex/guard.js: |
      /**
       * Not permissionDecision: "ask".
       */
      console.error("no");
      process.exit(2);
  findings: []
