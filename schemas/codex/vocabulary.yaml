# An unknown key with one of these in its name was meant to set policy, so it gets its own finding.
policy_words: [allow, approv, block, danger, deny, denied, disable_tool, disabled_tool, domain,
               exec_policy, forbid, guard, hook, mcp_server, network, permission, policy, restrict,
               rule, sandbox, secur, trust, web_search, writable]

providers:
  default: openai
  # Built in, and not to be defined again.
  reserved: [lmstudio, ollama, openai]
  # Built in; a definition may set only `bedrock_keys`.
  bedrock: [amazon-bedrock, amazon-bedrock-runtime]
  bedrock_keys: [auth, aws, base_url, http_headers, wire_api]
