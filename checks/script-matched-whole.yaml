category: shadowed
severity: warning
summary: A rule on a shell script matches only that exact text
help: |
  In `["bash", "-lc", "CI=1 npm test"]` the script is one word, compared whole. It is no prefix:
  one more argument, another space or another shell misses the rule. Codex saves such rules when
  "always allow" is chosen for text that it cannot split; they seldom match again. Those are a
  note.

  Write the rule for the command inside the script, or put the script in a file.
bad:
  .codex/rules/team.rules: |
    prefix_rule(pattern = ["bash", "-lc", "CI=1 npm publish"], decision = "forbidden")
good:
  .codex/rules/team.rules: |
    prefix_rule(pattern = ["npm", "publish"], decision = "forbidden")
