- name: a project's exclude erases the user's
  files:
    ~/.codex/config.toml: shell_environment_policy.exclude = ["AWS_*", "*_TOKEN"]
    .codex/config.toml: shell_environment_policy.exclude = ["*token*"]
  findings: [warning deny-lost ~/.codex/config.toml:1]
  says: [AWS_SECRET_ACCESS_KEY]
  never_says: [GITHUB_TOKEN]

- name: filters displace the lower lists
  files:
    ~/.codex/config.toml: shell_environment_policy.include_only = ["PATH"]
    .codex/config.toml: shell_environment_policy.filters = { "CI_*" = "exclude" }
  findings: [warning deny-lost ~/.codex/config.toml:1]

- name: an erased exclude that nothing needs
  files:
    ~/.codex/config.toml: shell_environment_policy = { inherit = "core", exclude = ["AWS_*"] }
    .codex/config.toml: shell_environment_policy.exclude = []
  findings: []

- name: filters of two layers add up
  files:
    ~/.codex/config.toml: shell_environment_policy.filters = { "AWS_*" = "exclude" }
    .codex/config.toml: shell_environment_policy.filters = { "CI_*" = "exclude" }
  findings: []

- name: regular expressions match no variable
  files:
    .codex/config.toml: |
      [shell_environment_policy]
      exclude = ["^AWS_.*", "DB_[A-Z]*", "GH_?OKEN"]
  findings: [warning pattern-never-matches .codex/config.toml:2]
  says: [and 1 more]

- name: set beats exclude
  files:
    .codex/config.toml: |
      [shell_environment_policy]
      exclude = ["*_TOKEN"]
      set = { CI_TOKEN = "none" }
  findings: [warning setting-cancelled .codex/config.toml:2]

- name: a harmless variable is set again
  files:
    .codex/config.toml: |
      [shell_environment_policy]
      exclude = ["AWS_*"]
      set = { AWS_REGION = "eu-west-1", AWS_SECRET_ACCESS_KEY = "" }
  findings: []
  notes: [note setting-cancelled .codex/config.toml:2]

- name: include_only drops set values and PATH
  files:
    .codex/config.toml: |
      [shell_environment_policy]
      include_only = ["HOME"]
      set = { CI = "1" }
  findings: [warning setting-cancelled .codex/config.toml:2,
             warning setting-cancelled .codex/config.toml:3]

- name: include_only brings nothing back
  files:
    .codex/config.toml: |
      [shell_environment_policy]
      inherit = "core"
      include_only = ["PATH", "LC_*", "CI",
                      "JAVA_HOME"]
      set = { CI = "1" }
  findings: [warning setting-cancelled .codex/config.toml:4]

- name: set expands nothing
  files:
    .codex/config.toml: shell_environment_policy.set = { PATH = "/opt/bin:$PATH", PS1 = "$PWD " }
  findings: [warning unexpanded-variable .codex/config.toml:1]
  never_says: [and 1 more]

- name: effective shows the environment and the search in force
  files:
    .codex/config.toml: sandbox_mode = "danger-full-access"
  arguments: [effective]
  says: ['"live"', shell_environment_policy.ignore_default_excludes]

- name: cached search becomes live with no sandbox
  files:
    .codex/config.toml: |
      sandbox_mode = "danger-full-access"
      web_search = "cached"
  findings: [warning full-access .codex/config.toml:1, warning setting-cancelled .codex/config.toml:2]

- name: indexed search stays so with no sandbox
  files:
    .codex/config.toml: |
      sandbox_mode = "danger-full-access"
      web_search = "indexed"
  findings: [warning full-access .codex/config.toml:1]

- name: the older flag does not turn search off
  files:
    .codex/config.toml: features.web_search_request = false
  findings: [warning setting-cancelled .codex/config.toml:1]

- name: web_search wins over the older flag
  files:
    .codex/config.toml: |
      web_search = "live"
      features.web_search_cached = true
  findings: [warning setting-cancelled .codex/config.toml:2]

- name: secrets in config and rules
  files: &secrets
    .codex/config.toml: |
      [mcp_servers.a]
      command = "a"
      args = ["--password", "Zq81mVx9TzL4wBnK"]
      env = { DB_PASSWORD = "m4Tc7yHb2KvE9sUd", API_KEY = "your-key-here" }
    .codex/rules/a.rules: '# password = "h3Jd8sKw0PqA5zXc"'
  findings: [warning secret-in-file .codex/config.toml:3, warning secret-in-file .codex/rules/a.rules:1]
  never_says: &values [Zq81mVx9, m4Tc7yHb, h3Jd8sKw]

- {name: no secret in concise, files: *secrets, arguments: [--format, concise],
   says: [secret-in-file], never_says: *values}
- {name: no secret in json, files: *secrets, arguments: [--format, json],
   says: [secret-in-file], never_says: *values}
- {name: no secret in sarif, files: *secrets, arguments: [--format, sarif],
   says: [secret-in-file], never_says: *values}
- {name: no secret in github, files: *secrets, arguments: [--format, github],
   says: [secret-in-file], never_says: *values}
- {name: no secret in gitlab, files: *secrets, arguments: [--format, gitlab],
   says: [secret-in-file], never_says: *values}
- {name: no secret in effective, files: *secrets, arguments: [effective],
   says: [DB_PASSWORD], never_says: *values}

- name: model instructions start at the folder of the config
  files:
    .codex/config.toml: model_instructions_file = "prompt.md"
    prompt.md: Answer briefly.
  findings: [error invalid-value .codex/config.toml:1]
  run: {ls: unknown}

- name: empty model instructions
  files:
    .codex/config.toml: model_instructions_file = "../prompt.md"
    prompt.md: " "
  findings: [error invalid-value .codex/config.toml:1]

- name: model instructions above the project
  files:
    .codex/config.toml: model_instructions_file = "../../prompt.md"
  findings: [warning instructions-outside-project .codex/config.toml:1]

- name: a container socket counts on macOS
  files:
    .codex/config.toml: |
      sandbox_workspace_write.network_access = true
      [features.network_proxy]
      enabled = true
      unix_sockets = { "/var/run/docker.sock" = "allow", "/tmp/db.sock" = "allow" }
  findings: [warning broad-network .codex/config.toml:4]
  says: ["on macOS, through this socket", "on Linux, this opens no socket"]

- name: all sockets void a deny
  files:
    .codex/config.toml: |
      sandbox_workspace_write.network_access = true
      [features.network_proxy]
      enabled = true
      dangerously_allow_all_unix_sockets = true
      unix_sockets = { "/tmp/db.sock" = "deny" }
  findings: [warning deny-lost .codex/config.toml:5]

- name: a socket's path must be absolute
  files:
    .codex/config.toml: |
      sandbox_workspace_write.network_access = true
      features.network_proxy = { enabled = true, unix_sockets = { "~/db.sock" = "allow" } }
  findings: [error invalid-value .codex/config.toml:2]

- name: local binding with every host
  files:
    .codex/config.toml: |
      sandbox_workspace_write.network_access = true
      [features.network_proxy]
      enabled = true
      allow_local_binding = true
      domains = { "*" = "allow" }
  findings: [warning broad-network .codex/config.toml:4, warning broad-network .codex/config.toml:5]

- name: local binding with named hosts, on loopback
  files:
    .codex/config.toml: |
      sandbox_workspace_write.network_access = true
      [features.network_proxy]
      enabled = true
      allow_local_binding = true
      proxy_url = "http://127.0.0.1:3128"
      domains = { "example.com" = "allow" }
  findings: []

- name: a proxy that listens beyond loopback
  files:
    .codex/config.toml: |
      sandbox_workspace_write.network_access = true
      [features.network_proxy]
      enabled = true
      dangerously_allow_non_loopback_proxy = true
      proxy_url = "http://0.0.0.0:3128"
  findings: [warning broad-network .codex/config.toml:5]

- name: proxy_url is not an upstream proxy
  files:
    .codex/config.toml: |
      sandbox_workspace_write.network_access = true
      features.network_proxy = { enabled = true, proxy_url = "http://proxy.example.com:3128" }
  findings: [warning setting-cancelled .codex/config.toml:2]

- name: a proxy table without enabled
  files:
    .codex/config.toml: |
      [features.network_proxy]
      allow_local_binding = false
  findings: [warning setting-cancelled .codex/config.toml:1]

- name: the older Landlock sandbox
  files:
    .codex/config.toml: features.use_legacy_landlock = true
  findings: [warning sandbox-cannot-start .codex/config.toml:1]

- name: a prefix without a star
  files:
    .codex/config.toml: shell_environment_policy.exclude = ["AWS_"]
  findings: [warning pattern-never-matches .codex/config.toml:1]
  says: ["`AWS_*`"]

- name: a word without stars
  files:
    .codex/config.toml: shell_environment_policy.exclude = ["TOKEN"]
  findings: [warning pattern-never-matches .codex/config.toml:1]
  says: [GITHUB_TOKEN]

- name: whole names that are meant as such
  files:
    .codex/config.toml: |
      shell_environment_policy.exclude = ["TOKEN", "*_TOKEN", "DEBUG", "API_KEY", "_JAVA_OPTIONS"]
  findings: []

- name: an empty list of included names as the only filter
  files:
    .codex/config.toml: shell_environment_policy.include_only = []
  findings: [warning ignored-key .codex/config.toml:1]

- name: empty lists from a template
  files:
    .codex/config.toml: shell_environment_policy = { exclude = [], include_only = [] }
  findings: []
