# What a hook's matcher can match.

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
