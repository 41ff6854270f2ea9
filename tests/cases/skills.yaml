# Skills: which load, and which of their limits Codex ignores.

- name: front matter that Codex forgives
  files:
    .agents/skills/a/SKILL.md: |
      ---
      description: Use when: you deploy
      ---
      Steps.
    .agents/skills/b/SKILL.md: |
      ---
      description: [beta] Deploys
      ---
      Steps.
    .agents/skills/c/SKILL.md: |
      ---
      description: Deploys.
      argument-hint: [from] [to]
      ---
      Steps.
    .agents/skills/d/SKILL.md: |
      ---
      description: `deploy` it
      ---
      Steps.
    .agents/skills/e/SKILL.md: |
      ---
      name: Any Style
      description: 12
      ---
      Steps.
  findings: []

- name: a byte-order mark
  files:
    .agents/skills/a/SKILL.md: "\uFEFF---\ndescription: Deploys.\n---\nSteps.\n"
  findings: ['error syntax-error .agents/skills/a/SKILL.md:1']

- name: skills without front matter are one finding
  files:
    .agents/skills/a/SKILL.md: |
      # Deploy
    .agents/skills/b/SKILL.md: '


      ---

      description: Deploys.

      ---

      Steps.

      '
  findings: ['error syntax-error .agents/skills/a/SKILL.md:1']

- name: no description
  files:
    .agents/skills/a/SKILL.md: |
      ---
      name: a
      ---
      Steps.
  findings: ['error invalid-value .agents/skills/a/SKILL.md:1']
  run:
    ls: runs-sandboxed

- name: a list as description
  files:
    .agents/skills/a/SKILL.md: |
      ---
      description: [a, b]
      ---
      Steps.
  findings: ['error invalid-value .agents/skills/a/SKILL.md:2']

- name: quotes within quotes
  files:
    .agents/skills/a/SKILL.md: |
      ---
      description: "Say "go" to deploy"
      ---
      Steps.
  findings: ['error syntax-error .agents/skills/a/SKILL.md:2']

- name: a second line without an indent
  files:
    .agents/skills/a/SKILL.md: |
      ---
      description: Deploys
      to staging
      ---
      Steps.
  findings: ['error syntax-error .agents/skills/a/SKILL.md:3']

- name: a long name
  files:
    .agents/skills/a/SKILL.md: |
      ---
      name: nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn
      description: Deploys.
      ---
      Steps.
  findings: ['error invalid-value .agents/skills/a/SKILL.md:2']

- name: skills load in a project that is not trusted
  files:
    .codex/skills/a/SKILL.md: |
      # Deploy
  findings: ['error syntax-error .codex/skills/a/SKILL.md:1']
  options: [--trust, 'no']

- name: a subfolder's skills
  files:
    web/.agents/skills/a/SKILL.md: |
      # Deploy
  findings: ['error syntax-error web/.agents/skills/a/SKILL.md:1']

- name: another agent's skills
  files:
    .claude/skills/a/SKILL.md: |
      # Deploy
  findings: []

- name: a file name in lower case
  files:
    .agents/skills/a/skill.md: |
      ---
      description: Deploys.
      ---
      Steps.
  findings: ['warning unread-file .agents/skills/a/skill.md:1']

- name: a symlinked file, and a symlinked folder
  files:
    kit/b/SKILL.md: |
      ---
      description: Deploys.
      ---
      Steps.
    .agents/skills/a/SKILL.md:
      symlink: ../../../kit/b/SKILL.md
    .agents/skills/b:
      symlink: ../../kit/b
  findings: ['warning unread-file .agents/skills/a/SKILL.md:1']

- name: a loop of links
  files:
    .agents/skills/a/SKILL.md: |
      ---
      description: Deploys.
      ---
      Steps.
    .agents/skills/a/all:
      symlink: ..
  findings: []

- name: six folders deep, and seven
  files:
    .agents/skills/1/2/3/4/5/6/SKILL.md: |
      ---
      description: Deploys.
      ---
      Steps.
    .agents/skills/a/2/3/4/5/6/7/SKILL.md: |
      ---
      description: Deploys.
      ---
      Steps.
  findings: ['warning unread-file .agents/skills/a/2/3/4/5/6/7/SKILL.md:1']

- name: a hidden folder is a note
  files:
    .agents/skills/.old/SKILL.md: |
      ---
      description: Deploys.
      ---
      Steps.
  findings: []
  notes: ['note unread-file .agents/skills/.old/SKILL.md:1']

- name: allowed-tools as a limit
  files:
    .agents/skills/a/SKILL.md: |
      ---
      description: Deploys.
      allowed-tools: Read, Grep
      ---
      Steps.
  findings: ['warning ignored-key .agents/skills/a/SKILL.md:3']

- name: allowed-tools as a grant
  files:
    .agents/skills/a/SKILL.md: |
      ---
      description: Deploys.
      allowed-tools: Bash(make:*)
      ---
      Steps.
  findings: []
  notes: ['note ignored-key .agents/skills/a/SKILL.md:3']

- name: disable-model-invocation alone
  files:
    .agents/skills/a/SKILL.md: |
      ---
      description: Deploys.
      disable-model-invocation: true
      ---
      Steps.
  findings: ['warning ignored-key .agents/skills/a/SKILL.md:3']

- name: disable-model-invocation with the switch that works
  files:
    .agents/skills/a/SKILL.md: |
      ---
      description: Deploys.
      disable-model-invocation: true
      ---
      Steps.
    .agents/skills/a/agents/openai.yaml: |
      policy: {allow_implicit_invocation: false}
  findings: []
  notes: []

- name: no is not false
  files:
    .agents/skills/a/SKILL.md: |
      ---
      description: Deploys.
      ---
      Steps.
    .agents/skills/a/agents/openai.yaml: |
      policy:
        allow_implicit_invocation: no
  findings: ['error invalid-value .agents/skills/a/agents/openai.yaml:2']

- name: the switch outside policy
  files:
    .agents/skills/a/SKILL.md: |
      ---
      description: Deploys.
      ---
      Steps.
    .agents/skills/a/agents/openai.yaml: |
      allow_implicit_invocation: false
  findings: ['warning misplaced-key .agents/skills/a/agents/openai.yaml:1']

- name: openai.yml
  files:
    .agents/skills/a/SKILL.md: |
      ---
      description: Deploys.
      ---
      Steps.
    .agents/skills/a/agents/openai.yml: |
      policy: {allow_implicit_invocation: false}
  findings: ['warning unread-file .agents/skills/a/agents/openai.yml:1']

- name: a project cannot turn a skill off
  files:
    .agents/skills/a/SKILL.md: |
      ---
      description: Deploys.
      ---
      Steps.
    .codex/config.toml: |
      [[skills.config]]
      name = "a"
      enabled = false
  findings: ['warning ignored-key .codex/config.toml:3']

- name: the user can
  files:
    .agents/skills/a/SKILL.md: |
      ---
      description: Deploys.
      ---
      Steps.
    ~/.codex/config.toml: |
      [[skills.config]]
      name = "a"
      enabled = false
  arguments: [effective]
  says: [the user turned it off]
