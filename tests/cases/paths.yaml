# Decisions and findings about the filesystem.

- name: the default workspace
  files: {README.md: "", link: {symlink: .git}}
  read: {~/.ssh/id: allowed, .git/config: allowed}
  write: {a: allowed, /tmp/a: allowed, sub/.git/config: allowed, .git/config: refused,
          .codex/config.toml: refused, ~/a: refused, ../a: refused, link/config: refused}

- name: the workspace is the start folder
  files: {sub/a: ""}
  options: [-C, sub]
  write: {a: allowed, ../a: refused}

- name: the longest entry wins and a deny glob beats them all
  files:
    .codex/config.toml: |
      default_permissions = "dev"
      [permissions.dev]
      extends = ":workspace"
      [permissions.dev.filesystem.":workspace_roots"]
      "./**" = "write"
      "docs" = "read"
      "data" = "deny"
      "data/out" = "write"
      "**/*.{pem,key}" = "deny"
      "*.env" = "deny"
    data/in: ""
  read: {docs/a: allowed, data/a: refused, data/out/a: allowed, data/out/a.key: refused,
         .env: refused, sub/.env: allowed}
  write: {a: allowed, docs/a: refused, data/out/a: allowed}
  findings: []
  notes: [note deny-reopened .codex/config.toml:7]

- name: a read does not reopen a deny on Linux
  files: &read_under_deny
    .codex/config.toml: |
      default_permissions = "dev"
      [permissions.dev]
      extends = ":workspace"
      filesystem."~/work" = "deny"
      filesystem."~/work/docs" = "read"
  read: {~/work/docs/a: refused}
  findings: [warning grant-never-applies .codex/config.toml:5]
  says: [on Linux]

- name: it does on macOS
  files: *read_under_deny
  options: [--platform, macos]
  read: {~/work/docs/a: allowed}
  findings: []

- name: a project's sandbox_mode drops the user's profile
  files:
    ~/.codex/config.toml: &guarded |
      default_permissions = "guarded"
      [permissions.guarded]
      extends = ":workspace"
      filesystem."~/.ssh" = "deny"
      filesystem."~/.aws" = "deny"
    .codex/config.toml: sandbox_mode = "workspace-write"
  findings: [error deny-lost ~/.codex/config.toml:4]
  says: [(and 1 more)]

- name: a profile that extends the user's keeps its denies
  files:
    ~/.codex/config.toml: *guarded
    .codex/config.toml: |
      default_permissions = "project"
      permissions.project.extends = "guarded"
  findings: []

- name: a higher layer replaces a deny with the same key
  files:
    ~/.codex/config.toml: *guarded
    .codex/config.toml: permissions.guarded.filesystem."~/.ssh" = "read"
  findings: [error deny-lost ~/.codex/config.toml:4]

- name: another spelling only ties and the deny wins
  files:
    ~/.codex/config.toml: *guarded
    .codex/config.toml: permissions.guarded.filesystem."~/.ssh/" = "read"
  read: {~/.ssh/id: refused}
  findings: [warning grant-never-applies .codex/config.toml:1]

- name: a profile file that picks another profile means to
  files:
    ~/.codex/config.toml: *guarded
    ~/.codex/open.config.toml: default_permissions = ":workspace"
  findings: []
  notes: [note deny-lost ~/.codex/config.toml:4]

- name: the fallback of the requirements loses the profile's denies
  files:
    ~/.codex/config.toml: *guarded
    /etc/codex/requirements.toml: |
      allowed_approval_policies = ["on-request"]
      allowed_sandbox_modes = ["read-only"]
  findings:
    - warning requirement-conflict ~/.codex/config.toml:1
    - error deny-lost ~/.codex/config.toml:4

- name: a string replaces a whole table of a parent
  files:
    .codex/config.toml: |
      default_permissions = "child"
      [permissions.parent]
      extends = ":workspace"
      filesystem.":workspace_roots"."secrets/**" = "deny"
      [permissions.child]
      extends = "parent"
      filesystem.":workspace_roots" = "write"
  findings: [error deny-lost .codex/config.toml:4]

- name: entries that are not read as meant
  files:
    .codex/config.toml: |
      default_permissions = "dev"
      [permissions.dev]
      extends = ":workspace"
      [permissions.dev.filesystem]
      "/tmp" = "read"
      ":home" = { ".ssh" = "deny" }
      "~/app*" = { "token" = "deny" }
      [permissions.dev.filesystem.":workspace_roots"]
      ".env.{local,prod}" = "deny"
      "**/vault" = "deny"
      "$HOME/.kube" = "deny"
    app/vault/key: ""
  findings:
    - error deny-lost .codex/config.toml:5
    - error deny-lost .codex/config.toml:6
    - error deny-lost .codex/config.toml:7
    - error deny-lost .codex/config.toml:9
    - error deny-lost .codex/config.toml:10
    - error deny-lost .codex/config.toml:11

- name: a glob on a folder with another for its contents is whole
  files:
    .codex/config.toml: |
      default_permissions = "dev"
      [permissions.dev]
      extends = ":workspace"
      filesystem.":workspace_roots" = { "**/secrets" = "deny", "**/secrets/**" = "deny" }
  findings: []

- name: a project's scan depth cuts a managed glob short
  files:
    /etc/codex/requirements.toml: |
      allowed_approval_policies = ["on-request"]
      permissions.filesystem.deny_read = ["~/**/*.pem"]
    .codex/config.toml: |
      default_permissions = "dev"
      permissions.dev = { extends = ":workspace", filesystem = { glob_scan_max_depth = 1 } }
  read: {~/a.pem: refused, ~/d/a.pem: allowed}
  findings: [error deny-lost /etc/codex/requirements.toml:2]

- name: a workspace subpath reopens a managed deny
  files:
    /etc/codex/requirements.toml: |
      allowed_approval_policies = ["on-request"]
      permissions.filesystem.deny_read = ["{repo}/records"]
    .codex/config.toml: |
      default_permissions = "dev"
      permissions.dev.extends = ":workspace"
      permissions.dev.filesystem.":workspace_roots"."records/new" = "write"
  findings: [error deny-reopened /etc/codex/requirements.toml:2]

- name: a grant spelt out under a managed deny stops Codex
  files:
    /etc/codex/requirements.toml: |
      allowed_approval_policies = ["on-request"]
      permissions.filesystem.deny_read = ["~/.aws"]
    .codex/config.toml: sandbox_workspace_write.writable_roots = ["~/.aws/cache"]
  says: ["error[invalid-value]: this grants a path"]
  read: {a: unknown}

- name: roots that reach further than they read or nowhere
  files:
    .codex/config.toml: |
      [sandbox_workspace_write]
      writable_roots = [
        ".",
        "/",
        "$HOME/.cache",
        "build",
        "../../sibling",
        "~/.cache/pip",
      ]
  findings:
    - warning broad-write .codex/config.toml:3
    - warning broad-write .codex/config.toml:4
    - warning pattern-never-matches .codex/config.toml:5
    - warning pattern-never-matches .codex/config.toml:6

- name: TMPDIR makes any folder writable
  files:
    .codex/config.toml: shell_environment_policy.set.TMPDIR = "/etc"
  findings: [warning broad-write .codex/config.toml:1]

- name: faults that stop Codex
  files:
    .codex/config.toml: |
      default_permissions = "dev"
      [permissions.dev.filesystem]
      "src" = "read"
      "~/*.log" = "write"
      ":root" = { "etc" = "read" }
      ":workspace_roots" = { "../up" = "deny", "[z-a]" = "deny" }
  findings:
    - error invalid-value .codex/config.toml:3
    - error invalid-value .codex/config.toml:4
    - error invalid-value .codex/config.toml:5
    - error invalid-value .codex/config.toml:6
    - error invalid-value .codex/config.toml:6

- name: the user's unseen layer may define a profile
  files:
    .codex/config.toml: default_permissions = "team"
  findings: [warning invalid-value .codex/config.toml:1]

- name: it cannot define a built-in one
  files:
    .codex/config.toml: default_permissions = ":workspace-write"
  findings: [error invalid-value .codex/config.toml:1]
  says: ["did you mean `:workspace`?"]

- name: profiles that extend each other
  files:
    .codex/config.toml: |
      default_permissions = "a"
      permissions.a.extends = "b"
      permissions.b.extends = "a"
  findings: [error invalid-value .codex/config.toml:3]

- name: an allow-list of profiles voids the user's read-only
  files:
    /etc/codex/requirements.toml: |
      allowed_approval_policies = ["on-request"]
      allowed_permission_profiles = { ":workspace" = true, ":read-only" = true }
    ~/.codex/config.toml: sandbox_mode = "read-only"
  write: {a: allowed}
  findings: [warning requirement-conflict ~/.codex/config.toml:1]

- name: a user's workspace table is not cancelled by a stricter project
  files:
    ~/.codex/config.toml: sandbox_workspace_write.network_access = true
    .codex/config.toml: sandbox_mode = "read-only"
  findings: []

- name: network_access false does not hold without a sandbox
  files:
    .codex/config.toml: |
      sandbox_mode = "danger-full-access"
      sandbox_workspace_write.network_access = false
  findings:
    - warning full-access .codex/config.toml:1
    - warning setting-cancelled .codex/config.toml:2

- name: a project turns on the network that the user turned off
  files:
    ~/.codex/config.toml: sandbox_workspace_write.network_access = false
    .codex/config.toml: sandbox_workspace_write.network_access = true
  says: ["warning[project-loosens]"]

- name: entries written as for gitignore or Windows
  files:
    .codex/config.toml: |
      default_permissions = "dev"
      [permissions.dev]
      extends = ":workspace"
      [permissions.dev.filesystem.":workspace_roots"]
      "*.pem" = "deny"
      "*.key" = "deny"
      "!public.txt" = "read"
      'app\vault' = "deny"
      "Records" = "deny"
    app/tls.pem: ""
    records/a: ""
  findings:
    - error deny-lost .codex/config.toml:5
    - warning pattern-never-matches .codex/config.toml:7
    - error deny-lost .codex/config.toml:8
    - warning deny-on-missing-path .codex/config.toml:9

- name: a profile with no base can run nothing
  files:
    .codex/config.toml: |
      default_permissions = "dev"
      permissions.dev.filesystem."~/.ssh" = "deny"
  findings: [warning sandbox-cannot-start .codex/config.toml:1]

- name: a home folder spelt out and the folder of all checkouts
  files:
    .codex/config.toml: |
      [sandbox_workspace_write]
      writable_roots = [
        "/Users/alice",
        "/home/bob/.codex",
        "../..",
        "/home/bob/.cache",
      ]
  findings:
    - warning broad-write .codex/config.toml:3
    - warning broad-write .codex/config.toml:4
    - warning broad-write .codex/config.toml:5

- name: nothing can be carved out of a deny glob
  files:
    .codex/config.toml: |
      default_permissions = "dev"
      [permissions.dev]
      extends = ":workspace"
      filesystem.":workspace_roots"."**/.env*" = "deny"
      filesystem.":workspace_roots".".env.example" = "read"
  findings: [warning grant-never-applies .codex/config.toml:5]

- name: a scan depth that leaves a real file open
  files:
    .codex/config.toml: |
      default_permissions = "dev"
      [permissions.dev]
      extends = ":workspace"
      filesystem.glob_scan_max_depth = 2
      filesystem.":workspace_roots"."**/.env" = "deny"
    a/b/.env: ""
  findings: [error deny-lost .codex/config.toml:5]
  says: ["`a/b/.env` can be read"]

- name: denies that miss what they were written for
  files:
    .codex/config.toml: |
      default_permissions = "dev"
      [permissions.dev]
      extends = ":workspace"
      filesystem."~/.config/*" = "deny"
      filesystem."/home/$USER/.ssh" = "deny"
      filesystem.":workspace_roots".'^.*env$' = "deny"
  findings:
    - error deny-lost .codex/config.toml:4
    - warning pattern-never-matches .codex/config.toml:5
    - warning pattern-never-matches .codex/config.toml:6

- name: a project's profile that nothing selects
  files:
    .codex/config.toml: &unselected |
      default_permissions = ":workspace"
      [permissions.dev]
      extends = ":workspace"
      filesystem."~/.ssh" = "deny"
  findings: [error deny-lost .codex/config.toml:4]

- name: a user may keep one to switch to
  files:
    ~/.codex/config.toml: *unselected
  findings: []
