category: shadowed
severity: warning
summary: A narrower grant reopens part of a denied path
help: |
  The longest entry that covers a path decides, so a write inside a denied folder opens that part
  again. Within one file this is taken as deliberate, and is a note. From another layer it undoes
  what someone else wrote, and under a `deny_read` of the requirements it is an error.

  A deny glob such as `records/**` beats every exact entry.
bad:
  ~/.codex/config.toml: |
    default_permissions = "dev"

    [permissions.dev]
    extends = ":workspace"

    [permissions.dev.filesystem.":workspace_roots"]
    "records" = "deny"
  .codex/config.toml: |
    [permissions.dev.filesystem.":workspace_roots"]
    "records/new" = "write"
good:
  ~/.codex/config.toml: |
    default_permissions = "dev"

    [permissions.dev]
    extends = ":workspace"

    [permissions.dev.filesystem.":workspace_roots"]
    "records/**" = "deny"
