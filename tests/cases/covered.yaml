# A fault that another warning covers is reported once that warning is not.

- name: an exception for a way round leaves the allow that runs anything
  files:
    .codex/rules/a.rules: |
      prefix_rule(["git"], "allow")
      # policylint: ignore[deny-bypassed] the server refuses forced pushes
      prefix_rule(["git", "push", "--force"], "forbidden")
  findings: [error allow-runs-anything .codex/rules/a.rules:1]

- name: so does turning that check off
  files:
    .policylint.toml: |
      version = 1
      disable = ["deny-bypassed"]
    .codex/rules/a.rules: |
      prefix_rule(["git"], "allow")
      prefix_rule(["git", "push", "--force"], "forbidden")
  findings: [error allow-runs-anything .codex/rules/a.rules:1]

- name: an enforced check is never covered
  files:
    .policylint.toml: |
      version = 1
      enforce = ["allow-runs-anything"]
    .codex/rules/a.rules: |
      prefix_rule(["git"], "allow")
      prefix_rule(["git", "push", "--force"], "forbidden")
  findings:
    - error allow-runs-anything .codex/rules/a.rules:1
    - error deny-bypassed .codex/rules/a.rules:2

- name: an exception for an allow leaves the bans that it undoes
  files:
    .codex/rules/a.rules: |
      # policylint: ignore[allow-runs-anything] searches are fine
      prefix_rule(["find"], "allow")
      prefix_rule(["rm"], "forbidden")
  findings: [error deny-bypassed .codex/rules/a.rules:3]

- name: a check that is set to a note covers nothing
  files:
    .policylint.toml: |
      version = 1
      severity.full-access = "note"
    .codex/config.toml: sandbox_mode = "danger-full-access"
    .codex/rules/a.rules: prefix_rule(["git", "push"], "forbidden")
  findings: [error deny-bypassed .codex/rules/a.rules:1]

- name: a broken file that is excluded still loses the bans of the others
  files:
    .policylint.toml: |
      version = 1
      exclude = [".codex/rules/a.rules"]
    .codex/rules/a.rules: prefix_rule(["helm"], "deny")
    .codex/rules/b.rules: prefix_rule(["terraform", "destroy"], "forbidden")
  findings: [error deny-lost .codex/rules/b.rules:1]

- name: a warning in a file that was not named covers nothing
  files:
    .codex/config.toml: |
      sandbox_mode = "danger-full-access"
      model =
    .codex/rules/a.rules: prefix_rule(["python3"], "allow")
  arguments: [.codex/rules/a.rules]
  findings: [warning allow-runs-anything .codex/rules/a.rules:1]

- name: full access in one folder does not cover the grants that count in another
  files:
    .codex/config.toml: |
      sandbox_mode = "danger-full-access"
      sandbox_workspace_write.network_access = true
    sub/.codex/config.toml: sandbox_mode = "workspace-write"
  findings: [warning full-access .codex/config.toml:1, warning secrets-can-leave .codex/config.toml:2]

- name: a rule without a decision has one finding beside the ban that it undoes
  files:
    .codex/rules/a.rules: |
      prefix_rule(["git"])
      prefix_rule(["git", "push", "--force"], "forbidden")
  findings:
    - error allow-runs-anything .codex/rules/a.rules:1
    - error deny-bypassed .codex/rules/a.rules:2
