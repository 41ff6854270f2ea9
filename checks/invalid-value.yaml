category: invalid
severity: error
summary: The agent refuses a value
help: |
  The value has the wrong type, is not one of the allowed words, is out of range or has been
  retired; or a table lacks a key that it needs, or holds two that exclude each other. The agent
  does not start.

  Codex checks most values only after it has merged its layers. So this is a warning when a higher
  layer overrides the value, or when the user's layer was not read and could supply what is missing.
  If your team runs an older Codex, say so with `--codex-version`.

  It is also a warning when Codex starts and an MCP server does not work: its name has a blank, its
  `command` holds arguments, or a value stands where the name of a variable belongs.
bad:
  .codex/config.toml: |
    sandbox_mode = "readonly"
good:
  .codex/config.toml: |
    sandbox_mode = "read-only"
