category: contradiction
severity: warning
summary: The policy keeps the agent from doing what it is told to
help: |
  An instruction file orders something that cannot be done, even if the user approves whatever is
  asked. A rule forbids the command; or it needs the network or a write to `.git`, and may not
  leave a sandbox that lacks them; or the path or host is closed. The agent will skip the step, or
  spend its turn looking for a way round.

  The user's own config is read only with `--home`. An allow rule there can let a command out of
  the sandbox, but cannot lift a `forbidden`.
bad:
  AGENTS.md: |
    Always run `git fetch origin` first.
  .codex/config.toml: |
    approval_policy = "never"
    sandbox_mode = "workspace-write"
good:
  AGENTS.md: |
    Always run `git fetch origin` first.
  .codex/config.toml: |
    approval_policy = "on-request"
    sandbox_mode = "workspace-write"
