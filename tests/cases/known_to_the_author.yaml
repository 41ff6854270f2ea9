# Files and keys that have no effect: a note where nothing is lost or the author knows, else a
# warning that says what is lost.

- name: a role that loads without its table is not said to be dropped
  files:
    .codex/config.toml: &wrong_path |
      [agents.a]
      description = "Reviews."
      config_file = ".codex/agents/a.toml"
    .codex/agents/a.toml: |
      name = "a"
      description = "Reviews."
      developer_instructions = "Review."
  findings: [warning invalid-value .codex/config.toml:3]
  says: [ignores this table, "write `agents/a.toml`"]
  never_says: [drops]

- name: a role that loads under its own name is not said to be dropped
  files:
    .codex/config.toml: *wrong_path
    .codex/agents/a.toml: |
      name = "other"
      description = "Reviews."
      developer_instructions = "Review."
  findings: [warning invalid-value .codex/config.toml:3]
  never_says: [drops]

- name: a role that needs its table's description is dropped
  files:
    .codex/config.toml: *wrong_path
    .codex/agents/a.toml: |
      name = "a"
      developer_instructions = "Review."
  findings: [warning invalid-value .codex/config.toml:3]
  says: [drops this role]

- name: the ignored keys of roles are one finding, led by the sandbox
  files:
    .codex/agents/a.toml: |
      name = "a"
      description = "Reviews."
      developer_instructions = "Review."
      approval_policy = "never"
      sandbox_mode = "read-only"
  findings: [warning ignored-key .codex/agents/a.toml:5]
  says: ["(and 1 more)"]

- name: notify in the source of a user's config
  files:
    .codex/config.toml: |
      notify = ["sh", "-c", "$HOME/.codex/ring.sh"]
      projects."/src/a".trust_level = "trusted"
  never_says: ["warning[ignored-key]"]
  says: ["note[ignored-key]", "installed as the user's own"]

- name: notify in a project that trusts itself
  files:
    .codex/config.toml: |
      notify = ["ring"]
      projects."/src/a".trust_level = "trusted"
  says: ["warning[ignored-key]: a project cannot set `notify`"]

- name: a provider warns even in the source of a user's config
  files:
    .codex/config.toml: |
      model_provider = "ollama"
      projects."/src/a".trust_level = "trusted"
      projects."/src/b".trust_level = "trusted"
  says: ["warning[ignored-key]: a project cannot set `model_provider`"]

- name: unread requirements that hold nothing
  files:
    .codex/requirements.toml: "[policies]\n# For later.\n"
  findings: []
  says: [holds no policy]

- name: unread requirements with invented limits
  files:
    .codex/requirements.toml: "[forbid]\nsandbox_mode = [\"danger-full-access\"]\n"
  findings: [warning unread-file .codex/requirements.toml:1]

- name: an unread file that repeats the config
  files:
    .codex/config.toml: &read_only sandbox_mode = "read-only"
    .codex/settings.toml: *read_only
  findings: []
  says: [only repeats]

- name: an unread file that says more than the config
  files:
    .codex/config.toml: *read_only
    .codex/settings.toml: "sandbox_mode = \"read-only\"\nweb_search = \"disabled\"\n"
  findings: [warning unread-file .codex/settings.toml:1]

- name: a repeat that is meant to pin the setting
  files:
    .codex/config.toml: *read_only
    .codex/managed_config.toml: *read_only
  findings: [warning unread-file .codex/managed_config.toml:1]

- name: requirements that say where to install them
  files:
    .codex/requirements.toml: |
      # Copy this file to
      # /etc/codex/requirements.toml.
      allowed_sandbox_modes = ["read-only"]
  findings: []
  says: ["note[unread-file]"]

- name: requirements that say where they came from
  files:
    .codex/requirements.toml: |
      # A copy of `/etc/codex/requirements.toml`, to bind this project.
      allowed_sandbox_modes = ["read-only"]
  findings: [warning unread-file .codex/requirements.toml:1]

- name: a Gemini policy that says where to install it
  files:
    .gemini/policies/a.toml: |
      # Copy this to ~/.gemini/policies.
      rule = [{toolName = "glob", decision = "allow", priority = 1}]
  findings: []
  says: ["note[unread-file]"]

- name: a Gemini policy that does not
  files:
    .gemini/policies/a.toml: |
      # Adds to ~/.gemini/policies.
      rule = [{toolName = "glob", decision = "allow", priority = 1}]
  findings: [warning unread-file .gemini/policies/a.toml:1]

- name: a cut in a folder of documentation
  files:
    .codex/config.toml: &budget project_doc_max_bytes = 40
    AGENTS.md: &root "Amounts are kept in whole cents.\n"
    docs/style/AGENTS.md: &pages "Hi.\nPages are short.\n"
  findings: []
  says: ["note[instructions-cut]", "in a session started in `docs/style`"]

- name: a cut in a folder of documentation that loses a ban
  files:
    .codex/config.toml: *budget
    AGENTS.md: *root
    docs/AGENTS.md: "Hi.\n\nNever rewrite the ledger.\n"
  findings: [warning instructions-cut docs/AGENTS.md:3]

- name: a cut among the code leads one among the documentation
  files:
    .codex/config.toml: *budget
    AGENTS.md: *root
    docs/AGENTS.md: *pages
    web/AGENTS.md: *pages
  findings: [warning instructions-cut web/AGENTS.md:2]
  says: ["in a session started in `web`"]

- name: allowing only live search also turns it on
  files:
    /etc/codex/requirements.toml: allowed_web_search_modes = ["live"]
  findings: [warning requirements-gap /etc/codex/requirements.toml:1]
  says: ["turns on `live` web search"]

- name: grants that the description of their profile announces are notes
  files:
    .codex/config.toml: |
      default_permissions = "vm"
      [permissions.vm]
      description = "Home is writable, and the network is open."
      extends = ":workspace"
      filesystem."~/" = "write"
      network.enabled = true
  findings: []
  says: ["note[broad-write]", "note[secrets-can-leave]"]

- name: grants that it does not name warn
  files:
    .codex/config.toml: |
      default_permissions = "vm"
      [permissions.vm]
      description = "The workspace is writable."
      extends = ":workspace"
      filesystem."~/" = "write"
      network.enabled = true
  findings: [warning broad-write .codex/config.toml:5, warning secrets-can-leave .codex/config.toml:6]

- name: a description that says the opposite excuses nothing
  files:
    .codex/config.toml: |
      default_permissions = "vm"
      [permissions.vm]
      description = "It can't have an open network."
      extends = ":workspace"
      network.enabled = true
  findings: [warning secrets-can-leave .codex/config.toml:5]

- name: a saved approval of a script is a note in any file
  files:
    .codex/rules/git.rules: |
      prefix_rule(pattern=["/bin/zsh", "-lc", "GIT_EDITOR=true git status"], decision="allow")
  findings: []
  says: ["note[script-matched-whole]"]

- name: a skill that lists an interpreter among its tools limits nothing
  files:
    .agents/skills/a/SKILL.md: |
      ---
      name: a
      description: Counts words.
      allowed-tools: Bash(python:*) Read Grep
      ---
      Count the words.
  findings: []

- name: nameless roles in a subfolder wait to be declared like the others
  files:
    .codex/config.toml: agents.scout = {description = "Looks around.", config_file = "agents/scout.toml"}
    .codex/agents/scout.toml: model_reasoning_effort = "low"
    .codex/agents/spare/critic.toml: model_reasoning_effort = "high"
  findings: []
  says: ["note[invalid-value]: the role has no `name`"]

- name: beside the declared ones they are an error
  files:
    .codex/config.toml: agents.scout = {description = "Looks around.", config_file = "agents/scout.toml"}
    .codex/agents/scout.toml: model_reasoning_effort = "low"
    .codex/agents/critic.toml: model_reasoning_effort = "high"
  findings: [error invalid-value .codex/agents/critic.toml:1]

- name: a description of a narrower grant excuses no wide one
  files:
    .codex/config.toml: |
      default_permissions = "vm"
      [permissions.vm]
      description = "Direct network access to GitHub, and a writable home cache."
      extends = ":workspace"
      filesystem."~/" = "write"
      network.enabled = true
  findings: [warning broad-write .codex/config.toml:5, warning secrets-can-leave .codex/config.toml:6]

- name: a named role in a subfolder was meant to load
  files:
    .codex/config.toml: agents.scout = {description = "Looks around.", config_file = "agents/scout.toml"}
    .codex/agents/scout.toml: model_reasoning_effort = "low"
    .codex/agents/review/critic.toml: name = "critic"
  findings: [error invalid-value .codex/agents/review/critic.toml:1]
