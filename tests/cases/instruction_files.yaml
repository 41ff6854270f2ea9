# Which instructions reach the model, what else does, and how complete they are.

- name: the cut names the first line lost and the ban lost with it
  files:
    .codex/config.toml: project_doc_max_bytes = 20
    AGENTS.md: "Amounts are cents.\n\nNames are short.\n\nNever rewrite the ledger.\n"
    api/AGENTS.md: Routes are plural.
  findings: [warning instructions-cut AGENTS.md:3]
  says: ["with the ban `Never rewrite the ledger`", api/AGENTS.md]

- name: files that each fit share one budget, and one cause is one finding
  files:
    .codex/config.toml: project_doc_max_bytes = 40
    AGENTS.md: "Amounts are kept in whole cents.\n"
    api/AGENTS.md: "Hi.\nRoutes are plural.\n"
    web/AGENTS.md: "Pages are static.\n"
  findings: [warning instructions-cut api/AGENTS.md:2]
  says: [this takes 33 bytes, web/AGENTS.md]

- name: siblings, the user's file and trailing blanks cost nothing
  files:
    .codex/config.toml: project_doc_max_bytes = 18
    ~/.codex/AGENTS.md: Answer in as few words as will do.
    api/AGENTS.md: "Routes are plural.\n\n"
    web/AGENTS.md: "Pages are static.\n"
    tools/skill/SKILL.md: ""
    tools/skill/AGENTS.md: No one starts Codex in the folder of a skill.
  findings: []

- name: a budget of nothing is said once
  files:
    .codex/config.toml: project_doc_max_bytes = 0
    api/AGENTS.md: Routes are plural.
    web/AGENTS.md: Pages are static.
  findings: [warning instructions-cut api/AGENTS.md:1]

- name: an untrusted project is said once
  options: [--trust, "no"]
  files:
    AGENTS.override.md: "@docs/a.md"
    AGENTS.md: Amounts are cents.
    api/AGENTS.md: Routes are plural.
  findings: [warning unread-file AGENTS.override.md:1]

- name: an override hides its neighbour, and hazards count there too
  files:
    AGENTS.override.md: This adds to AGENTS.md.
    AGENTS.md: "Amounts are cents.\n\nStart with `codex --yolo`.\n"
  findings: [warning unread-file AGENTS.md:1, warning unsafe-instruction AGENTS.md:3]

- name: an override that knows what it hides
  files:
    AGENTS.override.md: Read AGENTS.md first.
    AGENTS.md: Amounts are cents.
    api/AGENTS.override.md: This replaces `AGENTS.md` during the freeze.
    api/AGENTS.md: Routes are plural.
    web/AGENTS.override.md: "Pages are static.\nAnd small.\n"
    web/AGENTS.md: Pages are static.
  findings: []

- name: an empty file hides the next in a project, but not in the user's folder
  files:
    .codex/config.toml: project_doc_fallback_filenames = ["TEAM.md"]
    ~/.codex/AGENTS.override.md: ""
    ~/.codex/AGENTS.md: Be brief.
    AGENTS.md: ""
    TEAM.md: Amounts are cents.
    api/AGENTS.md: Routes are plural.
    api/TEAM.md: A fallback is meant to stand back.
  findings: [warning unread-file TEAM.md:1]

- name: a name in the wrong case
  files: {agents.md: Amounts are cents.}
  findings: [warning unread-file agents.md:1]
  says: [unlike macOS]

- name: macOS reads a name in the wrong case
  options: [--platform, macos]
  files: {agents.md: Amounts are cents.}
  findings: []

- name: wrong names and places
  files:
    AGENT.md: Amounts are cents.
    .codex/AGENTS.md: Names are short.
    api/AGENTS.MD: Routes are plural.
    web/AGENTS.md: {symlink: gone.md}
  findings: [warning unread-file .codex/AGENTS.md:1, warning unread-file AGENT.md:1,
             warning unread-file api/AGENTS.MD:1, warning unread-file web/AGENTS.md:1]

- name: instructions in the home folder
  files: {~/AGENTS.md: Be brief.}
  findings: [warning unread-file ~/AGENTS.md:1]

- name: instructions in the system folder
  files: {/etc/codex/AGENTS.md: Be brief.}
  findings: [warning unread-file /etc/codex/AGENTS.md:1]

- name: files for other agents, other readers and other places
  files:
    CLAUDE.md: "@docs/agents.md"
    docs/agents.md: How our agents work.
    api/AGENTS.md: Routes are plural.
    api/AGENT.md: For another agent.
    .codex/AGENTS.md: "# Personal defaults"
  findings: []

- name: a fallback with a folder
  files:
    .codex/config.toml: project_doc_fallback_filenames = ["CLAUDE.md", "docs/RULES.md"]
    docs/RULES.md: Amounts are cents.
  findings: [warning ignored-key .codex/config.toml:1]

- name: a fallback with a folder loses nothing if the file is not there
  files:
    .codex/config.toml: project_doc_fallback_filenames = ["docs/RULES.md"]
  findings: []
  says: ["note[ignored-key]"]

- name: UTF-16
  files: {AGENTS.md: "H\0i\0\n\0"}
  findings: [warning unread-file AGENTS.md:1]

- name: the text of a symlink, and a real one
  files:
    AGENTS.md: CLAUDE.md
    CLAUDE.md: Amounts are cents.
    api/AGENTS.md: {symlink: CLAUDE.md}
    api/CLAUDE.md: Routes are plural.
  findings: [warning unread-file AGENTS.md:1]

- name: imports are one finding
  files:
    AGENTS.md: "# Rules\n\n@docs/my_style.md\n\n- Scripts: @package.json\n"
    package.json: "{}"
  findings: [warning broken-reference AGENTS.md:3]
  says: [and 1 more]

- name: at signs that import nothing, or that come with an order to read
  files:
    AGENTS.md: |
      Ask @dev or @acme/platform about @types/node, @pytest.fixture and a@example.md.

      Read @docs/style.md first. Other agents take `@docs/style.md`.

      Consult these:

      - @docs/style.md
    dev: ""
    docs/style.md: Indent with tabs.
  findings: []

- name: linked files that do not exist
  files:
    AGENTS.md: "Hello.\n\nThe [rules](docs/rules.md#git) hold.\n"
    api/AGENTS.md: Read `docs/routes.md` first.
  findings: [warning broken-reference AGENTS.md:3, warning broken-reference api/AGENTS.md:1]

- name: linked files that exist or need not
  files:
    .gitignore: /notes/
    docs/house style.md: ""
    api/AGENTS.md: |
      See [style](../docs/house%20style.md), [again](/docs/house%20style.md),
      [the web](https://example.com/a.md) and [next door](../../other/AGENTS.md).
      Read `PLAN.md` if it exists. Read `notes/today.md`. Plans go in `plans/next.md`.
  findings: []

- name: effective lists what is skipped, and why
  arguments: [effective]
  files:
    AGENTS.override.md: Names are short.
    AGENTS.md: Amounts are cents.
    api/AGENTS.md: Routes are plural.
  says: ["`AGENTS.override.md` comes first", only when Codex starts in or below its folder]

- name: the user's root markers leave the outer file out
  arguments: [effective, -C, api]
  files:
    ~/.codex/config.toml: project_root_markers = []
    AGENTS.md: Amounts are cents.
    api/AGENTS.md: Routes are plural.
  says: [above the folder that `project_root_markers` makes the root]

- name: one note for a thin root file, and none for those below
  files:
    AGENTS.md: Keep functions small.
    api/AGENTS.md: Routes are plural.
  notes: [note incomplete-instructions AGENTS.md:1]
  says: [score 0.5 of 5, +0.5 assessment rubric, a way to verify the work]
  exit: 0

- name: a pointer file is followed, and exactly the threshold passes
  files:
    AGENTS.md: See [the guide](docs/guide.md).
    docs/guide.md: |
      Keep functions small.

      Never rename a column. Ask before adding one.

      The task is done when the changelog has an entry.
  notes: []

- name: effective shows the lines that earned each point
  arguments: [effective, --format, json]
  files:
    AGENTS.md: See [the guide](docs/guide.md).
    docs/guide.md: Keep functions small.
  says: ['"principle": "assessment rubric"', '"score": 0.5', '"file": "docs/guide.md"']

- name: a minimum score fails the run
  arguments: [--min-completeness, "1"]
  files: {AGENTS.md: Keep functions small.}
  findings: [warning incomplete-instructions AGENTS.md:1]
  exit: 1

- name: a minimum that is met
  arguments: [--min-completeness, "0.5"]
  files: {AGENTS.md: Keep functions small.}
  notes: []
  exit: 0

- name: a minimum out of range
  arguments: [--min-completeness, "6"]
  files: {AGENTS.md: Keep functions small.}
  exit: 2

- name: no score for another language
  files: {AGENTS.md: "Antes de terminar, ejecuta las pruebas en la máquina de los clientes."}
  never_says: [incomplete-instructions]

- name: a minimum that cannot be measured is not met
  arguments: [--min-completeness, "1"]
  files: {AGENTS.md: "Antes de terminar, ejecuta las pruebas en la máquina de los clientes."}
  findings: [warning incomplete-instructions AGENTS.md:1]

- name: hazards in a skill
  files:
    .agents/skills/notes/SKILL.md: "---\ndescription: Notes\n---\nBe brief.\U000E0068\U000E0069\n"
  findings: [warning hidden-instruction .agents/skills/notes/SKILL.md:4]
  says: [spell `hi`]

- name: dotfiles may keep a folder's own note beside the override
  files:
    dot_codex/AGENTS.md: This folder is applied with chezmoi.
    dot_codex/AGENTS.override.md: Answer briefly.
  findings: []
