# Findings that would repeat another, or say what does not matter, each with its near miss.

- name: unknown keys that restrict nothing are a note
  files:
    .codex/config.toml: |
      log_level = "info"
      [notice]
      hide_gpt-5.1_migration_prompt = true
      [features]
      smart_approvals = true
    .claude/settings.json: '{"installMethod": "native", "chrome": {"enabled": true}}'
  findings: []
  says: ["note[unknown-key]", log_level, features.smart_approvals, installMethod]

- name: an unknown key that switches something off warns
  files:
    .codex/config.toml: telemetry = false
    .claude/settings.json: '{"chrome": {"enabled": false}}'
  findings: [warning unknown-key .claude/settings.json:1, warning unknown-key .codex/config.toml:1]

- name: an unknown key about what the agent can reach warns
  files:
    .codex/config.toml: file_access = "workspace"
    .claude/settings.json: '{"askBeforePush": true}'
  findings: [warning unknown-key .claude/settings.json:1, warning unknown-key .codex/config.toml:1]

- name: a retired feature that is switched off warns
  files:
    .codex/config.toml: features.smart_approvals = false
  findings: [warning unknown-key .codex/config.toml:1]

- name: a plain word with one home is misplaced
  files:
    .codex/config.toml: theme = "nord"
  findings: [warning misplaced-key .codex/config.toml:1]
  says: ["the right place is `tui`"]

- name: every key of a handler in place of a group is one finding
  files:
    .codex/hooks.json: |
      {"hooks": {"PreToolUse": [{
        "name": "guard",
        "tool": "Bash",
        "command": "/opt/acme/guard"}]}}
  findings: [warning misplaced-key .codex/hooks.json:4]
  says: [this hook never runs]

- name: a stray key of a real group does not stop its hook
  files:
    .codex/hooks.json: |
      {"hooks": {"PreToolUse": [{
        "tool": "Bash",
        "hooks": [{"type": "command", "command": "/opt/acme/guard"}]}]}}
  findings: [warning unknown-key .codex/hooks.json:2]
  never_says: [never runs]

- name: requirements that are never read refuse nothing yet
  files:
    .codex/requirements.toml: |
      owner = "platform"
      allowed_sandbox_modes = ["workspace-write"]
  findings:
    - warning unread-file .codex/requirements.toml:1
    - warning invalid-value .codex/requirements.toml:2
  says: [once this file is installed, "note[unknown-key]"]

- name: requirements that are kept to be installed do
  files:
    deploy/requirements.toml: allowed_sandbox_modes = ["workspace-write"]
  findings: [error invalid-value deploy/requirements.toml:1]

- name: requirements allow a profile of the config beside them
  files:
    codex/requirements.toml: &allows_manual |
      default_permissions = "manual"
      allowed_permission_profiles = {manual = true}
    codex/config.toml: |
      default_permissions = "manual"
      [permissions.manual]
      extends = ":workspace"
  never_says: [invalid-value]

- name: requirements allow a profile that the config beside them lacks
  files:
    codex/requirements.toml: *allows_manual
    codex/config.toml: |
      default_permissions = "other"
      [permissions.other]
      extends = ":workspace"
  says: ["no permission profile is called `manual`"]

- name: a file that is the project's and the user's has one way round for a ban
  files:
    .zshrc: ""
    .bashrc: ""
    .gitconfig: ""
    .claude/settings.json: |
      {"permissions": {"allow": ["Bash(pnpm *)"],
        "deny": ["Bash(curl *)"],
        "defaultMode": "bypassPermissions"}}
  findings: [error full-access .claude/settings.json:3]
  says: [other spellings get past 1 rule]

- name: a ban that is lost has no way round besides
  files:
    .claude/settings.json: |
      {"permissions": {"allow": ["Bash(git push *)"],
        "deny": ["Bash(git push --force)"]}}
  findings: [error deny-lost .claude/settings.json:2]

- name: a ban that holds has one
  files:
    .claude/settings.json: |
      {"permissions": {"allow": ["Bash(git push *)"],
        "deny": ["Bash(git push --force *)"]}}
  findings: [error deny-bypassed .claude/settings.json:2]
  says: ["`git push REMOTE BRANCH --force` gets past this ban and runs unasked"]

- name: a witness keeps the operand that the allow names
  files:
    .codex/rules/a.rules: |
      prefix_rule(["git", "push", "origin"], "allow")
      prefix_rule(["git", "push", "--force"], "prompt")
  says: ["`git push origin BRANCH --force` gets past this rule"]

- name: a destructive witness gets an operand that names nothing
  files:
    .codex/config.toml: sandbox_mode = "danger-full-access"
    .codex/rules/a.rules: prefix_rule(["git", "push"], "forbidden")
  says: ["`git -C . push x` gets past"]

- name: a harmless witness gets none
  files:
    .codex/config.toml: sandbox_mode = "danger-full-access"
    .codex/rules/a.rules: prefix_rule(["git", "log"], "forbidden")
  says: ["`git -C . log` gets past"]

- name: a missing decision that releases any code is one finding
  files:
    .codex/rules/a.rules: prefix_rule(["sudo"])
  findings: [error allow-runs-anything .codex/rules/a.rules:1]
  says: [a rule without a decision allows]

- name: a missing decision on a harmless command is its own
  files:
    .codex/rules/a.rules: prefix_rule(["/usr/bin/nproc"])
  findings: [warning implicit-allow .codex/rules/a.rules:1]

- name: of many alternatives the one that runs anything is named
  files:
    .codex/rules/a.rules: prefix_rule([["ls", "pwd", "awk"]], "allow")
  says: ["allowing `awk` lets the agent run any code"]

- name: a literal wildcard is the lesson of its rule
  files:
    .codex/rules/a.rules: prefix_rule(["find", "*"], "allow")
  findings: [warning pattern-never-matches .codex/rules/a.rules:1]

- name: an example that breaks its file does not also escape
  files:
    .codex/rules/a.rules: prefix_rule(["git", "rebase"], "forbidden", match = ["git reset HEAD~1"])
  findings: [error invalid-rules .codex/rules/a.rules:1]

- name: an example for PowerShell is not read as a shell script
  files:
    .codex/rules/a.rules: |
      prefix_rule(["Remove-Item"], "forbidden", match = ["Remove-Item *.db"])
      prefix_rule(["rm"], "forbidden", match = ["rm *.db"])
  findings: [warning example-escapes .codex/rules/a.rules:2]

- name: a missing hook script is reported once
  files:
    .claude/settings.json: &checks_on_stop |
      {"permissions": {"defaultMode": "acceptEdits"}, "hooks": {"Stop": [{"hooks": [
        {"type": "command", "command": "\"$CLAUDE_PROJECT_DIR\"/tools/check.sh"}]}]}}
  findings: [warning hook-fails .claude/settings.json:2]

- name: a hook script that is there can be rewritten
  files:
    .claude/settings.json: *checks_on_stop
    tools/check.sh: "true"
  findings: [warning runs-writable-script .claude/settings.json:2]

- name: a writable hook script adds nothing to an allow of every command
  files:
    .claude/settings.json: |
      {"permissions": {"defaultMode": "acceptEdits", "allow": ["Bash"]}, "hooks": {"Stop": [{"hooks": [
        {"type": "command", "command": "\"$CLAUDE_PROJECT_DIR\"/tools/check.sh"}]}]}}
    tools/check.sh: "true"
  findings: [warning allow-runs-anything .claude/settings.json:1]
  says: ["note[runs-writable-script]"]

- name: nor does a program elsewhere add to a grant of every path
  files:
    .claude/settings.json: |
      {"permissions": {"allow": ["Edit"]}, "hooks": {"Stop": [{"hooks": [
        {"type": "command", "command": "/opt/acme/notify.sh"}]}]}}
  findings: [warning broad-write .claude/settings.json:1]

- name: an agent that may not start itself disagrees with nobody
  files:
    .codex/rules/a.rules: prefix_rule(["codex", "login"], "forbidden")
    .claude/settings.json: '{"permissions": {"allow": ["Bash(codex login *)"]}}'
  never_says: [agents-disagree]

- name: an agent that may not start a third does
  files:
    .codex/rules/a.rules: prefix_rule(["gemini", "mcp"], "forbidden")
    .claude/settings.json: '{"permissions": {"allow": ["Bash(gemini mcp *)"]}}'
  says: ["warning[agents-disagree]"]

- name: an exact ban on a command that is spelt out is a note while the rest asks
  files:
    .claude/settings.json: '{"permissions": {"deny": ["Bash(docker system prune -af)"]}}'
  findings: []
  says: ["note[deny-lost]"]

- name: it is an error once the rest is allowed
  files:
    .claude/settings.json: |
      {"permissions": {"allow": ["Bash(docker system *)"], "deny": ["Bash(docker system prune -af)"]}}
  findings: [error deny-lost .claude/settings.json:1]

- name: a wildcard in a path of macOS is not judged on Linux
  files:
    .claude/settings.json: |
      {"sandbox": {"enabled": true, "filesystem": {"allowWrite": [
        "/var/folders/*/*/T",
        "/run/user/*/cache"]}}}
  findings: [warning grant-never-applies .claude/settings.json:3]

- name: a ban on a rival tool is a note under an allow of every command
  files:
    CLAUDE.md: Never run `yarn`.
    .claude/settings.json: '{"permissions": {"allow": ["Bash"]}}'
  says: ["note[prose-ban-granted]"]

- name: it warns under an allow of that tool
  files:
    CLAUDE.md: Never run `yarn`.
    .claude/settings.json: '{"permissions": {"allow": ["Bash(yarn *)"]}}'
  says: ["warning[prose-ban-granted]"]

- name: an import that differs only in case fails only on Linux
  files:
    CLAUDE.md: "@docs/style.md"
    docs/Style.md: Be brief.
  says: ["the file is named `Style.md`, so on Linux"]

- name: an import of another name fails everywhere
  files:
    CLAUDE.md: "@docs/style.md"
    docs/tone.md: Be brief.
  says: ["`docs/style.md` does not exist"]

- name: profiles that the requirements leave undefined are one finding
  files:
    /etc/codex/requirements.toml: |
      default_permissions = "a"
      allowed_permission_profiles = {a = true, b = true}
    ~/.codex/config.toml: &two_profiles |
      default_permissions = "a"
      permissions = {a = {extends = ":workspace"}, b = {extends = ":workspace"}}
  says: ["can give it any content (and 1 more)"]

- name: beside full access they add nothing
  files:
    /etc/codex/requirements.toml: |
      default_permissions = "a"
      allowed_permission_profiles = {a = true, b = true, ":danger-full-access" = true}
    ~/.codex/config.toml: *two_profiles
  says: [admits full access]
  never_says: [any content]

- name: role files that are missing are one finding, which shows where Codex looks
  files:
    .codex/config.toml: |
      agents.a = {description = "A", config_file = ".codex/a.toml"}
      agents.b = {description = "B", config_file = ".codex/b.toml"}
  findings: [warning invalid-value .codex/config.toml:1]
  says: ["looks for `.codex/.codex/a.toml`"]
