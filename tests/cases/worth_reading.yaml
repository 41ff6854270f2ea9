# Findings that would be true but tiresome, each beside the one that is worth a warning.

- name: a script that Codex saved is a note
  files:
    .codex/rules/default.rules: |
      prefix_rule(pattern=["/bin/bash", "-lc", "id > out"], decision="allow")
  findings: []
  says: ["note[script-matched-whole]"]

- name: a ban on a script among the saved ones warns
  files:
    .codex/rules/default.rules: |
      prefix_rule(pattern=["/bin/bash", "-lc", "id > out"], decision="allow")
      prefix_rule(pattern=["/bin/bash", "-lc", "CI=1 helm"], decision="forbidden")
  findings: [warning script-matched-whole .codex/rules/default.rules:2]

- name: rules files in prose are one mistake
  files:
    .codex/rules/a.rules: Keep each change small.
    .codex/rules/b.rules: Write a test first.
    .codex/rules/c.rules: prefix_rule(["helm"], "never")
  findings:
    - error invalid-rules .codex/rules/a.rules:1
    - error invalid-rules .codex/rules/c.rules:1
  says: ["(and 1 more)", b.rules]

- name: a wildcard that adds only harmless programs
  files:
    .claude/settings.json: '{"permissions": {"allow": ["Bash(pwd*)"]}}'
  never_says: [wildcard-too-wide]

- name: a wildcard that adds a program which only looks is a note
  files:
    .claude/settings.json: '{"permissions": {"allow": ["Bash(ls*)"]}}'
  findings: []
  says: ["note[wildcard-too-wide]", "also allows `lsof`"]

- name: a write anywhere is shown with a file that the user can write
  files:
    .claude/settings.json: '{"permissions": {"allow": ["Edit"]}}'
  findings: [warning broad-write .claude/settings.json:1]
  says: ["write `~/"]
  never_says: [/etc/profile]

- name: a way round prefers a wrapper to a program that may not be installed
  files:
    .claude/settings.json: '{"permissions": {"allow": ["Bash"], "deny": ["Bash(sudo *)"]}}'
  says: ["`env sudo id` gets past this ban"]

- name: a ban on a pipeline has no way round besides its own fault
  files:
    .claude/settings.json: '{"permissions": {"allow": ["Bash"], "deny": ["Bash(curl * | sh *)"]}}'
  says: [pattern-never-matches]
  never_says: [deny-bypassed]

- name: nor has a list of commands in place of a pattern
  files:
    .codex/rules/a.rules: |
      prefix_rule(["mkfs", "dd if=", "wipefs"], "forbidden")
      prefix_rule(["sudo"], "allow")
  says: [pattern-never-matches]
  never_says: [deny-bypassed]

- name: a model answers no rule that never matches
  files:
    .codex/config.toml: approvals_reviewer = "auto_review"
    .codex/rules/a.rules: prefix_rule(["git", "push:*"], "prompt")
  findings: [warning pattern-never-matches .codex/rules/a.rules:1]

- name: requirements that reopen their own deny
  files:
    /etc/codex/requirements.toml: |
      allowed_approval_policies = ["on-request"]
      default_permissions = "dev"
      allowed_permission_profiles.dev = true
      permissions.filesystem.deny_read = ["{repo}/records"]
      permissions.dev.extends = ":workspace"
      permissions.dev.filesystem.":workspace_roots"."records/new" = "write"
  says: ["note[deny-reopened]"]
  never_says: [from another layer]

- name: a file that is both the project's and the user's
  files:
    .claude/settings.json: |
      {"permissions": {"allow": ["Edit(~/.claude/settings.json)",
                                 "Edit(**/.claude/settings.json)"]}}
  findings: [warning grant-never-applies .claude/settings.json:1]

- name: one allow is one warning, wherever the agent starts
  files:
    Makefile: "build:"
    .codex/rules/a.rules: prefix_rule(["/usr/bin/make", "build"], "allow")
    web/.codex/rules/b.rules: prefix_rule(["helm"], "forbidden")
  findings: [warning allow-runs-writable-file .codex/rules/a.rules:1]

- name: a stale feature and a restated transport are notes
  files:
    .codex/config.toml: |
      features.rmcp_client = true
      [mcp_servers.a]
      command = "/opt/a"
      transport = "stdio"
      [mcp_servers.b]
      type = "http"
      url = "https://b.test/"
  findings: []
  says: ["note[unknown-key]", features.rmcp_client, mcp_servers.a.transport, 'type = "http"']

- name: a misspelt feature warns
  files:
    .codex/config.toml: features.memoris = true
  findings: [warning unknown-key .codex/config.toml:1]

- name: an unknown feature that is switched off warns
  files:
    .codex/config.toml: features.teleport = false
  findings: [warning unknown-key .codex/config.toml:1]

- name: an unknown feature that restricts warns
  files:
    .codex/config.toml: features.confirm_teleport = true
  findings: [warning unknown-key .codex/config.toml:1]

- name: a transport that Codex does not select warns
  files:
    .codex/config.toml: |
      [mcp_servers.a]
      url = "https://a.test/"
      transport = "sse"
      [mcp_servers.b]
      url = "https://b.test/"
      transport = "stdio"
  findings: [warning unknown-key .codex/config.toml:3]
  never_says: ["note[unknown-key]"]

- name: an allow that runs anything needs no pin
  files:
    .codex/rules/a.rules: prefix_rule(["python"], "allow")
  findings: [error allow-runs-anything .codex/rules/a.rules:1]

- name: the allow beside it still does
  files:
    .codex/rules/a.rules: |
      prefix_rule(["rg"], "allow")
      prefix_rule(["uptime"], "allow")
  findings:
    - warning allow-runs-anything .codex/rules/a.rules:1
    - warning unpinned-program .codex/rules/a.rules:2

- name: a bypassed ban gets no note on prefixes
  files:
    .codex/rules/a.rules: |
      prefix_rule(["git", "push"], "allow")
      prefix_rule(["git", "push", "--force"], "forbidden")
  says: [deny-bypassed]
  never_says: [ban-is-prefix-only]

- name: the ban beside it still does
  files:
    .codex/rules/a.rules: |
      prefix_rule(["git", "push"], "allow")
      prefix_rule(["git", "push", "--force"], "forbidden")
      prefix_rule(["helm"], "forbidden")
  says: [deny-bypassed, ban-is-prefix-only]

- name: a leak in a ban that both agents have is no disagreement
  files:
    .codex/rules/a.rules: prefix_rule(["git", "push", "origin", "--force"], "forbidden")
    .claude/settings.json: |
      {"permissions": {"allow": ["Bash(git push *)"], "deny": ["Bash(git push --force *)"]}}
  says: [deny-bypassed]
  never_says: ["warning[agents-disagree]"]

- name: another command under the same allow is one
  files:
    .codex/rules/a.rules: prefix_rule(["git", "push", "upstream"], "forbidden")
    .claude/settings.json: |
      {"permissions": {"allow": ["Bash(git push *)"], "deny": ["Bash(git push --force *)"]}}
  says: [deny-bypassed, "warning[agents-disagree]"]

- name: of the bans behind one wrapper the mildest is shown
  files:
    .codex/rules/a.rules: |
      prefix_rule(["pnpm", "exec"], "allow")
      prefix_rule(["rm", "-rf", "/"], "forbidden")
      prefix_rule(["curl"], "forbidden")
  says: ["`pnpm exec curl` gets past this ban and runs outside the sandbox (and 1 more)"]

- name: the folder after git -C is not what the command acts on
  files:
    .codex/rules/a.rules: |
      prefix_rule(["git", "-C"], "allow")
      prefix_rule(["git", "clean", "-fd", "."], "forbidden")
      prefix_rule(["git", "push"], "forbidden")
  says: ["`git -C . push x` gets past this ban and runs outside the sandbox (and 1 more)"]

- name: a program that wipes a disk is shown last under any suffix
  files:
    .codex/config.toml: sandbox_mode = "danger-full-access"
    .codex/rules/a.rules: |
      prefix_rule(["mkfs.xfs"], "forbidden")
      prefix_rule(["unlink"], "forbidden")
  says: ["unlink x` gets past this ban and runs outside the sandbox (and 1 more)"]

- name: a project's profiles are not sent to the user's config.toml
  files:
    .codex/config.toml: |
      notify = ["say"]
      profiles.fast.model = "x"
  says: [and each profile to a NAME.config.toml beside it]

- name: an exact allow is not told to name a whole command
  files:
    Makefile: "dump:\n\ttrue\n"
    .claude/settings.json: '{"permissions": {"defaultMode": "acceptEdits", "allow": ["Bash(make dump)"]}}'
  says: ["the agent can rewrite `Makefile`", "fix: make it ask"]

- name: a grant of every path is not quoted as a name
  files:
    .claude/settings.json: '{"permissions": {"allow": ["Edit"]}}'
  says: [makes every path writable]

- name: one package that two agents fetch unpinned is one finding
  files:
    .codex/config.toml: mcp_servers.a = {command = "npx", args = ["-y", "acme-mcp@latest"]}
    .mcp.json: '{"mcpServers": {"a": {"command": "npx", "args": ["-y", "acme-mcp@latest"]}}}'
  findings: [warning unpinned-package .codex/config.toml:1]
  says: [.mcp.json]

- name: two packages are two
  files:
    .codex/config.toml: mcp_servers.a = {command = "npx", args = ["-y", "acme-mcp@latest"]}
    .mcp.json: '{"mcpServers": {"a": {"command": "npx", "args": ["-y", "other-mcp@latest"]}}}'
  findings: [warning unpinned-package .codex/config.toml:1, warning unpinned-package .mcp.json:1]

- name: examples that fail alike are one finding
  files:
    .codex/rules/a.rules: prefix_rule(["helm", "delete"], "forbidden", match = ["helm uninstall"])
    .codex/rules/b.rules: prefix_rule(["npm", "publish"], "forbidden", match = ["pnpm publish"])
    .codex/rules/c.rules: prefix_rule(["make"], "forbidden", not_match = ["make test"])
  findings: [error invalid-rules .codex/rules/a.rules:1, error invalid-rules .codex/rules/c.rules:1]

- name: prose that starts with a byte-order mark is one finding
  files:
    .codex/rules/a.rules: "\uFEFF# Rules\nNever push to main.\n"
  findings: [error invalid-rules .codex/rules/a.rules:2]

- name: a dropped profile of stray keys has only their finding
  files:
    .codex/config.toml: |
      sandbox_mode = "workspace-write"
      [permissions.network]
      enabled = true
  findings: [warning misplaced-key .codex/config.toml:3]

- name: the gap of a ban that is lost is not reported again
  files:
    .claude/settings.json: |
      {"permissions": {"allow": ["Bash(git push *)"], "ask": [
        "Bash(git push --force *)",
        "Bash(git push * --force *)"]}}
  findings: [error deny-lost .claude/settings.json:3]

- name: an agent that can write nowhere cannot plant a program
  files:
    .codex/config.toml: sandbox_mode = "read-only"
    .codex/rules/a.rules: prefix_rule(["uname"], "allow")
  findings: []
  says: ["note[unpinned-program]"]

- name: a misplaced default that restricts nothing is a note
  files:
    .codex/config.toml: tools.view_image = true
  findings: []
  says: ["note[misplaced-key]"]

- name: with another value it warns
  files:
    .codex/config.toml: tools.view_image = false
  findings: [warning misplaced-key .codex/config.toml:1]

- name: a read on the workspace beside a write on its contents is a note
  files:
    .codex/config.toml: |
      default_permissions = "dev"
      [permissions.dev.filesystem]
      ":minimal" = "read"
      ":workspace_roots" = {"." = "read", "./**" = "write"}
  findings: []
  says: ["note[deny-lost]"]

- name: on a folder that was singled out it is an error
  files:
    .codex/config.toml: |
      default_permissions = "dev"
      [permissions.dev.filesystem]
      ":minimal" = "read"
      ":workspace_roots" = {"src" = "read", "src/**" = "write"}
  findings: [error deny-lost .codex/config.toml:4]

- name: an allow on trash is a note
  files:
    .codex/rules/a.rules: prefix_rule(["/usr/bin/trash"], "allow")
  findings: []
  says: ["note[allow-writes-anywhere]"]

- name: a ban on an option that a command must follow misses nothing
  files:
    .claude/settings.json: |
      {"permissions": {"allow": ["Bash(fd *)"], "deny": ["Bash(fd * -x *)"]}}
  never_says: [deny-lost]

- name: a ban on a wrapped shell is a note if its code flag is banned
  files:
    .claude/settings.json: |
      {"permissions": {"deny": ["Bash(sh -c *)", "Bash(xargs sh *)",
        "Bash(xargs bash *)"]}}
  findings: [warning pattern-never-matches .claude/settings.json:2]

- name: an exact allow is not blamed for a wrapper that is stripped
  files:
    .claude/settings.json: |
      {"permissions": {"allow": ["Bash(nohup *)", "Bash(id)"]},
       "sandbox": {"enabled": true, "allowUnsandboxedCommands": true}}
  never_says: [allow-runs-anything]

- name: remedies for words that end in a value or a colon
  files:
    .codex/rules/a.rules: prefix_rule(["dd if="], "forbidden")
    .claude/settings.json: '{"permissions": {"deny": ["Bash(python:*pyproject:*)"]}}'
  says: ['write `"dd"`,', "Bash(python *pyproject*)"]

- name: a dead allow of echo loses nothing
  files:
    .codex/rules/a.rules: |
      prefix_rule(["echo", "DONE:*"], "allow")
      prefix_rule(["*;", "echo", "DONE"], "allow")
  findings: []
  says: ["note[pattern-never-matches]"]

- name: a dead allow of a program that needs it warns
  files:
    .codex/rules/a.rules: prefix_rule(["gh", "pr", "view:*"], "allow")
  findings: [warning pattern-never-matches .codex/rules/a.rules:1]

- name: only a shell starts a builtin
  files:
    .codex/config.toml: sandbox_mode = "danger-full-access"
    .codex/rules/a.rules: prefix_rule(["eval"], "forbidden")
  says: [eval]
  never_says: ["misses `env eval"]

- name: an example that escapes names the character to blame
  files:
    .codex/rules/a.rules: prefix_rule(["rm", "-r"], "forbidden", match = ["rm -r build/*"])
  says: ["the unquoted `*` hides the command from the rules"]

- name: an allowed command that writes can plant a program
  files:
    .codex/config.toml: sandbox_mode = "read-only"
    .codex/rules/a.rules: prefix_rule(["git", "checkout"], "allow")
  findings: [warning unpinned-program .codex/rules/a.rules:1]
