category: invalid
severity: warning
summary: With this entry, no command or session starts
help: |
  Codex accepts the policy and then cannot build the sandbox on Linux: a write entry names a
  regular file, or a deny names a symlink or the start folder. A deny that covers `AGENTS.md`
  stops the session on any platform.
  `features.use_legacy_landlock` breaks every sandboxed command on Linux.

  A profile that extends nothing starts with no access at all, not even to the system's programs.
bad:
  .codex/config.toml: |
    default_permissions = "dev"

    [permissions.dev]
    extends = ":workspace"

    [permissions.dev.filesystem.":workspace_roots"]
    "notes/todo.txt" = "write"
  notes/todo.txt: |
    example
good:
  .codex/config.toml: |
    default_permissions = "dev"

    [permissions.dev]
    extends = ":workspace"

    [permissions.dev.filesystem.":workspace_roots"]
    "notes" = "write"
  notes/todo.txt: |
    example
