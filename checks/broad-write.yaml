category: over-permissive
severity: warning
summary: A write grant reaches files that control what runs outside the sandbox
help: |
  The grant covers shell start-up files, git hooks, system folders or any agent's policy.
  Whatever the agent writes there runs later with the user's full access, so the sandbox only
  delays it.

  `/` and `~` do this, and so does `writable_roots = ["."]`: a relative root starts at the config
  file, which makes `.codex/` itself writable.

  It is a note for a build tool's folder such as `~/.cargo`, and where an ordinary grant of the
  workspace covers editor tasks, hook managers or another agent's settings that the project has. So
  it is if the permission profile's `description` says that the place is writable.
bad:
  .codex/config.toml: |
    [sandbox_workspace_write]
    writable_roots = ["~"]
good:
  .codex/config.toml: |
    [sandbox_workspace_write]
    writable_roots = ["~/.cache/pip"]
