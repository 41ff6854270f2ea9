category: shadowed
severity: error
summary: A written restriction is not in force
help: |
  A deny on a command, path, host or tool was written, and a request that it names goes through. The
  finding shows the request and the line responsible. Common causes:

  - one fault makes the agent drop the whole file, and Codex the rules of every `.rules` file;
  - `sandbox_mode` in a higher layer, or a fallback of the requirements, discards a whole
    permission profile;
  - a later entry with the same key replaces the deny;
  - domain lists are set and the network proxy is off;
  - the agent reads the entry otherwise than it was meant: an unknown special path, a relative
    `deny_read` item, a glob that matches only a folder, Claude Code's `Read(/home/...)`.

  It is a warning if the user's own config, which was not read, could cure it, and a note if the
  loss looks deliberate, or follows from an `invalid-rules` error.
bad:
  .codex/config.toml: |
    default_permissions = "dev"

    [permissions.dev]
    extends = ":workspace"
    filesystem = { ":cwd" = { "secrets" = "deny" } }
good:
  .codex/config.toml: |
    default_permissions = "dev"

    [permissions.dev]
    extends = ":workspace"
    filesystem = { ":workspace_roots" = { "secrets/**" = "deny" } }
