category: invalid
severity: error
summary: Codex cannot load a .rules file, and so drops all of them
help: |
  A `.rules` file is a Starlark program in UTF-8. Codex refuses it for a syntax error, a
  byte-order mark, a tab outside a string or comment, an unknown name, a bad argument, or a `match`
  or `not_match` example that fails. One such file costs every `.rules` file of every layer: a
  session warns and goes on with only the rules of requirements.toml, and `codex exec` stops.

  A decision is `allow`, `prompt` or `forbidden`. Examples only test the pattern of their own rule,
  so `not_match` makes no exception. For that, add a stricter rule: the strictest match wins.
bad:
  .codex/rules/git.rules: |
    prefix_rule(pattern = ["git", "push"], decision = "deny")
good:
  .codex/rules/git.rules: |
    prefix_rule(pattern = ["git", "push"], decision = "forbidden")
