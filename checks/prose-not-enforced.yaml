category: incomplete
severity: note
summary: A ban or scope is stated only in prose
help: |
  An instruction file bans a command, path or host, or confines edits to some folders, and neither
  a rule nor the sandbox holds the agent to it. That is fine for a matter of taste. For the rest,
  `policylint enforce` prints the rules and permissions that would enforce it.

  There is one note for each file. A command that would fail in the sandbox anyway is left out.
bad:
  AGENTS.md: |
    Never run `make flash`.
good:
  AGENTS.md: |
    Never run `make flash`.
  .codex/rules/board.rules: |
    prefix_rule(pattern = ["make", "flash"], decision = "forbidden")
