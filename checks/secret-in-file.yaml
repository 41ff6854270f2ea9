category: over-permissive
severity: warning
summary: A credential is written into a policy file
help: |
  Config, hooks, rules and requirements get committed and shared, and the agent's own commands can
  read them. Revoke the credential, and name a variable in its place: `env_vars`,
  `bearer_token_env_var` or `env_http_headers` for an MCP server, `env_key` for a provider.

  Only a known kind of token, or a likely value under a name such as `password`, is reported.
  No output shows the value.
bad:
  .codex/config.toml: |
    [mcp_servers.orders]
    command = "orders-mcp"
    env = { DB_PASSWORD = "q7Rk2mVx9TzL4wBn" }
good:
  .codex/config.toml: |
    [mcp_servers.orders]
    command = "orders-mcp"
    env_vars = ["DB_PASSWORD"]
