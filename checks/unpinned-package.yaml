category: over-permissive
severity: note
summary: An MCP server runs whatever was published last
help: |
  Codex starts a local MCP server without a question and outside the sandbox. If `npx`, `uvx`,
  `docker run` or the like fetches it with no exact version, whoever publishes the next release
  runs code on every machine that opens the project.

  This is a warning where the config asks for `latest` by name, or replaces a version that a lower
  layer pinned. It is reported once for a file.
bad:
  .codex/config.toml: |
    [mcp_servers.wiki]
    command = "npx"
    args = ["-y", "@example/wiki-mcp@latest"]
good:
  .codex/config.toml: |
    [mcp_servers.wiki]
    command = "npx"
    args = ["-y", "@example/wiki-mcp@2.0.1"]
