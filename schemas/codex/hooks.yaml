# What hooks can see and say. Patterns are in RE2's syntax.

#   key      its name in a trust entry
#   matches  what its matcher is tested against: `tools`, `values`, or `open` for names that the
#            files do not tell. Without this, the matcher is dropped
#   gate     it comes before a tool call, and can stop it
#   brief    its hooks get 1 second by default, and 3 at most
#   lacks    Codex skips a handler with one of these
events:
  Interrupt: {key: interrupt, brief: true}
  PermissionRequest: {key: permission_request, matches: tools, gate: true}
  PostCompact: {key: post_compact, matches: open}
  PostModelRequest: {key: post_model_request, lacks: [block]}
  PostToolUse: {key: post_tool_use, matches: tools}
  PreCompact: {key: pre_compact, matches: open}
  PreModelRequest: {key: pre_model_request, lacks: [block]}
  PreToolUse: {key: pre_tool_use, matches: tools, gate: true}
  SessionEnd: {key: session_end, matches: open, brief: true, lacks: [mcp_tool, block]}
  SessionStart:
    key: session_start
    matches: values
    values: [startup, resume, clear, compact, fork]
  Stop: {key: stop}
  SubagentStart: {key: subagent_start, matches: open}
  SubagentStop: {key: subagent_stop, matches: open}
  UserPromptSubmit: {key: user_prompt_submit}

# By the name that a hook is given.
#   aliases   other names that a matcher may use
#   mistaken  what other agents, Codex's logs and its older releases call it, in lower case
tools:
  Bash:
    does: shell commands
    mistaken: [bash, beforeshellexecution, command, command_execution, container.exec, exec,
               exec_command, execute_command, local_shell, powershell, run_command,
               run_shell_command, run_terminal_cmd, sh, shell, shell_command, terminal,
               unified_exec, write_stdin, zsh]
    # Codex has no tool for these: it runs `cat` and `rg`.
    stands_in_for: [glob, grep, grep_files, list_dir, ls, read, read_file]
  apply_patch:
    does: file edits
    aliases: [Edit, Write]
    mistaken: [applypatch, apply-patch, create_file, edit, edit_file, file_change, multiedit,
               notebookedit, patch, str_replace, str_replace_editor, write, write_file]
  collaborationspawn_agent:
    does: new sub-agents with the default model
    mistaken: [agent, collaboration.spawn_agent, spawn_agent, task]
  view_image: {does: images}
# Other tools, which not every model has.
other_tools: [close_agent, list_mcp_resource_templates, list_mcp_resources, read_mcp_resource,
              request_permissions, request_user_input, resume_agent, send_input, update_plan,
              wait_agent]
# These match only with models of the first multi-agent version.
old_tools: [Agent, spawn_agent]
# Servers that Codex has without any configuration.
built_in_servers: [codex_apps]

# Names that look like a hooks file and that Codex never reads.
stray_in_folder: [hook.json, hooks.jsonc, hooks.local.json, hooks.toml, hooks.yaml, hooks.yml,
                  hooks/hooks.json]
stray_in_project: [.agents/hooks.json, .codex-hooks.json, hooks.json]
# Beside one of these, a hooks file belongs to a plugin.
plugin_markers: [.claude-plugin, .codex-plugin, .cursor-plugin]

# Other agents set these for a hook. Codex does not.
unset_variables: [CLAUDE_PLUGIN_ROOT, CLAUDE_PROJECT_DIR, CODEX_PROJECT_DIR, CODEX_PROJECT_ROOT,
                  CURSOR_PROJECT_DIR, GEMINI_PROJECT_DIR]
script_endings: [bash, cjs, js, mjs, mts, pl, ps1, py, rb, sh, ts, zsh]
# What lies in these is built or installed, so a checkout may well lack it.
built_folders: [.venv, bin, build, dist, node_modules, out, target, vendor, venv]

# Settings that make Codex run a command outside the sandbox. `*` is any name. The value is shell
# text, a list of words, or a table with `command` and `args`.
other_commands:
  - mcp_servers.*
  - mcp_servers.*.http_headers_helper
  - model_providers.*.auth
  - model_providers.*.aws.auth_refresh
  - model_providers.*.aws.credential_export
  - model_providers.*.gateway_oauth.credential_export
  - notify
  - otel.headers_helper

# What a hook is for. Names are the words of its command, scripts and status message.
guard_names: [ban, block, blocker, deny, enforce, firewall, forbid, gate, guard, guardrail,
              guardrails, policy, prevent, protect, protected, refuse, require, restrict, safety]
observer_names: [afplay, aplay, audit, beep, log, logger, logging, metrics, notification, notifier,
                 notify, osascript, paplay, popup, record, say, sound, tee, telemetry, toast,
                 trace, track]
signs:
  refuses: >-
    (?:[eE]xit|exitCode|return)[ (=]+2\b|["'](?:deny|block)\\?["']|permissionDecision|continue\\?["']\s*:\s*[fF]alse
  reads_call: tool_input|permissionDecision
  reads_result: tool_response
  # The code hands over to other code, which we have not read.
  delegates: >-
    subprocess|child_process|os\.(?:system|exec)|runpy|importlib|sys\.path|(?m)^\s*from\s+\.|(?:from\s+|require\(|import\()["']\.|(?m)^\s*(?:from|import)\s+\w*(?:_|hook|common|lib\b|util|shared)[a-z]*\s
  approves: behavior\\?["']?\s*[:=]\s*\\?["']allow
  chooses: >-
    \bif(?:\s+[^_\s]|\()|\b(?:assert|case|deny|for|grep|jq|match|switch|test|unless|while)\b|&&|\|\||\s\?\s|\[\s+-
  # It may well answer each agent in that agent's own form.
  serves_many: (?is)codex.*claude|claude.*codex
# Shell commands that neither answer Codex nor exit with 2 in the ordinary course of things.
plain_commands: [":", "[", "[[", awk, basename, break, cat, continue, cut, date, echo, egrep, exit,
                 "false", grep, head, jq, local, printf, read, return, sed, set, tail, test, tr,
                 "true"]

# Answers that do not stop a call. One is found if the hook's code fits `has` and not `lacks`.
# To be sure of a lack, all of the code must have been read. `fails`: Codex counts it as a failure.
wrong_answers:
  - events: [PreToolUse]
    has: permissionDecision\\?["']?\s*[:=]\s*\\?["']ask
    fails: true
    problem: answers `ask`, which Codex does not support
    fix: answer `deny`, or ask through a `prompt` rule
  - events: [PreToolUse]
    has: (?:^|[^\w])decision\\?["']?\s*:\s*\\?["']deny
    lacks: permissionDecision|["']block\\?["']|(?:[eE]xit|exitCode|return)[ (=]+2\b
    fails: true
    problem: 'answers `"decision": "deny"`, which Codex does not know'
    fix: 'answer `"decision": "block"`, with a `reason`'
  - events: [PreToolUse]
    has: continue\\?["']?\s*:\s*[fF]alse
    lacks: permissionDecision|["']block\\?["']|(?:[eE]xit|exitCode|return)[ (=]+2\b
    fails: true
    problem: 'answers `"continue": false`, which Codex does not support before a tool call'
    fix: 'answer `"decision": "block"`, with a `reason`'
  - events: [PreToolUse]
    has: permissionDecision\\?["']?\s*[:=]\s*\\?["']deny
    lacks: permissionDecisionReason|(?:[eE]xit|exitCode|return)[ (=]+2\b
    fails: true
    problem: denies without a reason
    fix: add `permissionDecisionReason`
  - events: [PreToolUse, PermissionRequest]
    has: (?:permissionDecision|behavior)\\?["']?\s*[:=]\s*\\?["']deny
    lacks: hookEventName|(?:[eE]xit|exitCode|return)[ (=]+2\b
    fails: true
    problem: denies without naming the event
    fix: put the answer in `hookSpecificOutput`, beside `hookEventName`
  - events: [PreToolUse]
    has: (?:^|[^\w])decision\\?["']?\s*:\s*\\?["']block
    lacks: reason|(?:[eE]xit|exitCode|return)[ (=]+2\b
    fails: true
    problem: blocks without a reason
    fix: add a `reason`
  - events: [PreToolUse]
    has: behavior\\?["']?\s*[:=]\s*\\?["']deny
    lacks: permissionDecision|["']block\\?["']|(?:[eE]xit|exitCode|return)[ (=]+2\b
    fails: true
    problem: answers in the form of a `PermissionRequest` hook
    fix: 'answer `"permissionDecision": "deny"`, with a `permissionDecisionReason`'
  - events: [PermissionRequest]
    has: permissionDecision\\?["']?\s*[:=]\s*\\?["']deny
    lacks: behavior|(?:[eE]xit|exitCode|return)[ (=]+2\b
    fails: true
    problem: answers in the form of a `PreToolUse` hook
    fix: 'answer `"decision": {"behavior": "deny"}`'
  - events: [PreToolUse, PermissionRequest, UserPromptSubmit]
    has: (?:[eE]xit|exitCode)[ (=]+1\b
    lacks: (?:[eE]xit|exitCode|return)[ (=]+(?:2\b|"?\$)|[eE]xit\([a-zA-Z_]|[dD]ecision|continue\\?["']|additionalContext
    fails: true
    problem: refuses with exit status 1, where only 2 blocks
    fix: exit with 2, and write the reason to stderr
  - events: [PreToolUse]
    has: (?:[eE]xit|exitCode)[ (=]+2\b
    lacks: (?i)>\s*&2|stderr|/dev/fd/2|console\.(?:error|warn)|logg(?:ing|er)|\bwarn\b|decision
    fails: true
    problem: exits with 2 and writes nothing to stderr
    fix: write the reason to stderr, as in `echo "why" >&2`
  - events: [PreToolUse]
    has: \bfile_path\b
    lacks: command|(?i:patch)|mcp
    problem: looks for `file_path`, which Codex never sends
    fix: read the patch from `tool_input.command`, and take the paths from that
  - events: [PreToolUse]
    has: tool_input(?:\.|\[["']|["'][^\n]{0,8}\.get\(["'])cmd\b
    lacks: command|mcp
    problem: looks for `tool_input.cmd`, which Codex never sends
    fix: read `tool_input.command`
  - events: [PreToolUse]
    has: (?:\$\{?|env[\w.(\["']+)(?:(?:CLAUDE|CODEX)_(?:TOOL_|FILE_PATH|BASH_COMMAND)|TOOL_INPUT)
    lacks: stdin|\bcat\b|\bjq\b|\bread\b|TOOL_\w+=
    problem: looks for the call in a variable that Codex never sets
    fix: read the JSON on stdin

# All that a `PreToolUse` hook's JSON may hold.
answer_keys:
  top: [continue, decision, hookSpecificOutput, reason, stopReason, suppressOutput, systemMessage]
  hookSpecificOutput: [additionalContext, hookEventName, permissionDecision,
                       permissionDecisionReason, updatedInput]
