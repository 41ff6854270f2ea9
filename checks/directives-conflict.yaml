category: contradiction
severity: warning
summary: Instructions that cannot all be obeyed
help: |
  The agent is ordered to do something that other sentences rule out, in the same file or in one
  that is loaded with it. The finding shows a smallest set of such sentences: drop any one, and the
  rest can be obeyed. "Only `pnpm`" rules out the other package managers, and "only edit `src/`"
  the other paths.

  If one is meant as an exception, say so: "except `docker ps`", or "this file overrides the root
  AGENTS.md".
bad:
  AGENTS.md: |
    Use only `pnpm`.

    Before you finish, run `npm test`.
good:
  AGENTS.md: |
    Use only `pnpm`.

    Before you finish, run `pnpm test`.
