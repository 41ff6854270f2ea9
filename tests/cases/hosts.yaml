# Decisions and findings about the network.

- name: the network is off by default
  files: {}
  connect: {example.com: refused}

- name: host patterns behind the proxy
  files:
    .codex/config.toml: |
      sandbox_workspace_write.network_access = true
      [features.network_proxy]
      enabled = true
      [features.network_proxy.domains]
      "A.test:443" = "allow"
      "*.b.test" = "allow"
      "**.c.test" = "allow"
      "ads.c.test" = "deny"
      "localhost" = "allow"
      "10.*" = "allow"
  connect: {"a.test:80": allowed, x.a.test: refused, b.test: refused, x.y.b.test: allowed,
            c.test.: allowed, ads.c.test: refused, localhost: allowed, 10.0.0.1: refused}

- name: a list without the proxy may be cured by the user
  files: &no_proxy
    .codex/config.toml: |
      sandbox_workspace_write.network_access = true
      features.network_proxy.domains."example.com" = "allow"
  connect: {example.org: allowed}
  findings: [warning deny-lost .codex/config.toml:2]

- name: a project turns the user's proxy off
  files:
    ~/.codex/config.toml: &proxied |
      sandbox_workspace_write.network_access = true
      [features.network_proxy]
      enabled = true
      domains = { "**.a.test" = "allow", "admin.a.test" = "deny" }
    .codex/config.toml: features.network_proxy = false
  says: ["error[deny-lost]", "only the network proxy"]

- name: a higher allow erases a deny of the same host
  files:
    ~/.codex/config.toml: *proxied
    .codex/config.toml: features.network_proxy.domains."Admin.a.test:443" = "allow"
  connect: {admin.a.test: allowed}
  findings: [error deny-lost ~/.codex/config.toml:4]

- name: so does a network rule
  files:
    ~/.codex/config.toml: *proxied
    .codex/rules/a.rules: network_rule("admin.a.test", "https", "allow")
  findings: [error deny-lost ~/.codex/config.toml:4]

- name: a network rule that prompts does nothing
  files:
    ~/.codex/config.toml: *proxied
    .codex/rules/a.rules: network_rule("api.a.test", "https", "prompt")
  findings: [error deny-lost .codex/rules/a.rules:1]

- name: no allow reopens a deny
  files:
    ~/.codex/config.toml: *proxied
    .codex/config.toml: |
      [features.network_proxy.domains]
      "**.b.test" = "deny"
      "docs.b.test" = "allow"
  findings: [warning grant-never-applies .codex/config.toml:3]

- name: allowed hosts with the network off
  files:
    .codex/config.toml: |
      features.network_proxy = { enabled = true, domains = { "a.test" = "allow", "b.test" = "deny" } }
  findings: [warning grant-never-applies .codex/config.toml:1]

- name: patterns that match too much or nothing
  files:
    ~/.codex/config.toml: *proxied
    .codex/config.toml: |
      [features.network_proxy.domains]
      "*b.test" = "allow"
      ".c.test" = "deny"
      "api*.d.test" = "allow"
  findings:
    - warning broad-network .codex/config.toml:2
    - warning pattern-never-matches .codex/config.toml:3

- name: a URL stops Codex once the proxy starts
  files:
    ~/.codex/config.toml: *proxied
    .codex/config.toml: features.network_proxy.domains."https://b.test/" = "allow"
  findings: [error invalid-value .codex/config.toml:1]
  says: ["write `b.test`"]

- name: managed lists ask about other hosts
  files:
    /etc/codex/requirements.toml: |
      [network_proxy]
      enabled = true
      allowed_domains = ["**.a.test"]
      review_domains = ["up*.a.test"]
  connect: {a.test: allowed, upload.a.test: asks, b.test: asks}

- name: managed-only admits nothing else and blocks what is up for review
  files:
    /etc/codex/requirements.toml: |
      allowed_approval_policies = ["on-request"]
      allowed_sandbox_modes = ["read-only", "workspace-write"]
      [network_proxy]
      enabled = true
      managed_allowed_domains_only = true
      allowed_domains = ["**.a.test"]
      review_domains = ["up*"]
    .codex/rules/a.rules: network_rule("b.test", "https", "allow")
  connect: {x.a.test: allowed, upload.a.test: refused, upload.b.test: refused, b.test: refused}
  findings: [warning grant-never-applies .codex/rules/a.rules:1]

- name: a port is no limit
  files:
    ~/.codex/config.toml: *proxied
    .codex/config.toml: features.network_proxy.domains."db.b.test:5432" = "allow"
  findings: [warning broad-network .codex/config.toml:1]

- name: beside a global allow a deny leaves the rest of its domain open
  files:
    .codex/config.toml: |
      sandbox_workspace_write.network_access = true
      [features.network_proxy]
      enabled = true
      domains."*" = "allow"
      domains."*.a.test" = "deny"
      domains."**.b.test" = "deny"
  findings:
    - warning broad-network .codex/config.toml:4
    - error deny-lost .codex/config.toml:5

- name: a list of denies alone blocks everything
  files:
    .codex/config.toml: |
      sandbox_workspace_write.network_access = true
      features.network_proxy = { enabled = true, domains = { "a.test" = "deny" } }
  findings: [warning grant-never-applies .codex/config.toml:1]

- name: the requirements' proxy opens hosts with the network off
  files:
    /etc/codex/requirements.toml: |
      allowed_approval_policies = ["on-request"]
      allowed_sandbox_modes = ["read-only", "workspace-write"]
      network_proxy = { enabled = true, managed_allowed_domains_only = true, allowed_domains = ["a.test"] }
    .codex/config.toml: sandbox_workspace_write.network_access = false
  findings: [error deny-lost .codex/config.toml:1]

- name: a deny on subdomains leaves the domain to a wider allow
  files:
    ~/.codex/config.toml: *proxied
    .codex/config.toml: features.network_proxy.domains."*.prod.a.test" = "deny"
  findings: [error deny-lost .codex/config.toml:1]

- name: a wildcard after digits is no address range
  files:
    ~/.codex/config.toml: *proxied
    .codex/config.toml: features.network_proxy.domains."10.*" = "allow"
  findings: [warning broad-network .codex/config.toml:1]
