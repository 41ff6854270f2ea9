# How `network_rule` meets the requirements' domain lists.

- name: allow rules add to the requirements
  files:
    /etc/codex/requirements.toml: &managed |
      [network_proxy]
      enabled = true
      allowed_domains = ["A.test", "b.test:443", "*.c.test"]
      denied_domains = ["d.test"]
    .codex/rules/a.rules: |
      network_rule("a.test", "https", "allow")
      network_rule("d.test", "https", "allow")
      network_rule("d.test", "https", "deny")
      network_rule("e.test", "https", "allow")
  connect: {a.test: allowed, d.test: refused, e.test: allowed}

- name: an allow on a managed deny voids the other allows and no deny
  files:
    /etc/codex/requirements.toml: *managed
    .codex/rules/a.rules: |
      network_rule("d.test", "https", "allow")
      network_rule("e.test", "https", "allow")
      network_rule("x.c.test", "https", "deny")
  connect: {d.test: refused, e.test: asks, x.c.test: refused}

- name: so does an allow that respells a managed allow
  files:
    /etc/codex/requirements.toml: *managed
    .codex/rules/a.rules: |
      network_rule("b.test", "https", "allow")
      network_rule("e.test", "https", "allow")
  connect: {b.test: allowed, e.test: asks}

- name: an allow outside a closed list does not erase a deny
  files:
    /etc/codex/requirements.toml: |
      [network_proxy]
      managed_allowed_domains_only = true
      allowed_domains = ["*.c.test"]
    .codex/config.toml: |
      sandbox_workspace_write.network_access = true
      features.network_proxy = {enabled = true, domains = {"x.c.test" = "deny"}}
    .codex/rules/a.rules: network_rule("x.c.test", "https", "allow")
  connect: {x.c.test: refused, y.c.test: allowed}
