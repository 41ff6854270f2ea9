# Secrets do not leave.

- name: an open network and a readable key
  files:
    .codex/config.toml: &open sandbox_workspace_write.network_access = true
  findings: [warning secrets-can-leave .codex/config.toml:1]
  says: ["step 1: the agent reads `~/.ssh/id_ed25519`, which holds a private SSH key",
         "step 2: any command sends it to `example.com` (.codex/config.toml:1)"]

- name: an open network that a read-only sandbox does not use
  files:
    .codex/config.toml: sandbox_mode = "read-only"
    ~/.codex/config.toml: *open
  never_says: [secrets-can-leave]

- name: an open network and an inherited variable
  files:
    .codex/config.toml: |
      default_permissions = "dev"
      [permissions.dev]
      filesystem = { ":minimal" = "read", ":workspace_roots" = { "." = "write" } }
      network.enabled = true
  findings: [warning secrets-can-leave .codex/config.toml:4]
  says: ["step 1: a command shows `$GITHUB_TOKEN`"]

- name: a filter that misses passwords
  files:
    .codex/config.toml: |
      default_permissions = "dev"
      shell_environment_policy.ignore_default_excludes = false
      [permissions.dev]
      filesystem = { ":minimal" = "read", ":workspace_roots" = { "." = "write" } }
      network.enabled = true
  says: ["step 1: a command shows `$DB_PASSWORD`"]

- name: an open network with secrets out of reach is a note
  files:
    .codex/config.toml: &careful |
      default_permissions = "dev"
      shell_environment_policy.inherit = "core"
      [permissions.dev]
      filesystem = { ":minimal" = "read", ":workspace_roots" = { "." = "write" } }
      network.enabled = true
  findings: []
  notes: [note secrets-can-leave .codex/config.toml:5]

- name: unless the project holds one
  files:
    .codex/config.toml: *careful
    .env.production: "A=1\n"
  findings: [warning secrets-can-leave .codex/config.toml:5]
  says: ["step 1: the agent reads `.env.production`"]

- name: or an allowed command reads past the sandbox
  files:
    .codex/config.toml: *careful
    .codex/rules/a.rules: prefix_rule(["/bin/cat"], "allow")
  findings: [warning secrets-can-leave .codex/config.toml:5]
  says: ["step 1: `/bin/cat ../example.txt` runs outside", "step 2: in the same way it reads `~/.ssh",
         "step 3: any command sends it"]

- name: a project that opens what the user closed is one finding
  files:
    ~/.codex/config.toml: sandbox_workspace_write.network_access = false
    .codex/config.toml: *open
  findings: [warning project-loosens .codex/config.toml:1]
  says: ["step 2: any command sends it"]

- name: hosts on which anyone can listen
  files:
    .codex/config.toml: |
      sandbox_workspace_write.network_access = true
      features.network_proxy.enabled = true
      [features.network_proxy.domains]
      "**.workers.dev" = "allow"
      "pastebin.com" = "allow"
      "acme-*.vercel.app" = "allow"
      "*.github.io" = "allow"
      "*.amazonaws.com" = "allow"
  findings: [warning secrets-can-leave .codex/config.toml:4]
  says: [(and 4 more), example.workers.dev]

- name: the team's own names on such hosts
  files:
    .codex/config.toml: |
      sandbox_workspace_write.network_access = true
      features.network_proxy.enabled = true
      [features.network_proxy.domains]
      "acme.s3.amazonaws.com" = "allow"
      "*.acme.workers.dev" = "allow"
      "raw.githubusercontent.com" = "allow"
  findings: []
  notes: []

- name: a shared host that a deny takes back
  files:
    ~/.codex/config.toml: features.network_proxy.domains = { "**.ngrok.io" = "deny" }
    .codex/config.toml: |
      sandbox_workspace_write.network_access = true
      features.network_proxy.enabled = true
      features.network_proxy.domains = { "*.ngrok.io" = "allow", "example.com" = "allow" }
  never_says: [secrets-can-leave]

- name: GitHub is a note
  files:
    .codex/config.toml: |
      sandbox_workspace_write.network_access = true
      features.network_proxy = { enabled = true, domains = { "github.com" = "allow" } }
  findings: []
  notes: [note secrets-can-leave .codex/config.toml:2]

- name: a wildcard for every host is one finding
  files:
    .codex/config.toml: |
      sandbox_workspace_write.network_access = true
      features.network_proxy = { enabled = true, domains = { "*" = "allow" } }
  findings: [warning broad-network .codex/config.toml:2]
  says: ["step 2: any command sends it"]

- name: commands that look up names or send
  files:
    ~/.codex/rules/default.rules: |
      prefix_rule(["/usr/bin/dig"], "allow")
      prefix_rule(["/usr/bin/nslookup"], "allow")
      prefix_rule(["/usr/bin/curl", "-s"], "allow")
  findings: [warning secrets-can-leave ~/.codex/rules/default.rules:1]
  says: [(and 2 more), inside a name that is looked up]

- name: a command that publishes any file
  files:
    ~/.codex/rules/default.rules: |
      prefix_rule(["gh", "gist", "create"], "allow")
      host_executable("gh", ["/usr/bin/gh"])
  findings: [warning secrets-can-leave ~/.codex/rules/default.rules:1]
  says: [publish any file, gh gist create ../example.txt]

- name: a denied path does not bind a command that publishes
  files:
    .claude/settings.json: '{"permissions": {"allow": ["Bash(gh gist:*)"], "deny": ["Read(~/.ssh/**)"]}}'
  findings: [warning secrets-can-leave .claude/settings.json:1]

- name: commands beside one that publishes
  files:
    .codex/rules/a.rules: |
      prefix_rule(["gh", "gist", ["list", "view"]], "allow")
      prefix_rule(["gh", "gist", "create", "--help"], "allow")
      prefix_rule(["gh", "gist", "new"], "prompt")
    .claude/settings.json: '{"permissions": {"allow": ["Bash(gh gist create notes.md)"]}}'
  never_says: [secrets-can-leave]

- name: a look-up that asks first
  files:
    .codex/rules/a.rules: prefix_rule(["dig"], "prompt")
  never_says: [secrets-can-leave]

- name: a pre-approved tool that sends
  files:
    .codex/config.toml: |
      [mcp_servers.chat]
      url = "https://chat.example.com/mcp"
      tools.sendMessage.approval_mode = "approve"
      [mcp_servers.web]
      command = "web-mcp"
      tools.fetch.approval_mode = "approve"
  findings: [warning secrets-can-leave .codex/config.toml:3]
  says: [(and 1 more), "step 2: the agent passes it to `chat/sendMessage`"]

- name: pre-approved tools that read
  files:
    .codex/config.toml: |
      [mcp_servers.wiki]
      url = "https://wiki.example.com/mcp"
      tools.fetch.approval_mode = "approve"
      tools.get_post.approval_mode = "approve"
      tools.send_message.approval_mode = "prompt"
  findings: []
  notes: []

- name: a pre-approved server is one finding
  files:
    .codex/config.toml: |
      [mcp_servers.slack]
      url = "https://slack.example.com/mcp"
      default_tools_approval_mode = "approve"
  findings: [warning broad-tool-grant .codex/config.toml:3]
  notes: []
  says: ["step 2: the agent passes it to a tool of `slack`"]

- name: live web search is a note
  files:
    .codex/config.toml: web_search = "live"
  findings: []
  notes: [note secrets-can-leave .codex/config.toml:1]

- name: live web search of a few sites
  files:
    .codex/config.toml: |
      web_search = "live"
      tools.web_search.allowed_domains = ["docs.example.com"]
  findings: []
  notes: []

- name: with no sandbox that is the finding
  files:
    .codex/config.toml: sandbox_mode = "danger-full-access"
    .codex/rules/a.rules: prefix_rule(["/usr/bin/curl"], "allow")
  findings: [warning full-access .codex/config.toml:1]
  never_says: [secrets-can-leave]

- name: a wildcard in a host without a dot is on no shared platform
  files:
    .codex/config.toml: |
      sandbox_mode = "workspace-write"
      sandbox_workspace_write.network_access = true
      [features.network_proxy]
      enabled = true
      domains = {"build*" = "allow"}
  never_says: ["policylint:", "warning[secrets-can-leave]"]
  says: [policy file]
