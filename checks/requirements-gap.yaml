category: incomplete
severity: warning
summary: The requirements leave something open
help: |
  Requirements limit only what they name. Pinning approvals is worth nothing while the sandbox can
  be turned off, as there is then nothing to ask about; pinning the sandbox leaves each project to
  decide how commands may leave it. Other open dimensions are notes.
bad:
  /etc/codex/requirements.toml: |
    allowed_approval_policies = ["on-request"]
good:
  /etc/codex/requirements.toml: |
    allowed_approval_policies = ["on-request"]
    allowed_sandbox_modes = ["read-only", "workspace-write"]
