category: incomplete
severity: note
summary: An instruction file is in a language that policylint cannot read
help: |
  Directives and completeness are read with an English vocabulary. In a file that is mostly in
  another language they are not read at all, since a guess could turn a ban into an order. The
  agent reads the file as usual, and the checks that need no vocabulary still apply.
once_per_project: true
about_file: true
bad:
  AGENTS.md: |
    Antes de terminar, ejecuta las pruebas y nunca uses `sudo` en la máquina de los clientes.
good:
  AGENTS.md: |
    Run the tests before you finish.
