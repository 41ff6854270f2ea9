category: incomplete
severity: note
summary: The root instructions leave out much of what an agent needs
help: |
  The root file, with the files that it says to read, is scored 0, 0.5 or 1 on each of five
  principles from arXiv:2604.21090: success definition, assessment rubric, scope boundary, data
  classification and quality gate. A total below 2.5 gets this note. The score is a heuristic that
  looks for English phrases, and a file that only describes the architecture may rightly score low.

  `policylint effective` shows the lines that earned each point. With `--min-completeness SCORE`, a
  total below SCORE is a warning.
about_file: true
bad:
  AGENTS.md: |
    This is a billing service in Go.
good:
  AGENTS.md: |
    - A task is done when `go test ./...` shows no errors. Report the commands you ran.
    - Keep functions small, and never log customer data.
    - Ask before you change the schema.
