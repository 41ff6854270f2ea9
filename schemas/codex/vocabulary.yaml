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

# The parts of a binding under `[tui.keymap]`. Any one character is a key too.
keyboard:
  modifiers: {alt: alt, option: alt, cmd: super, command: super, super: super, control: ctrl,
              ctrl: ctrl, shift: shift}
  keys: [backspace, del, delete, down, end, enter, esc, escape, home, left, minus, page-down,
         page-up, pagedown, pageup, pgdn, pgup, return, right, space, spacebar, tab, up,
         f1, f2, f3, f4, f5, f6, f7, f8, f9, f10, f11, f12, f13, f14, f15, f16, f17, f18, f19, f20,
         f21, f22, f23, f24]
