category: over-permissive
severity: error
summary: The sandbox is off
help: |
  With `danger-full-access` every command runs with the user's files, credentials and network.
  `on-request` does not help, as it asks only about leaving a sandbox: just prompt rules and a
  forced `rm` still ask. Under `never` nothing does, and that is an error, except in a profile
  file that has to be asked for by name.

  In a project's config it applies to everyone who trusts the project, whatever their own settings
  say. The other grants of the file add nothing to it, and are notes.

  Bans that another spelling then gets past are related places, and can make it an error. If you
  accept full access with an exception, `deny-bypassed` reports them.
bad:
  .codex/config.toml: |
    approval_policy = "never"
    sandbox_mode = "danger-full-access"
good:
  .codex/config.toml: |
    approval_policy = "on-request"
    sandbox_mode = "workspace-write"
