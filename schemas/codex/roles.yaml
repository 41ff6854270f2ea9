# What an agent role's file can change. Beyond these it only picks model settings and instructions.

# Accepted and never applied: a sub-agent gets these from its parent.
inherited: [approval_policy, approvals_reviewer, apps, default_permissions, hooks, mcp_servers,
            permissions, plugins, sandbox_mode, sandbox_workspace_write, shell_environment_policy,
            web_search]
# A role can turn these features off. It can turn none on.
can_turn_off: [apps, memories, plugins, request_permissions_tool, shell_tool]
