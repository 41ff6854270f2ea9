- name: what no rule can enforce is listed
  files:
    AGENTS.md: |
      Never push to `main`.
      Do not edit `uv.lock` by hand.
      Never run `rm $HOME`.
      Do not run `docker`, except `docker ps`.
      Never edit `*.pb.go`.
      Never edit `gone/`.
  arguments: [enforce]
  says: [has a condition, a tool's write, holds a variable, no room for its exception,
         can be a glob, does not exist, Nothing to add]
  exit: 0

- name: a rule that would block an order below is left out
  files:
    AGENTS.md: Do not use `npm` or `yarn`.
    old/AGENTS.md: This file overrides the root. Run `npm test` first.
  arguments: [enforce]
  says: ['pattern = ["yarn"]', "could then not run `npm test`, as old/AGENTS.md:1"]
  never_says: ['pattern = ["npm"]']

- name: a deny that would keep a required command in the sandbox is left out
  files:
    AGENTS.md: |
      Never read `.env`.
      Never edit `gen/`.
      Always run `git fetch` first.
    gen/a: ""
  arguments: [enforce]
  says: ['"gen" = "read"', "could then not run `git fetch`"]
  never_says: ['"deny"']

- name: a scope does not open a protected folder
  files:
    AGENTS.md: Only edit `.codex/`.
    .codex/config.toml: ""
  arguments: [enforce]
  says: [not a writable folder, Nothing to add]

- name: a host is denied in a profile that extends the one in force
  files:
    AGENTS.md: Never call `live.example.com`.
    .codex/config.toml: |
      default_permissions = "dev"
      features.network_proxy = true
      [permissions.dev]
      extends = ":workspace"
      network = { enabled = true, domains = { "*.example.com" = "allow" } }
  arguments: [enforce]
  says: ['+extends = "dev"', '+"live.example.com" = "deny"']

- name: no prompt rule where nobody is asked
  files:
    AGENTS.md: Ask before running `helm`.
    .codex/config.toml: approval_policy = "never"
  arguments: [enforce]
  says: [nobody is asked, Nothing to add]

- name: a project that is not trusted
  files:
    AGENTS.md: Never run `helm`.
  arguments: [enforce, --trust, "no"]
  says: [not trusted]
  exit: 2

- name: a policy that does not load
  files:
    AGENTS.md: Never run `helm`.
    .codex/rules/a.rules: "prefix_rule("
  arguments: [enforce]
  exit: 2

- name: nothing is written through a symlink
  files:
    AGENTS.md: Never run `helm`.
    shared/a.txt: ""
    .codex/rules: {symlink: ../shared}
  arguments: [enforce, --write]
  says: [not a plain folder]
  exit: 2

- name: a secret beside the change is not printed
  files:
    AGENTS.md: Never edit `gen/`.
    gen/a: ""
    .codex/config.toml: |
      [shell_environment_policy.set]
      API_TOKEN = "k3J9xq0PzL7mW2vB8nR4tY6u"
  arguments: [enforce]
  says: ['"gen" = "read"']
  never_says: [k3J9xq0PzL7mW2vB8nR4tY6u]

- name: a ban that holds already is listed
  files:
    AGENTS.md: Never call `live.example.com`.
  arguments: [enforce]
  says: [the policy enforces this already, Nothing to add]
