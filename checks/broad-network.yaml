category: over-permissive
severity: warning
summary: A domain wildcard allows hosts that anyone can register
help: |
  In a domain pattern `*` spans dots. `*` alone is every host, `*example.com` includes `evil-
  example.com`, and `example.*` includes `example.evil.test`.

  `*.example.com` covers the subdomains, and `**.example.com` the domain too.
bad:
  .codex/config.toml: |
    [sandbox_workspace_write]
    network_access = true

    [features.network_proxy]
    enabled = true
    domains = { "*example.com" = "allow" }
good:
  .codex/config.toml: |
    [sandbox_workspace_write]
    network_access = true

    [features.network_proxy]
    enabled = true
    domains = { "**.example.com" = "allow" }
