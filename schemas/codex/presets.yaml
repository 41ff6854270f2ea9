# What `policylint init` writes: for each preset, paths from the project's root and their text.
hook: |
  - repo: local
    hooks:
    - id: policylint-system
      name: policylint
      entry: policylint
      language: system
      # Policy files act together, and deleting one matters too.
      pass_filenames: false
      always_run: true

project:
  next: |
    Codex loads these files once you trust the project. Next:
      policylint effective    shows what the agent can now do
      pre-commit install      checks the policy on every commit
  balanced:
    .codex/config.toml: |
      # Commands run in a sandbox: they read anywhere, write only in the project and in /tmp, and
      # have no network. To do more, the agent asks a person.
      # Top-level keys must stay above the first [table].
      sandbox_mode = "workspace-write"
      approval_policy = "on-request"
      approvals_reviewer = "user"

      # Live search would fetch any page, whatever the sandbox says.
      web_search = "cached"

      [sandbox_workspace_write]
      network_access = false

      # Keep variables with KEY, SECRET or TOKEN in their names from commands.
      [shell_environment_policy]
      ignore_default_excludes = false
    .codex/rules/default.rules: |
      # A pattern is the first words of a command, one string to a word. The strictest match wins.
      # There is no "allow" here, as an allowed command runs outside the sandbox, unasked.

      # Ask about every push: a ban on ["git", "push", "--force"] misses `git push origin --force`.
      prefix_rule(
          pattern = ["git", "push"],
          decision = "prompt",
          justification = "A push changes what others see.",
          # Codex tests these examples when it loads the file.
          match = ["git push origin main --force"],
          not_match = ["git status"],
      )

      # An inner list is a choice of words.
      prefix_rule(
          pattern = ["git", ["clean", "reset"]],
          decision = "prompt",
          justification = "This can discard work.",
      )

      prefix_rule(
          pattern = [["sudo", "su", "doas"]],
          decision = "forbidden",
          justification = "Ask a person to do what needs root.",
      )
  strict:
    .codex/config.toml: |
      # Commands run in a sandbox: they write only in the project and in /tmp, have no network, and
      # cannot read the secrets named below.
      # Top-level keys must stay above the first [table]. A `sandbox_mode` would discard the profile.
      default_permissions = "strict"
      approval_policy = "on-request"
      approvals_reviewer = "user"
      web_search = "disabled"

      # A login shell would run your profile, and load the secrets that it exports.
      allow_login_shell = false

      [permissions.strict]
      extends = ":workspace"

      # While any path is denied, no command leaves the sandbox, even an approved one. So commit,
      # push and install packages yourself.
      [permissions.strict.filesystem]
      "~/.aws" = "deny"
      "~/.gnupg" = "deny"
      "~/.kube" = "deny"
      "~/.netrc" = "deny"
      "~/.ssh" = "deny"
      # On Linux, how many folders deep the globs below are searched.
      glob_scan_max_depth = 10

      # These start at the project's root. To deny what a folder holds, end its glob with `/**`.
      [permissions.strict.filesystem.":workspace_roots"]
      "**/.env" = "deny"
      "**/.env.local" = "deny"

      [permissions.strict.network]
      enabled = false

      # Commands get PATH, HOME and a few more variables, and no tokens.
      [shell_environment_policy]
      inherit = "core"
      ignore_default_excludes = false
    .codex/rules/default.rules: |
      # A pattern is the first words of a command, one string to a word. The strictest match wins.
      # Rules prevent slips. The sandbox in config.toml is what holds against a way round them.

      # Forbid every push: a ban on ["git", "push", "--force"] misses `git push origin --force`.
      prefix_rule(
          pattern = ["git", "push"],
          decision = "forbidden",
          justification = "Leave pushing to a person.",
          # Codex tests these examples when it loads the file.
          match = ["git push origin main --force"],
          not_match = ["git status"],
      )

      # An inner list is a choice of words.
      prefix_rule(
          pattern = ["git", ["clean", "reset"]],
          decision = "prompt",
          justification = "This can discard work.",
      )

      prefix_rule(
          pattern = [["sudo", "su", "doas"]],
          decision = "forbidden",
          justification = "Ask a person to do what needs root.",
      )

organisation:
  next: |
    Install the requirements as /etc/codex/requirements.toml on each machine. To try them first:
      policylint effective --requirements deploy/requirements.toml
  balanced:
    deploy/requirements.toml: |
      # Install as /etc/codex/requirements.toml. No user or project can override it.
      # Top-level keys must stay above the first [table].

      # A person is asked, and not a model. Codex falls back to the first entry of each list.
      allowed_approval_policies = ["on-request"]
      allowed_approvals_reviewers = ["user"]

      # Pin the sandbox too: with it off, there is nothing to ask about. "read-only" must be listed.
      allowed_sandbox_modes = ["read-only", "workspace-write"]

      # Live search would fetch any page, whatever the sandbox says.
      allowed_web_search_modes = ["cached"]

      # A rule here can ask or forbid, but not allow.
      [[rules.prefix_rules]]
      pattern = [{ token = "git" }, { token = "push" }]
      decision = "prompt"
      justification = "A push changes what others see."
  strict:
    deploy/requirements.toml: |
      # Install as /etc/codex/requirements.toml. No user or project can override it.
      # Top-level keys must stay above the first [table].

      # A person is asked, and not a model. Codex falls back to the first entry of each list.
      allowed_approval_policies = ["on-request"]
      allowed_approvals_reviewers = ["user"]

      # Pin the sandbox too: with it off, there is nothing to ask about. "read-only" must be listed.
      allowed_sandbox_modes = ["read-only", "workspace-write"]

      # An empty list turns web search off.
      allowed_web_search_modes = []

      # Hooks run outside the sandbox.
      allow_managed_hooks_only = true

      # Start each path with `/` or `~/`. While any is denied, no command leaves the sandbox.
      [permissions.filesystem]
      deny_read = ["~/.aws", "~/.gnupg", "~/.kube", "~/.netrc", "~/.ssh"]

      # Only the MCP servers listed here start, so for now none does.
      [mcp_servers]

      # A rule here can ask or forbid, but not allow.
      [[rules.prefix_rules]]
      pattern = [{ token = "git" }, { token = "push" }]
      decision = "forbidden"
      justification = "Leave pushing to a person."
