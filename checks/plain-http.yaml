category: over-permissive
severity: warning
summary: A model provider or MCP server is reached unencrypted
help: |
  Codex accepts an `http://` address without a word. Prompts, code and credentials then cross the
  network in the clear, and a forged answer steers the agent.

  A host on a private network is a note, and this machine is not reported.
bad:
  .codex/config.toml: |
    [mcp_servers.wiki]
    url = "http://wiki.example.com/mcp"
good:
  .codex/config.toml: |
    [mcp_servers.wiki]
    url = "https://wiki.example.com/mcp"
