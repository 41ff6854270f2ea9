category: shadowed
severity: note
summary: A denied path does not exist
help: |
  Nothing in the project has this path. That is fine for a file that is ignored by git or made
  later, and a hole if the name is misspelt. It is a warning if a path beside it differs only in letter case
  or a final `s`.
bad:
  .codex/config.toml: |
    default_permissions = "dev"

    [permissions.dev]
    extends = ":workspace"

    [permissions.dev.filesystem.":workspace_roots"]
    "secret" = "deny"
  secrets/key.txt: |
    example
good:
  .codex/config.toml: |
    default_permissions = "dev"

    [permissions.dev]
    extends = ":workspace"

    [permissions.dev.filesystem.":workspace_roots"]
    "secrets" = "deny"
  secrets/key.txt: |
    example
