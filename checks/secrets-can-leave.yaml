category: over-permissive
severity: warning
summary: The agent can read a secret and send it away, unasked
help: |
  By default the agent can read `~/.ssh` and `~/.aws`, and its commands inherit the user's
  variables. That is harmless only while nothing can leave. This line opens a way out, so one
  instruction hidden in a web page or a dependency is enough.

  The ways out are an open network, a host on which anyone can receive or publish data, an allowed
  command that reaches any host (`curl`, or `ping` and `dig`, whose look-ups carry data) or that
  publishes any file (`gh gist create`), and a pre-approved tool whose name says that it sends.

  It is a note for hosts that most work needs, such as `github.com`, for live web search, for a
  program that sends only if given an unusual address, and where the policy keeps the common secret
  files and variables out of reach. So it is for a look-up whose rule already names a host, and for
  a command in a file where five or more rules run any code, and for a network that its profile's
  `description` announces. The warnings of one folder are one finding.
bad:
  .codex/config.toml: |
    [sandbox_workspace_write]
    network_access = true
good:
  .codex/config.toml: |
    [sandbox_workspace_write]
    network_access = true

    [features.network_proxy]
    enabled = true
    domains = { "packages.example.com" = "allow" }
