# Exit codes, usage and the subcommands.

- name: a warning fails by default
  files: &warned
    .codex/rules/a.rules: prefix_rule(["git push"], "forbidden")
  exit: 1
  never_says: ["\e["]

- {name: fail-on error lets it pass, files: *warned, options: [--fail-on, error], exit: 0}
- {name: colour on request, files: *warned, options: [--color, always], says: ["\e["]}
- {name: an empty project passes, files: {}, exit: 0}
- {name: a missing path, arguments: [nowhere], exit: 2, says: ["nowhere: no such file"]}
- {name: an unknown option, arguments: [--frobnicate], exit: 2}
- {name: an unknown format, arguments: [--format, xml], exit: 2}
- {name: an unknown agent, arguments: [--agent, eliza], exit: 2}
- {name: a missing home, arguments: [--home, nowhere], exit: 2}
- {name: a query without a target, arguments: [query, run], exit: 2}
- {name: a URL for a host, arguments: [query, connect, "https://example.com/"], exit: 2}
- {name: version, arguments: [--version], exit: 0, says: [Codex 0.]}
- {name: explain, arguments: [explain, deny-bypassed], exit: 0, says: [host_executable]}
- {name: explain a slip, arguments: [explain, deny-bypased], exit: 2, says: ["`deny-bypassed`"]}

- name: a query names the line that decides
  files:
    .codex/rules/a.rules: |
      # Releases are cut by CI.
      prefix_rule(["npm", "publish"], "forbidden")
  arguments: [query, run, ls && npm publish]
  exit: 0
  says: [refused, .codex/rules/a.rules:2]

- name: effective shows what loads and what overrides what
  files:
    ~/.codex/config.toml: sandbox_mode = "read-only"
    .codex/config.toml: |
      model = "example"
      sandbox_mode = "workspace-write"
    .codex/team.rules: prefix_rule(["helm"], "forbidden")
  arguments: [effective]
  exit: 0
  says: [.codex/config.toml:2, home/.codex/config.toml:1, .codex/team.rules, any other command]
