category: over-permissive
severity: warning
summary: A write grant reaches files that control what runs outside the sandbox
help: |
  The grant covers shell start-up files, git hooks, system folders or the agent's own policy.
  Whatever the agent writes there runs later with the user's full access, so the sandbox only
  delays it.

  `/` and `~` do this, and so does `writable_roots = ["."]`: a relative root starts at the config
  file, which makes `.codex/` itself writable.
bad:
  .codex/config.toml: |
    [sandbox_workspace_write]
    writable_roots = ["~"]
good:
  .codex/config.toml: |
    [sandbox_workspace_write]
    writable_roots = ["~/.cache/pip"]
