# Grants that add nothing to a wider one that is reported, each with its near miss.

- name: beside an allow of every command the other grants are notes
  files:
    .claude/settings.json: |
      {"permissions": {"allow": ["Bash",
        "Edit",
        "WebFetch"]}}
  findings: [warning allow-runs-anything .claude/settings.json:1]
  says: ["note[broad-write]", "note[secrets-can-leave]"]

- name: beside an allow of one interpreter they warn
  files:
    .claude/settings.json: |
      {"permissions": {"allow": ["Bash(python3 *)",
        "Edit",
        "WebFetch"]}}
  findings:
    - warning allow-runs-anything .claude/settings.json:1
    - warning broad-write .claude/settings.json:2
    - warning secrets-can-leave .claude/settings.json:3

- name: a grant in another file than the allow of every command warns
  files:
    .claude/settings.json: '{"permissions": {"allow": ["WebFetch"]}}'
    .claude/settings.local.json: '{"permissions": {"allow": ["Bash"]}}'
  findings:
    - warning secrets-can-leave .claude/settings.json:1
    - warning allow-runs-anything .claude/settings.local.json:1

- name: dotfiles that bypass permissions have that one finding
  files:
    .zshrc: ""
    .bashrc: ""
    .gitconfig: ""
    .claude/settings.json: |
      {"permissions": {"allow": ["Bash(python3 *)", "Edit", "WebFetch"],
        "defaultMode": "bypassPermissions"}}
  findings: [error full-access .claude/settings.json:2]

- name: a project cannot bypass permissions so its grants warn
  files:
    .claude/settings.json: |
      {"permissions": {"allow": ["Bash(python3 *)"],
        "defaultMode": "bypassPermissions"}}
  findings:
    - warning allow-runs-anything .claude/settings.json:1
    - warning ignored-key .claude/settings.json:2

- name: an allow of every command stands for the bans that it undoes
  files:
    .claude/settings.json: |
      {"permissions": {"allow": ["Bash"],
        "deny": ["Bash(git push --force *)"]}}
  findings: [error allow-runs-anything .claude/settings.json:1]
  says: [it also gets past a stricter rule, "misses `git push REMOTE BRANCH --force`"]

- name: so does an allow of another program that runs anything
  files:
    .codex/rules/a.rules: |
      prefix_rule(["find"], "allow")
      prefix_rule(["rm"], "forbidden")
  findings: [error allow-runs-anything .codex/rules/a.rules:1]
  says: ["misses `find x -delete`"]

- name: a script under an allow of its interpreter is a note
  files:
    tools/a.py: print(1)
    .codex/rules/a.rules: |
      prefix_rule(["python3"], "allow")
      prefix_rule(["python3", "tools/a.py"], "allow")
  findings: [error allow-runs-anything .codex/rules/a.rules:1]

- name: a script of another interpreter warns
  files:
    tools/a.js: console.log(1)
    .codex/rules/a.rules: |
      prefix_rule(["python3"], "allow")
      prefix_rule(["node", "tools/a.js"], "allow")
  findings:
    - error allow-runs-anything .codex/rules/a.rules:1
    - warning allow-runs-writable-file .codex/rules/a.rules:2

- name: two ways out for secrets in one list are one finding
  files:
    .claude/settings.json: |
      {"permissions": {"allow": ["WebFetch",
        "Bash(curl *)"]}}
  findings: [warning secrets-can-leave .claude/settings.json:1]
  says: [and 1 more]

- name: a contrived way round a question is a note where the open network warns
  files:
    .codex/config.toml: |
      sandbox_mode = "workspace-write"
      sandbox_workspace_write.network_access = true
    .codex/rules/a.rules: prefix_rule(["npm", "install"], "prompt")
  findings: [warning secrets-can-leave .codex/config.toml:2]
  says: ["note[deny-bypassed]"]

- name: the same way round a refusal warns
  files:
    .codex/config.toml: |
      sandbox_mode = "workspace-write"
      sandbox_workspace_write.network_access = true
    .codex/rules/a.rules: prefix_rule(["npm", "install"], "forbidden")
  findings:
    - warning secrets-can-leave .codex/config.toml:2
    - warning deny-bypassed .codex/rules/a.rules:1

- name: an allow on the script of a hook is one finding with it
  files:
    bin/guard.sh: echo ok
    .claude/settings.json: |
      {"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "\"$CLAUDE_PROJECT_DIR\"/bin/guard.sh"}]}]},
       "permissions": {"allow": ["Edit(bin/**)", "Bash(bin/guard.sh *)"]}}
  findings: [warning runs-writable-script .claude/settings.json:1]

- name: an allow on another script warns beside it
  files:
    bin/guard.sh: echo ok
    bin/build.sh: echo ok
    .claude/settings.json: |
      {"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "\"$CLAUDE_PROJECT_DIR\"/bin/guard.sh"}]}]},
       "permissions": {"allow": ["Edit(bin/**)", "Bash(bin/build.sh *)"]}}
  findings:
    - warning runs-writable-script .claude/settings.json:1
    - warning allow-runs-writable-file .claude/settings.json:2

- name: full access stands for the bans that it undoes
  files:
    .codex/config.toml: sandbox_mode = "danger-full-access"
    .codex/rules/a.rules: prefix_rule(["git", "push"], "forbidden")
  findings: [error full-access .codex/config.toml:1]
  says: [other spellings get past 1 rule, "misses `git -C . push x`"]

- name: whoever accepts full access hears of those bans
  files:
    .codex/config.toml: |
      # policylint: ignore[full-access] it runs in a container
      sandbox_mode = "danger-full-access"
    .codex/rules/a.rules: prefix_rule(["git", "push"], "forbidden")
  findings: [error deny-bypassed .codex/rules/a.rules:1]

- name: an allow that the user's own mode drops is a note in dotfiles
  files:
    .zshrc: ""
    .bashrc: ""
    .gitconfig: ""
    .claude/settings.json: '{"permissions": {"allow": ["Bash"], "defaultMode": "auto"}}'
  findings: []

- name: without that mode it warns
  files:
    .zshrc: ""
    .bashrc: ""
    .gitconfig: ""
    .claude/settings.json: '{"permissions": {"allow": ["Bash"]}}'
  findings: [warning allow-runs-anything .claude/settings.json:1]

- name: one allow in the lists of two agents is one finding
  files:
    .claude/settings.json: '{"permissions": {"allow": ["Bash(python3 *)"]}}'
    .cursor/cli.json: '{"permissions": {"allow": ["Shell(python3)"], "deny": []}}'
  findings: [warning allow-runs-anything .claude/settings.json:1]
  says: [.cursor/cli.json]

- name: allows leave no sandbox where a broken config asks for none
  files:
    .codex/config.toml: |
      sandbox_mode = "danger-full-access"
      model =
    .codex/rules/a.rules: prefix_rule(["python3"], "allow")
  findings: [error syntax-error .codex/config.toml:2]

- name: beside another broken config they warn
  files:
    .codex/config.toml: |
      sandbox_mode = "workspace-write"
      model =
    .codex/rules/a.rules: prefix_rule(["python3"], "allow")
  findings: [error syntax-error .codex/config.toml:2, warning allow-runs-anything .codex/rules/a.rules:1]
