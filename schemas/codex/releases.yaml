# What changed between releases of Codex. Each change was absent in one release that was tried and
# present in the next; of those in between nothing is known. keys.yaml names a change in `since`,
# `value_since` and `until`.
granular-approvals: {absent: 0.100.0, present: 0.130.0}
permission-profiles: {absent: 0.100.0, present: 0.130.0}
# NAME.config.toml took the place of `[profiles.NAME]`, and `profile = "NAME"` became fatal.
profile-files: {absent: 0.130.0, present: 0.145.0}
indexed-search: {absent: 0.130.0, present: 0.145.0}
allowed-permission-profiles: {absent: 0.130.0, present: 0.145.0}
untrusted-refused: {absent: 0.145.0, present: 0.160.0}
unknown-key-warning: {absent: 0.145.0, present: 0.160.0}
environment-filters: {absent: 0.145.0, present: 0.160.0}
# In requirements, `[permissions.network]` became a name for `[network_proxy]`.
permissions-network: {absent: 0.160.0, present: 0.177.3}
# `network_proxy` as a name, `review_domains`, `prompt-user`, `canonical_matching` and more.
newer-requirements: {absent: 0.160.0, present: 0.177.3}
# `onFailure`, and the events around a model request.
newer-hooks: {absent: 0.160.0, present: 0.177.3}
