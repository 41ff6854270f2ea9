category: over-permissive
severity: note
summary: An MCP server or a hook runs whatever was published last
help: |
  The agent starts MCP servers and hooks without a question and outside the sandbox. If `npx`, `uvx`,
  `docker run` or the like fetches it with no exact version, whoever publishes the next release
  runs code on every machine that opens the project.

  This is a warning where the config asks for `latest` by name, replaces a version that a lower
  layer pinned, or hands a download to a shell. It is reported once for a file, and once for a
  package that several agents fetch.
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
