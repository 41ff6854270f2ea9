category: invalid
severity: warning
summary: An order names a script or task that does not exist
help: |
  An instruction file tells the agent to run a script that is not in the project, or a task that
  `package.json` or the `Makefile` does not define. The step fails in every session, and the agent
  guesses at another. The script is looked for beside the file and in each folder above it.

  A manifest that is empty or malformed, or that may get tasks from elsewhere, is not judged.
bad:
  AGENTS.md: |
    Always run `make check` before you finish.
  Makefile: |
    test: ; true
good:
  AGENTS.md: |
    Always run `make test` before you finish.
  Makefile: |
    test: ; true
