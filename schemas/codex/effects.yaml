# The settings that `--fix` may change, as dotted paths with all below them; `*` is any name. A
# change to another, such as `notify` or an MCP server, could do what the rule graph does not show.
config:
  # The rule graph holds their whole effect.
  - approval_policy
  - approvals_reviewer
  - default_permissions
  - features.network_proxy.domains
  - features.network_proxy.enabled
  - mcp_servers.*.disabled_tools
  - permissions.*.extends
  - permissions.*.filesystem
  - permissions.*.network.domains
  - permissions.*.network.enabled
  - permissions.*.workspace_roots
  - sandbox_mode
  - sandbox_workspace_write
  # They grant nothing.
  - check_for_update_on_startup
  - file_opener
  - hide_agent_reasoning
  - mcp_servers.*.startup_timeout_sec
  - mcp_servers.*.tool_timeout_sec
  - model
  - model_auto_compact_token_limit
  - model_context_window
  - model_reasoning_effort
  - model_reasoning_summary
  - model_verbosity
  - notice
  - permissions.*.description
  - personality
  - plan_mode_reasoning_effort
  - project_doc_max_bytes
  - review_model
  - service_tier
  - show_raw_agent_reasoning
  - suppress_unstable_features_warning
  - tool_output_token_limit
  - tui
requirements:
  # They only limit.
  - allow_managed_hooks_only
  - allowed_approval_policies
  - allowed_approvals_reviewers
  - allowed_sandbox_modes
  - allowed_web_search_modes
  - network_proxy.denied_domains
  - permissions.filesystem.deny_read
  - rules
