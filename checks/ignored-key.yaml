category: invalid
severity: warning
summary: The agent reads a key and does not apply it
help: |
  The key is spelt correctly and has no effect here. A project's config.toml cannot choose the model
  provider, `notify`, telemetry or a profile. `[profiles.NAME]` tables are never applied, as profiles
  are now files of their own. `tools.web_search = false` leaves web search on.
bad:
  .codex/config.toml: |
    [tools]
    web_search = false
good:
  .codex/config.toml: |
    web_search = "disabled"
