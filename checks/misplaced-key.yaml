category: invalid
severity: warning
summary: A real key stands in the wrong table or file
help: |
  In TOML a table lasts until the next header, so a top-level key that is added at the end of a file
  joins the last table and sets nothing. The same goes for keys inside an invented table such as
  `[codex]`, for config.toml's keys in requirements.toml, and for the reverse. In JSON it is mostly
  a key outside its object, such as Claude Code's `deny` outside `permissions`.

  This is an error where the table that receives the key makes the agent refuse to start. It is a
  note where a key of Codex's only restates a default that is no restriction.
bad:
  .codex/config.toml: |
    [tui]
    animations = false

    sandbox_mode = "read-only"
good:
  .codex/config.toml: |
    sandbox_mode = "read-only"

    [tui]
    animations = false
