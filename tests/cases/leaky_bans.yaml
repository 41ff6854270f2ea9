- name: an open network lets a respelled push take effect
  files:
    .codex/rules/a.rules: &push prefix_rule(["git", "push"], "forbidden")
    .codex/config.toml: &open_network |
      sandbox_mode = "workspace-write"
      sandbox_workspace_write.network_access = true
    .policylint.toml: &only "version = 1\nselect = [\"deny-bypassed\"]"
  findings: [warning deny-bypassed .codex/rules/a.rules:1]
  says: ["`git -C . push x` gets past this ban and runs in the sandbox, where it can reach any host"]

- name: without network the push fails
  files:
    .codex/rules/a.rules: *push
    .codex/config.toml: sandbox_mode = "workspace-write"
  findings: []

- name: nothing gets round unasked while unmatched commands ask
  trust: entries
  files:
    ~/.codex/rules/a.rules: *push
    ~/.codex/config.toml: |
      projects."{repo}".trust_level = "untrusted"
      sandbox_mode = "workspace-write"
      sandbox_workspace_write.network_access = true
    .policylint.toml: *only
  findings: []

- name: an allowed host that git can push to
  files:
    .codex/rules/a.rules: *push
    ~/.codex/config.toml: |
      sandbox_mode = "workspace-write"
      sandbox_workspace_write.network_access = true
      [features.network_proxy]
      enabled = true
      domains = {"docs.example.com" = "allow", "gitlab.corp.example" = "allow"}
    .policylint.toml: *only
  says: ["it can reach `gitlab.corp.example`"]

- name: an allowed host that is of no use to git
  files:
    .codex/rules/a.rules: *push
    ~/.codex/config.toml: &docs_only |
      sandbox_mode = "workspace-write"
      sandbox_workspace_write.network_access = true
      [features.network_proxy]
      enabled = true
      domains = {"docs.example.org" = "allow"}
    .policylint.toml: *only
  findings: []

- name: a wrapped command fetches from the allowed host
  files:
    .codex/rules/a.rules: prefix_rule(["curl"], "forbidden")
    ~/.codex/config.toml: *docs_only
    .policylint.toml: *only
  says: ["`env curl https://docs.example.org/` gets past"]

- name: one grant is one finding, and bans that it does not help are left out
  files:
    .codex/rules/a.rules: |
      prefix_rule(["sudo"], "forbidden")
      prefix_rule(["git", "commit"], "prompt")
      prefix_rule(["git", "pull"], "prompt")
      prefix_rule(["npm"], "forbidden")
      prefix_rule(["kubectl"], "prompt")
      prefix_rule([["curl", "wget"]], "forbidden")
    .codex/config.toml: *open_network
    .policylint.toml: *only
  findings: [warning deny-bypassed .codex/rules/a.rules:6]
  says: ["(and 1 more)", "`env kubectl apply x`", "`env curl https://example.com/`"]

- name: a writable .git lets a respelled reset take effect
  files:
    .codex/rules/a.rules: prefix_rule(["git", "reset", "--hard"], "forbidden")
    .codex/config.toml: |
      sandbox_mode = "workspace-write"
      sandbox_workspace_write.writable_roots = ["{repo}/.git"]
    .policylint.toml: *only
  says: ["`git reset COMMIT --hard` gets past", "it can write `.git`"]

- name: an extra root puts more within reach of a removal
  files:
    .codex/rules/a.rules: &remove prefix_rule(["rm", "-r"], "forbidden")
    .codex/config.toml: |
      sandbox_mode = "workspace-write"
      sandbox_workspace_write.writable_roots = ["/srv/data"]
    .policylint.toml: *only
  says: ["`rm /srv/data/x -r` gets past"]

- name: the workspace and a cache do not
  files:
    .codex/rules/a.rules: *remove
    .codex/config.toml: |
      sandbox_mode = "workspace-write"
      sandbox_workspace_write.writable_roots = ["/var/cache/build"]
    .policylint.toml: *only
  findings: []

- name: full access undoes every ban, once
  files:
    .codex/rules/a.rules: |
      prefix_rule(["git", "push"], "forbidden")
      prefix_rule(["shipit"], "forbidden")
    .codex/config.toml: sandbox_mode = "danger-full-access"
    .policylint.toml: *only
  findings: [error deny-bypassed .codex/rules/a.rules:1]
  says: ["(and 1 more)", "`env shipit`"]

- name: leaving the sandbox outranks a plainer spelling inside it
  files:
    .codex/rules/a.rules: |
      prefix_rule(["git", "push", "--force"], "forbidden")
      prefix_rule(["git", "push", "-f"], "allow")
    .codex/config.toml: *open_network
    .policylint.toml: *only
  findings: [error deny-bypassed .codex/rules/a.rules:1]
  says: ["`git push -f x` gets past this ban and runs outside the sandbox"]

- name: another name of the subcommand is allowed
  files:
    .codex/rules/a.rules: |
      prefix_rule(["npm", "install"], "prompt")
      prefix_rule(["npm", "i"], "allow")
    .policylint.toml: *only
  says: ["`i` is another name for `install`"]

- name: another program with the same effect is allowed
  files:
    .codex/rules/a.rules: |
      prefix_rule(["rm", "-fr"], "forbidden")
      prefix_rule(["find"], "allow")
    .policylint.toml: *only
  says: ["`find x -delete` has the effect that this ban names"]

- name: an allowed wrapper starts the banned command
  files:
    .codex/rules/a.rules: |
      prefix_rule(["git", "push"], "forbidden")
      prefix_rule(["uv", "run"], "allow")
    .policylint.toml: *only
  says: ["`uv run git push x` gets past"]

- name: a wrapper that is allowed for one program does not
  files:
    .codex/rules/a.rules: |
      prefix_rule(["git", "push"], "forbidden")
      prefix_rule(["uv", "run", "pytest"], "allow")
    .policylint.toml: *only
  findings: []

- name: an allow that stays in a sandbox with no network pushes nothing
  files:
    .codex/rules/a.rules: |
      prefix_rule(["git", "push", "--force"], "forbidden")
      prefix_rule(["git", "push"], "allow")
    .codex/config.toml: |
      default_permissions = "team"
      [permissions.team]
      extends = ":workspace"
      filesystem = {"~/.ssh" = "deny"}
    .policylint.toml: *only
  findings: []
  run: {git push origin main --force: runs-sandboxed}

- name: a project's catalog adds spellings and hosts
  files:
    .policylint.toml: "version = 1\ncatalogs = [\"tools.yaml\"]\n"
    tools.yaml: |
      programs:
        shipit: {needs: {network: [deploy]}, hosts: [docs.*]}
      alike:
        - {effect: wipes, commands: [[shipit, wipe], [./wipe]]}
    .codex/rules/a.rules: |
      prefix_rule(["shipit", "deploy"], "forbidden")
      prefix_rule(["shipit", "wipe"], "forbidden")
      prefix_rule(["./wipe"], "allow")
    ~/.codex/config.toml: *docs_only
  says: ["`env shipit deploy x` gets past", "it can reach `docs.example.org`", "`./wipe`: it also wipes"]

- name: a ban in prose is granted in another spelling
  files:
    AGENTS.md: "- Never run `git push --force`.\n"
    .codex/rules/a.rules: prefix_rule(["git", "push", "-f"], "allow")
    .policylint.toml: &prose "version = 1\nselect = [\"prose-ban-granted\"]"
  findings: [warning prose-ban-granted AGENTS.md:1]
  says: ["`git push -f` runs outside the sandbox"]

- name: a ban in prose on one program leaves its rival alone
  files:
    AGENTS.md: "- Never run `curl`.\n"
    .codex/rules/a.rules: prefix_rule(["wget"], "allow")
    .policylint.toml: *prose
  findings: []

- name: rules on text are tried in the same spellings
  files:
    .cursor/cli.json: '{"permissions": {"allow": ["Shell(git)"], "deny": ["Shell(git push)"]}}'
    .policylint.toml: *only
  says: ["`git -C . push x` gets past this ban and runs unasked\n"]

- name: an allow on text for another subcommand is no way round
  files:
    .cursor/cli.json: '{"permissions": {"allow": ["Shell(git status)"], "deny": ["Shell(git push)"]}}'
    .policylint.toml: *only
  findings: []

- name: an option of a task runner does not move behind the task
  files:
    .claude/settings.json: |
      {"permissions": {"allow": ["Bash(cargo make docs *)"],
        "deny": ["Bash(cargo make --allow-private *)"]}}
  findings: []

- name: a ban on a real command is shown before one on an unknown one
  files:
    .codex/rules/a.rules: |
      prefix_rule(["git"], "allow")
      prefix_rule(["git", "pop"], "forbidden")
      prefix_rule(["git", "pull"], "forbidden")
  findings: [error deny-bypassed .codex/rules/a.rules:3]
