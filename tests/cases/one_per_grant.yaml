# Findings about commands that would repeat another or change nothing, each with its near miss.

- name: a pin gains nothing on a program that runs the agent's code anyway
  files:
    package.json: "{}"
    .codex/rules/a.rules: |
      prefix_rule(["pnpm", "e2e"], "allow")
      prefix_rule(["pnpm", "run", "e2e"], "allow")
  findings: [warning allow-runs-writable-file .codex/rules/a.rules:2]
  says: ["note[unpinned-program]"]

- name: another program still wants its pin
  files:
    package.json: "{}"
    .codex/rules/a.rules: |
      prefix_rule(["pnpm", "e2e"], "allow")
      prefix_rule(["pnpm", "run", "e2e"], "allow")
      prefix_rule(["ls"], "allow")
  findings:
    - warning allow-runs-writable-file .codex/rules/a.rules:2
    - warning unpinned-program .codex/rules/a.rules:3

- name: a pin gains nothing beside an allowed interpreter
  files:
    .codex/rules/a.rules: |
      prefix_rule(["ls"], "allow")
      prefix_rule(["python3"], "allow")
  findings: [error allow-runs-anything .codex/rules/a.rules:2]
  says: ["note[unpinned-program]"]

- name: bun runs the script that it is given
  files:
    check.ts: console.log(1)
    .codex/rules/a.rules: prefix_rule(["bun", "check.ts"], "allow")
  findings: [warning allow-runs-writable-file .codex/rules/a.rules:1]

- name: bun does not run a package that is named like a script
  files:
    .codex/rules/a.rules: prefix_rule(["bun", "info", "chart.js"], "allow")
  never_says: [allow-runs-writable-file]

- name: keys sent to tmux are any command
  files:
    .codex/rules/a.rules: prefix_rule(["tmux", "send-keys", "-t"], "allow")
  findings: [error allow-runs-anything .codex/rules/a.rules:1]

- name: listing the sessions of tmux runs nothing
  files:
    .codex/rules/a.rules: prefix_rule(["tmux", "list-sessions"], "allow")
  never_says: [allow-runs-anything]

- name: bans that fall to an allowed wrapper belong to its finding, which it leads
  files:
    .claude/settings.json: |
      {"permissions": {
        "allow": ["Bash(awk *)",
                  "Bash(yarn *)"],
        "deny": ["Bash(sudo *)"]}}
  findings: [error allow-runs-anything .claude/settings.json:3]
  says: ["misses `yarn exec sudo", "note[deny-bypassed]"]

- name: a ban that a slip gets past keeps its finding
  files:
    .codex/rules/a.rules: |
      prefix_rule(["git"], "allow")
      prefix_rule(["git", "push", "--force"], "forbidden")
  findings: [error deny-bypassed .codex/rules/a.rules:2]
  says: [some of them start any code, "note[allow-runs-anything]"]

- name: a slip is shown before a wrapper
  files:
    .codex/config.toml: |
      sandbox_mode = "workspace-write"
      sandbox_workspace_write.network_access = true
    .codex/rules/a.rules: |
      prefix_rule(["nc"], "forbidden")
      prefix_rule(["git", "push", "--force"], "forbidden")
  says: ["`git push REMOTE BRANCH --force` gets past this ban"]

- name: a list of hosts undoes its bans in one finding
  files:
    .claude/settings.json: |
      {"sandbox": {"enabled": true, "network": {"allowedDomains": [
         "github.com",
         "registry.npmjs.org"]}},
       "permissions": {"deny": [
         "Bash(git push --force *)",
         "Bash(npm publish *)"]}}
  findings: [warning deny-bypassed .claude/settings.json:5]
  says: [(and 1 more)]

- name: a way round a ban on staging is a note
  files:
    .claude/settings.json: |
      {"permissions": {"allow": ["Bash(git add *)"], "deny": ["Bash(git add --all *)"]}}
  findings: []
  says: ["note[deny-bypassed]"]

- name: staging by force is not harmless
  files:
    .claude/settings.json: |
      {"permissions": {"allow": ["Bash(git add *)"], "deny": ["Bash(git add --force *)"]}}
  findings: [error deny-bypassed .claude/settings.json:1]

- name: an example that escapes a prompt and fails in the sandbox is a note
  files:
    .codex/rules/a.rules: prefix_rule(["git", "reset"], "prompt", match = ["git reset HEAD~1"])
  findings: []
  says: ["note[example-escapes]"]

- name: an example that escapes a prompt and works in the sandbox warns
  files:
    .codex/rules/a.rules: prefix_rule(["rm"], "prompt", match = ["rm *.db"])
  findings: [warning example-escapes .codex/rules/a.rules:1]

- name: a look-up of a named host is a note
  files:
    .codex/rules/a.rules: prefix_rule(["/usr/bin/dig", "+short", "db.example.org"], "allow")
  findings: []
  says: ["note[secrets-can-leave]"]

- name: a look-up that names only its server warns
  files:
    .codex/rules/a.rules: prefix_rule(["/usr/bin/dig", "@dns.example.org"], "allow")
  findings: [warning secrets-can-leave .codex/rules/a.rules:1]

- name: a leak among blanket allows is a note
  files:
    .codex/rules/a.rules: |
      prefix_rule(["python3"], "allow")
      prefix_rule(["node"], "allow")
      prefix_rule(["ruby"], "allow")
      prefix_rule(["perl"], "allow")
      prefix_rule(["php"], "allow")
      prefix_rule(["curl"], "allow")
  findings: [error allow-runs-anything .codex/rules/a.rules:1]
  says: ["note[secrets-can-leave]"]

- name: a leak beside one allowed interpreter warns
  files:
    .codex/rules/a.rules: |
      prefix_rule(["python3"], "allow")
      prefix_rule(["curl"], "allow")
  findings:
    - error allow-runs-anything .codex/rules/a.rules:1
    - warning secrets-can-leave .codex/rules/a.rules:2

- name: a rule copied into a nested folder is one finding
  files:
    .codex/rules/a.rules: prefix_rule(["find"], "allow")
    web/.codex/rules/a.rules: prefix_rule(["find"], "allow")
  findings: [error allow-runs-anything .codex/rules/a.rules:1]
  says: [web/.codex/rules/a.rules]

- name: another rule in a nested folder is a finding of its own
  files:
    .codex/rules/a.rules: prefix_rule(["find"], "allow")
    web/.codex/rules/a.rules: prefix_rule(["node"], "allow")
  findings:
    - error allow-runs-anything .codex/rules/a.rules:1
    - error allow-runs-anything web/.codex/rules/a.rules:1

- name: a script that only a reported grant opens is a note
  files:
    .codex/config.toml: &opens_policy |
      default_permissions = "dev"
      [permissions.dev]
      extends = ":workspace"
      filesystem = { ":workspace_roots" = { ".codex" = "write" } }
    .codex/check.js: console.log(1)
    .codex/rules/a.rules: prefix_rule(["/usr/bin/node", ".codex/check.js"], "allow")
  findings: [warning broad-write .codex/config.toml:4]
  says: ["note[allow-runs-writable-file]"]

- name: a script of the workspace warns beside such a grant
  files:
    .codex/config.toml: *opens_policy
    check.js: console.log(1)
    .codex/rules/a.rules: prefix_rule(["/usr/bin/node", "check.js"], "allow")
  findings:
    - warning broad-write .codex/config.toml:4
    - warning allow-runs-writable-file .codex/rules/a.rules:1
