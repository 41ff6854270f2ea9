# Every key of Codex's config.toml, requirements.toml and hooks.json, as recorded from the binary.
# docs/codex-releases.md has the legend. tools/codex_keys.py rewrites this file and drops comments.
release: 0.177.3
types:
  path: {type: string}
  u8: {type: integer, min: 0, max: 255}
  u16: {type: integer, min: 0, max: 65535}
  u32: {type: integer, min: 0, max: 4294967295}
  i32: {type: integer, min: -2147483648, max: 2147483647}
  unsigned: {type: integer, min: 0}
  positive: {type: integer, min: 1}
  strings: {items: string}
  string_map: {each: string}
  key_binding: {or: string, format: key-binding, items: {type: string, format: key-binding}}
  allow_or_deny: {enum: [allow, deny]}
  approval_mode: {enum: [auto, prompt, writes, approve]}
  reviewer: {enum: [user, auto_review], value_aliases: {guardian_subagent: auto_review}}
  file_access: {enum: [deny, none, read, write]}
  sandbox_mode: {enum: [read-only, workspace-write, danger-full-access]}
  sandbox_class: {enum: [read-only, workspace-write, danger-full-access, external-sandbox]}
  web_search_mode: {enum: [disabled, cached, indexed, live], value_since: {indexed: indexed-search}}
  granular_approval:
    unknown: silent
    required: [mcp_elicitations, rules, sandbox_approval]
    positional: [sandbox_approval, rules, skill_approval, request_permissions, mcp_elicitations]
    keys:
      mcp_elicitations: boolean
      request_permissions: boolean
      rules: boolean
      sandbox_approval: boolean
      skill_approval: boolean
  switch:
    positional: [enabled]
    keys:
      enabled: boolean
  hook_handler:
    tag: type
    unknown: silent
    variants:
      agent:
        keys: {}
      command:
        required: [command]
        instead:
          timeoutSec: write `timeout`, in seconds
          timeout_sec: write `timeout`, in seconds
          timeout_ms: write `timeout`, in seconds
          timeoutMs: write `timeout`, in seconds
        keys:
          additionalContextLimit: unsigned
          async: boolean
          command: string
          commandWindows: string
          command_windows: {type: string, alias_of: commandWindows, clash: fatal}
          onFailure: {enum: [continue, block], since: newer-hooks}
          statusMessage: string
          timeout: unsigned
      mcp_tool:
        required: [server, tool]
        keys:
          additionalContextLimit: unsigned
          input: {each: any}
          onFailure: {enum: [continue, block], since: newer-hooks}
          server: string
          statusMessage: string
          timeout: unsigned
          tool: string
      prompt:
        keys: {}
  hook_groups:
    merge: append
    items:
      unknown: silent
      positional: [matcher, hooks]
      partial: true
      instead:
        type: put the handler in this group's `hooks` array
        command: put the handler in this group's `hooks` array
        timeout: put the handler in this group's `hooks` array
      keys:
        hooks: {items: hook_handler}
        matcher: string
  app:
    unknown: silent
    partial: true
    keys:
      approvals_reviewer: reviewer
      default_tools_approval_mode: approval_mode
      default_tools_enabled: boolean
      destructive_enabled: boolean
      enabled: boolean
      links:
        each:
          unknown: silent
          partial: true
          keys:
            approvals_reviewer: reviewer
            default_tools_approval_mode: approval_mode
      omit_tools_from: {items: {enum: [code_mode, deferred, direct]}}
      open_world_enabled: boolean
      tools:
        each:
          unknown: silent
          partial: true
          keys:
            approval_mode: approval_mode
            approvals_reviewer: reviewer
            enabled: boolean
  origin_policy:
    keys:
      access: allow_or_deny
      downloads: allow_or_deny
      full_cdp_access: allow_or_deny
      uploads: allow_or_deny
  managed_origin_policy:
    keys:
      access: allow_or_deny
      access_approval_lifetime: {enum: [turn, thread]}
      auto_review: allow_or_deny
      downloads: allow_or_deny
      full_cdp_access: allow_or_deny
      persistent_approval: boolean
      uploads: allow_or_deny
  desktop_apps_windows:
    keys:
      aumids: {each: allow_or_deny}
      exes:
        items:
          required: [access, product_name, publisher_name]
          keys:
            access: allow_or_deny
            binary_name: string
            product_name: string
            publisher_name: string
  secret_source:
    unknown: fatal
    keys:
      env_var: string
      file: string
  permission_profile:
    unknown: silent
    keys:
      credentials:
        unknown: fatal
        keys: {}
      description: string
      extends: string
      filesystem:
        each:
          enum: [deny, none, read, write]
          advice: write one entry for each path, such as `"/path" = "deny"`
          each: file_access
        keys:
          glob_scan_max_depth: positive
      network:
        unknown: silent
        instead:
          allowed_domains: write `domains = { "HOST" = "allow" }`
          denied_domains: write `domains = { "HOST" = "deny" }`
          network_access: write `enabled`
        keys:
          allow_local_binding: boolean
          allow_upstream_proxy: boolean
          dangerously_allow_all_unix_sockets: boolean
          dangerously_allow_non_loopback_proxy: boolean
          domains: {names: host, each: allow_or_deny}
          enable_socks5: boolean
          enable_socks5_udp: boolean
          enabled: boolean
          mitm:
            unknown: fatal
            keys:
              actions:
                each:
                  unknown: fatal
                  keys:
                    aws_sigv4:
                      unknown: fatal
                      required: [access_key_id, placeholder_access_key_id, region, secret_access_key,
                        service]
                      keys:
                        access_key_id: secret_source
                        max_body_bytes: unsigned
                        placeholder_access_key_id: string
                        port: u16
                        region: string
                        secret_access_key: secret_source
                        service: string
                        session_token: secret_source
                    body_secret_substitution:
                      unknown: fatal
                      required: [replacements]
                      keys:
                        max_body_bytes: unsigned
                        port: u16
                        replacements:
                          items:
                            unknown: fatal
                            required: [placeholder, secret]
                            keys:
                              placeholder: string
                              secret: secret_source
                    inject_request_headers:
                      items:
                        unknown: fatal
                        keys:
                          name: string
                          placeholder: string
                          prefix: string
                          secret_env_var: string
                          secret_file: string
                    strip_request_headers: strings
              hooks:
                each:
                  unknown: fatal
                  required: [action, host, methods, path_prefixes]
                  keys:
                    action: strings
                    body: any
                    headers: {each: strings}
                    host: string
                    methods: strings
                    path_prefixes: strings
                    ports: {items: integer}
                    query: {each: strings}
                    schemes: strings
              version: u8
          mode: {enum: [limited, full]}
          proxy_url: string
          socks_url: string
          transparent_tcp: boolean
          unix_sockets: {each: allow_or_deny}
      workspace_roots: {each: boolean}
  token_delivery:
    tag: kind
    unknown: fatal
    variants:
      cookie:
        required: [name]
        keys:
          name: string
      header:
        required: [name]
        keys:
          name: string
          scheme: string
  model_provider:
    keys:
      auth:
        required: [command]
        conflicts: [env_key, experimental_bearer_token, requires_openai_auth]
        keys:
          args: strings
          command: {type: string, format: not-blank}
          cwd: path
          refresh_interval_ms: unsigned
          timeout_ms: positive
      aws:
        keys:
          auth_refresh:
            required: [command]
            keys:
              args: strings
              command: string
              timeout_ms: positive
          credential_export:
            required: [command]
            keys:
              args: strings
              command: string
              timeout_ms: positive
          profile: string
          region: string
      base_url: string
      capabilities:
        keys:
          cyber_access_programs: boolean
          external_web_access: boolean
          remote_compaction: {enum: [unsupported, v2]}
      credential_file: path
      env_http_headers: string_map
      env_key: string
      env_key_instructions: string
      experimental_bearer_token: string
      gateway_oauth:
        unknown: fatal
        required: [delivery]
        keys:
          authorization_url: string
          client_id: string
          credential_export:
            unknown: silent
            required: [command]
            keys:
              args: strings
              command: string
              timeout_ms: positive
          credentials_store: {enum: [file, keyring]}
          delivery: token_delivery
          device_authorization_url: string
          redirect_port: u16
          resource: string
          scopes: strings
          token_url: string
      http_headers: string_map
      location: string
      model_catalog_url: string
      name: string
      project_id: string
      query_params: string_map
      request_max_retries: unsigned
      requires_openai_auth: boolean
      stream_idle_timeout_ms: unsigned
      stream_max_retries: unsigned
      supports_standalone_web_search: boolean
      supports_websockets: boolean
      usage_url: {type: string, format: web-address}
      websocket_connect_timeout_ms: unsigned
      wire_api: {enum: [responses], refused: {chat: use "responses"}}
  otel_tls:
    unknown: silent
    keys:
      ca-certificate: path
      client-certificate: path
      client-private-key: path
  otel_exporter:
    enum: [none, gateway, statsig]
    unknown: fatal
    keys:
      otlp-grpc:
        unknown: silent
        required: [endpoint]
        keys:
          endpoint: string
          headers: string_map
          tls: otel_tls
      otlp-http:
        unknown: silent
        required: [endpoint, protocol]
        keys:
          endpoint: string
          headers: string_map
          protocol: {enum: [binary, json]}
          tls: otel_tls
  otel:
    keys:
      environment: string
      exporter: otel_exporter
      headers_helper: string
      headers_helper_refresh_interval_ms: positive
      log_agent_responses: boolean
      log_guardian_assessments: boolean
      log_sse_deltas: boolean
      log_user_prompt: boolean
      metrics_exporter: otel_exporter
      span_attributes: string_map
      tool_result:
        partial: true
        positional: [max_bytes]
        keys:
          max_bytes: unsigned
      trace_exporter: otel_exporter
      tracestate: {each: string_map}
  tools:
    keys:
      experimental_request_user_input:
        partial: true
        positional: [enabled]
        keys:
          enabled: boolean
      update_plan:
        partial: true
        positional: [enabled]
        keys:
          enabled: boolean
      web_search:
        or: boolean
        unknown: silent
        keys:
          allowed_domains: strings
          context_size: {enum: [high, low, medium]}
          location:
            unknown: silent
            keys:
              city: string
              country: string
              region: string
              timezone: string
  windows:
    keys:
      allow_mxc: boolean
      sandbox: {enum: [elevated, unelevated, mxc]}
  text_matcher:
    tag: match
    unknown: fatal
    variants:
      exact:
        required: [value]
        keys:
          value: string
      prefix:
        required: [value]
        keys:
          value: string
      regex:
        required: [expression]
        keys:
          expression: {type: string, format: regex}
  mcp_requirement:
    required: [identity]
    keys:
      identity:
        unknown: fatal
        one_of: [command, url]
        settled_by_string: true
        instead:
          args: to pin the arguments, write `command = { executable = "...", args = [...] }`
        keys:
          command:
            or: string
            unknown: fatal
            required: [args, executable]
            keys:
              args: {items: text_matcher}
              executable: string
          url: {type: text_matcher, or: string}
  managed_network:
    keys:
      allow_local_binding: boolean
      allow_unix_sockets: strings
      allow_upstream_proxy: boolean
      allowed_domains: strings
      dangerously_allow_all_unix_sockets: boolean
      dangerously_allow_non_loopback_proxy: boolean
      denied_domains: strings
      domains: {conflicts: [allowed_domains, denied_domains], each: allow_or_deny}
      enabled: boolean
      header_injections:
        items:
          required: [headers, host, methods, path_prefixes]
          keys:
            headers: string_map
            host: string
            methods: strings
            path_prefixes: strings
      http_port: u16
      managed_allowed_domains_only: boolean
      review_domains: {type: strings, since: newer-requirements}
      socks_port: u16
      transparent_tcp: boolean
      unix_sockets: {conflicts: [allow_unix_sockets], each: allow_or_deny}
  elastic_sections:
    each:
      unknown: fatal
      required: [max_section_entry_tokens, max_total_section_tokens, min_total_section_tokens, nested_tool_names]
      keys:
        max_section_entry_tokens: unsigned
        max_total_section_tokens: unsigned
        min_total_section_tokens: unsigned
        nested_tool_names: strings
  features:
    unknown_type: boolean
    keys:
      agent_message_board: {type: boolean, stage: under-development, default: false}
      agent_message_board_mcp: {type: boolean, stage: under-development, default: false}
      analytics_plan_history: {type: boolean, stage: experimental, default: false}
      api_key_cyber_access_programs: {type: boolean, stage: stable, default: true}
      api_key_model_discovery: {type: boolean, stage: stable, default: true}
      app_server_websocket_compression: {type: boolean, stage: under-development, default: false}
      apply_patch_freeform: {type: boolean, stage: removed, default: false}
      apply_patch_preserve_line_endings: {type: boolean, stage: removed, default: false}
      apply_patch_streaming_events: {type: boolean, stage: under-development, default: false}
      apps: {type: boolean, stage: stable, default: true}
      apps_early_resource_discovery: {type: boolean, stage: under-development, default: false}
      apps_mcp_path_override:
        or: boolean
        unknown: fatal
        stage: removed
        default: false
        keys:
          enabled: boolean
          path: string
      artifact: {type: boolean, stage: under-development, default: false}
      async_compaction:
        or: boolean
        unknown: fatal
        stage: under-development
        default: false
        keys:
          enabled: boolean
          model_async_compact_threshold_percent: {type: integer, min: 1, max: 100}
      async_compaction_root_only: {type: boolean, stage: under-development, default: false}
      auth_elicitation: {type: boolean, stage: stable, default: true}
      background_paginated_rollout_migration: {type: boolean, stage: under-development, default: false}
      bedrock_setup_wizard: {type: boolean, stage: stable, default: true}
      browser_annotation_api: {type: boolean, stage: stable, default: true}
      browser_use: {type: boolean, stage: stable, default: true}
      browser_use_external: {type: boolean, stage: stable, default: true}
      browser_use_full_cdp_access: {type: boolean, stage: stable, default: true}
      catalog_apps_instructions: {type: boolean, stage: under-development, default: false}
      chronicle: {type: boolean, stage: under-development, default: false}
      cli_daybreak: {type: boolean, stage: stable, default: true}
      cli_resume_account_check: {type: boolean, stage: under-development, default: false}
      code_mode:
        or: boolean
        unknown: fatal
        stage: under-development
        default: false
        merge: enabled
        keys:
          default_exec_yield_time_ms: unsigned
          direct_only_tool_namespaces: strings
          enabled: boolean
          excluded_tool_namespaces: strings
          experimental_show_cell_overhead: boolean
          tool_input_schema_max_bytes: positive
      code_mode_all_tools_schema: {type: boolean, stage: under-development, default: false}
      code_mode_buffered_exec: {type: boolean, stage: removed, default: false}
      code_mode_host:
        or: boolean
        unknown: fatal
        stage: stable
        default: true
        keys:
          disable_in_process_fallback: boolean
          enabled: boolean
      code_mode_host_grpc: {type: boolean, stage: removed, default: false}
      code_mode_host_output_truncation: {type: boolean, stage: stable, default: true}
      code_mode_interrupt: {type: boolean, stage: stable, default: true}
      code_mode_mcp_result_dedup: {type: boolean, stage: under-development, default: false}
      code_mode_only: {type: boolean, stage: under-development, default: false}
      code_mode_only_strict_3p_tools: {type: boolean, stage: under-development, default: false}
      code_mode_prewarm: {type: boolean, stage: under-development, default: false}
      code_mode_schema_composition: {type: boolean, stage: under-development, default: false}
      code_mode_tool_description_first: {type: boolean, stage: removed, default: false}
      code_mode_tool_search: {type: boolean, stage: under-development, default: false}
      codex_apps_mcp_2026_07_28: {type: boolean, stage: under-development, default: false}
      codex_git_commit: {type: boolean, stage: removed, default: false}
      codex_hooks: {type: boolean, status: deprecated, alias_of: hooks}
      collab: {type: boolean, status: deprecated, alias_of: multi_agent}
      collaboration_modes: {type: boolean, stage: removed, default: true}
      command_sessions_world_state: {type: boolean, stage: stable, default: true}
      compact_filesystem_context: {type: boolean, stage: under-development, default: false}
      compaction_image_budget: {type: boolean, stage: stable, default: true}
      compress_skill_paths: {type: boolean, stage: under-development, default: false}
      computer_use: {type: boolean, stage: stable, default: true}
      concurrent_reasoning_summaries: {type: boolean, stage: stable, default: true}
      config_tools: {type: boolean, stage: under-development, default: false}
      connector_tool_result_passthrough: {type: boolean, stage: under-development, default: false}
      connectors: {type: boolean, status: deprecated, alias_of: apps}
      content_item_kinds: {type: boolean, stage: stable, default: true}
      context_management:
        or: boolean
        unknown: fatal
        stage: under-development
        default: false
        keys:
          experimental_mode: boolean
      credential_masking: {type: boolean, stage: under-development, default: false, project: ignored}
      critical_path_timing: {type: boolean, stage: under-development, default: false}
      current_time_reminder:
        or: boolean
        unknown: fatal
        stage: under-development
        default: false
        keys:
          clock_source: {enum: [external, system]}
          delivery_mode: {enum: [after_user_or_tool_output, any_inference]}
          enabled: boolean
          reminder_interval_seconds: unsigned
          sleep_tool: boolean
      cwd_relative_turn_diffs: {type: boolean, stage: under-development, default: false}
      daemon_auto_start: {type: boolean, stage: stable, default: true}
      daemon_updates: {type: boolean, stage: stable, default: true, status: no-effect}
      daybreak_program_propagation: {type: boolean, stage: under-development, default: false}
      default_mode_request_user_input: {type: boolean, stage: under-development, default: false}
      defer_async_user_messaging: {type: boolean, stage: stable, default: true}
      defer_current_time_tool: {type: boolean, stage: under-development, default: false}
      defer_environment_context: {type: boolean, stage: under-development, default: false}
      defer_goal_tools: {type: boolean, stage: stable, default: true}
      defer_image_generation: {type: boolean, stage: under-development, default: false}
      defer_mailbox_preemption: {type: boolean, stage: under-development, default: false}
      deferred_executor: {type: boolean, stage: under-development, default: false}
      deferred_tool_world_state: {type: boolean, stage: stable, default: true}
      elevated_windows_sandbox: {type: boolean, stage: removed, default: false}
      enable_experimental_windows_sandbox: {type: boolean, status: deprecated, alias_of: experimental_windows_sandbox}
      enable_fanout: {type: boolean, stage: removed, default: false}
      enable_mcp_apps: {type: boolean, stage: under-development, default: false}
      enable_request_compression: {type: boolean, stage: stable, default: true}
      exec_permission_approvals: {type: boolean, stage: under-development, default: false}
      executed_tool_call_metadata: {type: boolean, stage: under-development, default: false}
      executor_capability_discovery: {type: boolean, stage: under-development, default: false}
      executor_capability_discovery_v2: {type: boolean, stage: under-development, default: false}
      experimental_use_unified_exec_tool: {type: boolean, status: deprecated, alias_of: unified_exec}
      experimental_windows_sandbox: {type: boolean, stage: removed, default: false}
      external_agent_memory_import: {type: boolean, stage: under-development, default: false}
      external_migration: {type: boolean, stage: removed, default: false}
      fast_mode: {type: boolean, stage: stable, default: true}
      file_backed_tool_audio: {type: boolean, stage: under-development, default: false}
      gateway_setup_wizard: {type: boolean, stage: stable, default: true}
      gcp_setup_wizard: {type: boolean, stage: stable, default: true}
      goals: {type: boolean, stage: stable, default: true}
      guardian_approval: {type: boolean, stage: stable, default: true}
      guardian_audio_transcription: {type: boolean, stage: under-development, default: false}
      guardian_conversation_history_tools: {type: boolean, stage: under-development, default: false}
      guardian_denial_reconsideration: {type: boolean, stage: under-development, default: false}
      guardian_enhanced_node_repl_transcripts: {type: boolean, stage: under-development, default: false}
      guardian_ext: {type: boolean, stage: removed, default: false}
      guardian_include_additional_context: {type: boolean, stage: stable, default: true}
      guardian_native_action_framing: {type: boolean, stage: removed, default: false}
      guardian_native_multi_agent_history: {type: boolean, stage: under-development, default: false}
      guardian_nested_approval_context: {type: boolean, stage: under-development, default: false}
      guardian_node_repl_transcript_images: {type: boolean, stage: under-development, default: false}
      guardian_recorded_items: {type: boolean, stage: under-development, default: false}
      guardian_reuse_parent_compaction: {type: boolean, stage: stable, default: true}
      guardian_root_handoff_context: {type: boolean, stage: under-development, default: false}
      guardian_trust_orchestrator_connectors: {type: boolean, stage: under-development, default: false}
      guardianv2:
        or: boolean
        unknown: fatal
        stage: under-development
        default: false
        keys:
          async_classifier_conversation_token_limit: positive
          async_classifier_mode: {enum: [conversation, snapshot], status: no-effect}
          async_elastic_budgeting: boolean
          async_elastic_sections: elastic_sections
          classifier_instructions: string
          enabled: boolean
          free_guardian: boolean
          max_action_tokens: {type: integer, min: 100, max: 100000}
          max_classifier_instruction_tokens: {type: integer, min: 100, max: 100000}
          max_parent_compaction_tokens: {type: integer, min: 100, max: 100000}
          max_tool_call_lag: unsigned
          persist_scores: boolean
          reasoning_effort: {type: string, nonempty: true}
          reuse_parent_compaction: boolean
          review_scope:
            unknown: fatal
            keys:
              computer_use_only: boolean
              sandboxed_exec_commands: boolean
          review_threshold: {type: number, format: fraction}
          sync_elastic_budgeting: boolean
          sync_elastic_sections: elastic_sections
          thread_context: {type: boolean, status: no-effect}
          transcript:
            unknown: fatal
            keys:
              include_images: boolean
              max_message_entry_tokens: {type: integer, min: 100, max: 100000}
              max_message_transcript_tokens: {type: integer, min: 100, max: 100000}
              max_recent_non_user_entries: positive
              max_tool_entry_tokens: {type: integer, min: 100, max: 100000}
              max_tool_transcript_tokens: {type: integer, min: 100, max: 100000}
              sources: {items: {enum: [reasoning, tool_calls, tool_outputs]}}
          transcript_mode: {enum: [json, line]}
      guardianv2.thread_context: {type: boolean, stage: removed, default: false}
      guardianv2_decisions_comparison: {type: boolean, stage: under-development, default: false}
      guardianv3:
        or: boolean
        unknown: fatal
        stage: under-development
        default: false
        keys:
          enabled: boolean
          housekeeper:
            unknown: fatal
            keys:
              batch_timeout_ms: {type: u32, min: 1}
              routing_instructions: {type: string, project: ignored}
          max_instruction_tokens: {type: unsigned, project: ignored}
          message_board_in_memory: boolean
          reviewer:
            unknown: fatal
            keys:
              retrieval_instructions: {type: string, project: ignored}
          shadow_board_limit_mib: {type: u32, project: ignored, min: 1}
          shadow_enabled: {type: boolean, project: ignored}
      guardianv3.shadow_enabled: {type: boolean, stage: under-development, default: false, project: ignored}
      hide_model_catalog_in_context: {type: boolean, stage: stable, default: true}
      hooks: {type: boolean, stage: stable, default: true}
      image_detail_original: {type: boolean, stage: removed, default: false}
      image_generation: {type: boolean, stage: stable, default: true}
      image_generation_animation: {type: boolean, stage: under-development, default: false}
      image_resize_notice: {type: boolean, stage: under-development, default: false}
      imagegenext: {type: boolean, status: deprecated, alias_of: image_generation}
      in_app_browser: {type: boolean, stage: stable, default: true}
      in_app_chat: {type: boolean, stage: stable, default: true}
      in_app_dictation: {type: boolean, stage: stable, default: true}
      in_app_local_automation: {type: boolean, stage: stable, default: true}
      in_app_updates: {type: boolean, stage: stable, default: true}
      in_app_voice: {type: boolean, stage: stable, default: true}
      incremental_exec_tools: {type: boolean, stage: under-development, default: false}
      incremental_tools: {type: boolean, stage: stable, default: true}
      incremental_tools_legacy: {type: boolean, stage: stable, default: true}
      incremental_tools_legacy_gcp: {type: boolean, stage: stable, default: true}
      instant_interrupt: {type: boolean, stage: under-development, default: true}
      interrupt_on_cancel: {type: boolean, stage: under-development, default: false}
      item_ids: {type: boolean, stage: removed, default: true}
      js_repl: {type: boolean, stage: removed, default: false}
      js_repl_tools_only: {type: boolean, stage: removed, default: false}
      local_thread_store_compression: {type: boolean, stage: under-development, default: false}
      local_thread_store_shared_compression: {type: boolean, stage: removed, default: false}
      login_shell_package_path: {type: boolean, stage: experimental, default: false}
      mcp_2026_07_28: {type: boolean, stage: under-development, default: false}
      mcp_connection_sharing: {type: boolean, stage: stable, default: true}
      mcp_lazy_stdio_startup: {type: boolean, stage: stable, default: true}
      mcp_oauth_refresh_coordination: {type: boolean, stage: stable, default: true}
      mcp_refresh_reason_telemetry: {type: boolean, stage: under-development, default: false}
      mcp_shared_repl_cwd: {type: boolean, stage: stable, default: true}
      mcp_tool_list_changed: {type: boolean, stage: under-development, default: false}
      memories: {type: boolean, stage: stable, default: false}
      memory_tool: {type: boolean, status: deprecated, alias_of: memories}
      mentions_v2: {type: boolean, stage: stable, default: true}
      model_catalog_in_context: {type: boolean, stage: stable, default: true}
      model_catalog_lookup: {type: boolean, stage: stable, default: true}
      multi_agent: {type: boolean, stage: deprecated, default: true}
      multi_agent_mode: {type: boolean, stage: removed, default: false}
      multi_agent_v2:
        or: boolean
        unknown: fatal
        stage: stable
        default: false
        merge: enabled
        keys:
          default_wait_timeout_ms: {type: integer, min: 0, max: 3600000, default: 30000}
          disable_direct_message: boolean
          disable_native_tools: boolean
          enabled: boolean
          expose_spawn_agent_environment_ids: boolean
          expose_spawn_agent_model_overrides: boolean
          expose_spawn_agent_service_tier: boolean
          hide_spawn_agent_metadata: boolean
          interrupt_at_item_boundary: boolean
          max_concurrent_threads_per_session: positive
          max_wait_timeout_ms: {type: integer, min: 0, max: 3600000, default: 3600000}
          message_board_in_memory: boolean
          message_board_remote:
            unknown: fatal
            required: [url]
            project: ignored
            keys:
              bearer_token: string
              bearer_token_env_var: string
              url: string
          min_wait_timeout_ms: {type: integer, min: 0, max: 3600000, default: 10000}
          multi_agent_mode_hint_text: string
          non_code_mode_only: boolean
          preserve_fork_prefix: boolean
          root_agent_usage_hint_text: string
          subagent_developer_instructions: string
          subagent_usage_hint_text: string
          tool_namespace: {type: string, format: identifier}
          usage_hint_enabled: boolean
          usage_hint_text: string
          wait_agent_enabled: boolean
      multi_agent_v2_dynamic_tools: {type: boolean, stage: under-development, default: false}
      multi_env_copy_file: {type: boolean, stage: under-development, default: false}
      multi_environment_mcp: {type: boolean, stage: under-development, default: false}
      network_proxy:
        or: boolean
        unknown: fatal
        stage: experimental
        default: false
        project: brokered
        instead:
          allowed_domains: write `domains = { "HOST" = "allow" }`
          denied_domains: write `domains = { "HOST" = "deny" }`
        merge: enabled
        policy: true
        keys:
          allow_local_binding: boolean
          allow_upstream_proxy: boolean
          credential_broker: {type: boolean, project: ignored}
          credentials:
            project: ignored
            each:
              unknown: fatal
              partial: true
              keys:
                auth: {items: {enum: [basic, bearer, header, token]}}
                env: strings
                header: string
                patterns: strings
                prefix: string
                url_prefix_from_env: string
                url_prefixes: strings
          dangerously_allow_all_unix_sockets: boolean
          dangerously_allow_non_loopback_proxy: boolean
          domains: {names: host, each: allow_or_deny}
          enable_socks5: boolean
          enable_socks5_udp: boolean
          enabled: {type: boolean, project: brokered}
          mode: {enum: [full, limited]}
          proxy_url: string
          socks_url: string
          transparent_tcp: boolean
          unix_sockets: {each: allow_or_deny}
      non_prefixed_mcp_tool_names:
        or: boolean
        unknown: fatal
        stage: under-development
        default: false
        keys:
          enabled: boolean
          server_names: strings
      nonfatal_clock_read_errors: {type: boolean, stage: under-development, default: false}
      omit_app_server_notification_media: {type: boolean, stage: under-development, default: false}
      omit_skill_descriptions: {type: boolean, stage: stable, default: true}
      omit_tool_namespace_descriptions: {type: boolean, stage: under-development, default: false}
      output_token_replay: {type: boolean, stage: under-development, default: false}
      per_environment_context: {type: boolean, stage: under-development, default: false}
      personality: {type: boolean, stage: removed, default: false}
      pets: {type: boolean, stage: stable, default: true}
      pets_creation: {type: boolean, stage: stable, default: true}
      plugin_discovery_prefetch: {type: boolean, stage: removed, default: false}
      plugin_hooks: {type: boolean, stage: removed, default: false}
      plugin_sharing: {type: boolean, stage: stable, default: true}
      plugins: {type: boolean, stage: stable, default: true}
      powershell_shell_version: {type: boolean, stage: under-development, default: false}
      prediction_preserve_parent_tools: {type: boolean, stage: stable, default: true}
      prefer_mxc: {type: boolean, stage: under-development, default: false}
      prevent_idle_sleep: {type: boolean, stage: experimental, default: false}
      psp: {type: boolean, stage: under-development, default: false}
      realtime_conversation: {type: boolean, stage: removed, default: true}
      realtime_frames_local: {type: boolean, stage: under-development, default: false}
      reasoning_effort_override: {type: boolean, stage: stable, default: true}
      recommended_plugins: {type: boolean, stage: stable, default: false}
      remote_compaction_v2: {type: boolean, stage: removed, default: false}
      remote_control: {type: boolean, stage: removed, default: false}
      remote_models: {type: boolean, stage: removed, default: false}
      remote_plugin: {type: boolean, stage: stable, default: true}
      request_permissions: {type: boolean, status: deprecated, alias_of: exec_permission_approvals}
      request_permissions_tool: {type: boolean, stage: under-development, default: false}
      request_rule: {type: boolean, stage: removed, default: false}
      resize_all_images: {type: boolean, stage: removed, default: true}
      respect_system_proxy: {type: boolean, stage: experimental, default: false, project: ignored}
      responses_websockets: {type: boolean, stage: removed, default: false}
      responses_websockets_v2: {type: boolean, stage: removed, default: false}
      restored_history_prewarm: {type: boolean, stage: under-development, default: false}
      retain_client_developer_messages: {type: boolean, stage: under-development, default: false}
      retain_client_tool_outputs: {type: boolean, stage: stable, default: true}
      rollout_budget:
        or: boolean
        unknown: fatal
        stage: under-development
        default: false
        keys:
          enabled: boolean
          enforce_limit: boolean
          limit_budget: number
          limit_tokens: integer
          prefill_token_weight: number
          reminder_at_context_start: boolean
          reminder_at_remaining_tokens: {items: integer}
          sampling_token_weight: number
      runtime_agent_instances:
        or: boolean
        unknown: fatal
        stage: under-development
        default: false
        keys:
          enabled: boolean
      runtime_metrics: {type: boolean, stage: under-development, default: false}
      safe_image_decoder: {type: boolean, stage: under-development, default: false}
      search_tool: {type: boolean, stage: removed, default: false}
      secret_auth_storage: {type: boolean, stage: stable, default: false}
      send_async_message: {type: boolean, stage: removed, default: false}
      send_message_to_user_async:
        or: boolean
        unknown: fatal
        stage: under-development
        default: false
        keys:
          direct_only: boolean
      shell_snapshot: {type: boolean, stage: stable, default: true, project: brokered}
      shell_snapshot_v2: {type: boolean, stage: under-development, default: false}
      shell_tool: {type: boolean, stage: stable, default: true}
      shell_zsh_fork: {type: boolean, stage: removed, default: false}
      simplified_selection_hints: {type: boolean, stage: under-development, default: false}
      skill_catalog_deltas: {type: boolean, stage: under-development, default: false}
      skill_env_var_dependency_prompt: {type: boolean, stage: removed, default: false}
      skill_mcp_dependency_install: {type: boolean, stage: stable, default: true}
      skill_search: {type: boolean, stage: removed, default: false}
      skip_host_skill_discovery: {type: boolean, stage: under-development, default: false}
      sleep_tool:
        or: boolean
        unknown: fatal
        stage: stable
        default: true
        merge: enabled
        keys:
          enabled: boolean
          mode: {enum: [always_on, model_driven]}
      sqlite: {type: boolean, stage: removed, default: true}
      stable_environment_tools: {type: boolean, stage: removed, default: false}
      standalone_web_search: {type: boolean, stage: under-development, default: false}
      statsig_gates: {type: boolean, stage: under-development, default: false}
      steer: {type: boolean, stage: removed, default: true}
      step_model_switching: {type: boolean, stage: under-development, default: false}
      subagent_default_context_limits: {type: boolean, stage: under-development, default: false}
      subagent_thread_environments: {type: boolean, stage: under-development, default: false}
      suppress_model_change_announcements: {type: boolean, stage: stable, default: false}
      system_proxy_fallback: {type: boolean, stage: stable, default: true, project: ignored}
      telepathy: {type: boolean, status: deprecated, alias_of: chronicle}
      terminal_resize_reflow: {type: boolean, stage: removed, default: true}
      terminal_visualization_instructions: {type: boolean, stage: under-development, default: false}
      token_budget:
        or: boolean
        unknown: fatal
        stage: under-development
        default: false
        keys:
          auto_compact_fallback_buffer_tokens: integer
          auto_compact_fallback_prompt: string
          context_window_as_tool_output: boolean
          enabled: boolean
          guidance_message: string
          reminder_message_template: string
          reminder_threshold_tokens: integer
          use_history_notes_extension: boolean
      tool_call_mcp_elicitation: {type: boolean, stage: stable, default: true}
      tool_registry:
        unknown: fatal
        keys:
          error_on_tool_collisions: boolean
          turn_metadata_includes_tool_info: boolean
      tool_search: {type: boolean, stage: removed, default: false}
      tool_search_always_defer_mcp_tools: {type: boolean, stage: removed, default: true}
      tool_suggest: {type: boolean, stage: stable, default: true}
      transcript_v2: {type: boolean, stage: removed, default: false}
      tui_app_server: {type: boolean, stage: removed, default: true}
      tui_dots: {type: boolean, stage: under-development, default: false}
      tui_extensions_statusline: {type: boolean, stage: experimental, default: false}
      tui_multi_backend: {type: boolean, stage: experimental, default: false}
      tui_workspace: {type: boolean, stage: stable, default: true}
      ultrafast_mode: {type: boolean, stage: stable, default: true}
      unavailable_dummy_tools: {type: boolean, stage: removed, default: false}
      unbounded_connection_retries: {type: boolean, stage: stable, default: true}
      undo: {type: boolean, stage: removed, default: false}
      unified_exec: {type: boolean, stage: stable, default: true, status: no-effect}
      unified_exec_tty: {type: boolean, stage: stable, default: true}
      unified_exec_zsh_fork: {type: boolean, stage: removed, default: false}
      unified_image_budget: {type: boolean, stage: stable, default: true}
      untrusted_as_tool_output: {type: boolean, stage: stable, default: true}
      use_agent_identity: {type: boolean, stage: under-development, default: false}
      use_legacy_landlock: {type: boolean, stage: deprecated, default: false}
      use_linux_sandbox_bwrap: {type: boolean, stage: removed, default: false}
      use_xaa: {type: boolean, stage: under-development, default: false, project: fatal}
      utc_environment_date: {type: boolean, stage: under-development, default: false}
      view_image: {type: boolean, stage: stable, default: true}
      wake_on_agent_messages: {type: boolean, stage: under-development, default: false}
      web_search: {type: boolean, status: deprecated, alias_of: web_search_request}
      web_search_cached:
        type: boolean
        stage: deprecated
        default: false
        advice: use `web_search = "cached"`
      web_search_indexed_default: {type: boolean, stage: stable, default: false}
      web_search_request: {type: boolean, stage: deprecated, default: false, advice: use `web_search =
          "live"`}
      windows_sandbox_service: {type: boolean, stage: under-development, default: false}
      workspace_dependencies: {type: boolean, stage: stable, default: true}
      workspace_owner_usage_nudge: {type: boolean, stage: removed, default: false}
      worktrees: {type: boolean, stage: removed, default: true}
      write_stdin_approval: {type: boolean, stage: stable, default: true}
  config:
    instead:
      experimental_instructions_file: write `model_instructions_file`
      approval_mode: write `approval_policy`
      ask_for_approval: write `approval_policy`
      sandbox: write `sandbox_mode`, and put further settings under `[sandbox_workspace_write]`
      sandbox_permissions: write `sandbox_mode` or `default_permissions`
      network_access: move it under `[sandbox_workspace_write]`, as `true` or `false`
      mcp: write `[mcp_servers.NAME]`
      rules: put rules in a `.rules` file in the `rules` folder beside this file
    keys:
      agents:
        each:
          unknown: silent
          keys:
            config_file: path
            description: string
            nickname_candidates: strings
        keys:
          default_subagent_model: string
          default_subagent_reasoning_effort: {type: string, nonempty: true}
          enabled: boolean
          interrupt_message: boolean
          job_max_runtime_seconds: unsigned
          max_concurrent_threads_per_session: positive
          max_depth: i32
          max_threads: {type: positive, alias_of: max_concurrent_threads_per_session}
      allow_login_shell: boolean
      allow_symlinked_codex_home: boolean
      analytics: switch
      approval_policy:
        enum: [on-request, never]
        unknown: fatal
        value_aliases:
          on-failure: on-request
        refused:
          untrusted: use "on-request", or mark the project `trust_level = "untrusted"` in the user's config.toml
        until: untrusted-refused
        policy: true
        instead:
          reject: write `granular`, where `false` rejects
        keys:
          granular: {type: granular_approval, since: granular-approvals}
      approvals_reviewer: reviewer
      apps:
        policy: true
        each: app
        keys:
          _default:
            partial: true
            keys:
              approvals_reviewer: reviewer
              default_tools_approval_mode: approval_mode
              destructive_enabled: boolean
              enabled: boolean
              open_world_enabled: boolean
      apps_mcp_product_sku: {type: string, project: ignored}
      audio:
        keys:
          microphone: string
          microphone_channel: {or: integer, min: 1, max: 65535, items: {type: u16, min: 1}}
          speaker: string
      auto_review:
        policy: true
        keys:
          circuit_break_action: {enum: [default, strict]}
          conversation_history_max_output_tokens: positive
          experimental_conversation_history_prompt: string
          policy: string
          timeout_ms: u32
      background_terminal_max_timeout: unsigned
      browser_use:
        policy: true
        keys:
          allow_history_access: boolean
          default_origin_policy: origin_policy
          origins: {each: origin_policy}
      chatgpt_base_url: {type: string, project: ignored}
      check_for_update_on_startup: boolean
      cli_auth_credentials_store: {enum: [file, keyring, auto, ephemeral]}
      cloud:
        positional: [skills]
        keys:
          skills: switch
      code_mode:
        positional: [heartbeat_interval_s]
        keys:
          heartbeat_interval_s: u32
      compact_prompt: string
      computer_use:
        policy: true
        keys:
          default_app_access: allow_or_deny
          macos:
            keys:
              bundle_ids: {each: allow_or_deny}
          windows: desktop_apps_windows
      daybreak: boolean
      default_permissions: {type: string, since: permission-profiles}
      desktop: {each: any}
      developer_instructions: string
      disable_paste_burst: boolean
      experimental_compact_prompt_file: path
      experimental_realtime_start_instructions: string
      experimental_realtime_webrtc_call_base_url: {type: string, project: ignored}
      experimental_realtime_ws_backend_prompt: string
      experimental_realtime_ws_base_url: {type: string, project: ignored}
      experimental_realtime_ws_model: string
      experimental_realtime_ws_startup_context: string
      experimental_thread_store:
        tag: type
        unknown: silent
        variants:
          in_memory:
            required: [id]
            keys:
              id: string
          local:
            keys: {}
      experimental_thread_store_endpoint: {type: string, status: fatal, advice: remove it}
      experimental_use_unified_exec_tool: boolean
      features: features
      feedback: switch
      file_opener: {enum: [vscode, vscode-insiders, windsurf, cursor, none]}
      forced_chatgpt_workspace_id: {type: strings, or: string, format: no-comma}
      forced_login_method: {enum: [chatgpt, api]}
      ghost_snapshot:
        keys:
          disable_warnings: boolean
          ignore_large_untracked_dirs: integer
          ignore_large_untracked_files: integer
          ignore_untracked_files_over_bytes: {type: integer, alias_of: ignore_large_untracked_files, clash: fatal}
          large_untracked_dir_warning_threshold: {type: integer, alias_of: ignore_large_untracked_dirs,
            clash: fatal}
      goals:
        positional: [max_goal_token_budget]
        keys:
          max_goal_token_budget: positive
      hide_agent_reasoning: boolean
      history:
        positional: [persistence, max_bytes]
        partial: true
        keys:
          max_bytes: unsigned
          persistence: {enum: [save-all, none]}
      hooks:
        unknown: silent
        policy: true
        keys:
          Interrupt: hook_groups
          PermissionRequest: hook_groups
          PostCompact: hook_groups
          PostModelRequest: {type: hook_groups, since: newer-hooks}
          PostToolUse: hook_groups
          PreCompact: hook_groups
          PreModelRequest: {type: hook_groups, since: newer-hooks}
          PreToolUse: hook_groups
          SessionEnd: hook_groups
          SessionStart: hook_groups
          Stop: hook_groups
          SubagentStart: hook_groups
          SubagentStop: hook_groups
          UserPromptSubmit: hook_groups
          state:
            each:
              partial: true
              keys:
                enabled: boolean
                trusted_content_hash: string
                trusted_hash: string
      include_apps_instructions: boolean
      include_collaboration_mode_instructions: boolean
      include_environment_context: boolean
      include_environment_context_time: boolean
      include_permissions_instructions: boolean
      instructions: string
      js_repl_node_module_dirs: {items: path}
      js_repl_node_path: path
      log_dir: path
      marketplaces:
        each:
          partial: true
          keys:
            auto_update: boolean
            last_revision: string
            last_updated: string
            ref: string
            source: string
            source_type: {enum: [git, local]}
            sparse_paths: strings
      mcp_enterprise_managed_auth:
        unknown: fatal
        required: [idp]
        keys:
          idp:
            unknown: fatal
            required: [client_id, issuer]
            keys:
              client_id: string
              client_secret: string
              issuer: string
              token_endpoint_auth_method: {enum: [client_secret_basic, client_secret_post]}
      mcp_oauth_callback_port: u16
      mcp_oauth_callback_url: string
      mcp_oauth_credentials_store: {enum: [auto, file, keyring, disabled]}
      mcp_optional_startup_grace_ms: unsigned
      mcp_servers:
        policy: true
        each:
          one_of: [command, url]
          instead:
            type: 'remove it: `command` or `url` selects the transport'
            transport: 'remove it: `command` or `url` selects the transport'
            disabled: write `enabled = false`
            headers: write `http_headers`
            environment: write `env`
            timeout: write `startup_timeout_sec` or `tool_timeout_sec`
            allowed_tools: write `enabled_tools`
            approval_mode: write `default_tools_approval_mode`
          keys:
            args: {type: strings, needs: command}
            auth: {enum: [oauth, chatgpt, ema_auth], needs: url}
            bearer_token:
              type: string
              status: fatal
              advice: put the token in an environment variable, and name that in `bearer_token_env_var`
            bearer_token_env_var: {type: string, needs: url}
            command: string
            cwd: {type: string, needs: command}
            default_tools_approval_mode: approval_mode
            disabled_tools: strings
            enabled: boolean
            enabled_tools: strings
            env: {type: string_map, needs: command}
            env_http_headers: {type: string_map, needs: url}
            env_vars:
              needs: command
              items:
                or: string
                unknown: fatal
                required: [name]
                keys:
                  name: string
                  source: {enum: [local, remote]}
            environment_id: string
            http_headers: {type: string_map, needs: url}
            http_headers_helper: {type: string, needs: url, format: not-blank}
            http_headers_helper_env_vars: {type: strings, project: fatal}
            name: string
            oauth:
              needs: url
              keys:
                authorization_server_issuer: string
                callback_port: u16
                callback_url: string
                client_id: string
                client_secret: {type: string, needs: client_id}
                token_endpoint_auth_method: {enum: [client_secret_basic, client_secret_post]}
            oauth_resource: {type: string, needs: url}
            omit_tools_from: {items: {enum: [code_mode, deferred, direct]}}
            required: boolean
            scopes: strings
            startup_readiness: {enum: [connection, catalog]}
            startup_timeout_ms: unsigned
            startup_timeout_sec: {type: number, format: seconds}
            supports_parallel_tool_calls: boolean
            tool_input_schema_max_bytes: positive
            tool_timeout_sec: {type: number, format: seconds}
            tools:
              each:
                instead:
                  enabled: list the tool in the server's `disabled_tools` or `enabled_tools`
                keys:
                  approval_mode: approval_mode
                  output_token_limit: positive
            url: string
      memories:
        keys:
          consolidation_model: string
          consolidation_service_tier: string
          dedicated_tools: boolean
          disable_on_external_context: boolean
          dual_write: boolean
          extract_model: string
          generate_memories: boolean
          max_raw_memories_for_consolidation: unsigned
          max_rollout_age_days: integer
          max_rollouts_per_startup: unsigned
          max_unused_days: integer
          min_rate_limit_remaining_percent: integer
          min_rollout_idle_hours: integer
          no_memories_if_mcp_or_web_search: {type: boolean, alias_of: disable_on_external_context}
          use_memories: boolean
          version: {enum: [v1, v2]}
      model: string
      model_auto_compact_token_limit: integer
      model_auto_compact_token_limit_scope: {enum: [total, body_after_prefix]}
      model_catalog_json: path
      model_context_window: integer
      model_instructions_file: path
      model_post_turn_compact_threshold_percent: {type: u8, max: 100}
      model_provider: {type: string, project: ignored}
      model_providers: {project: ignored, each: model_provider}
      model_reasoning_effort: {type: string, nonempty: true}
      model_reasoning_summary: {enum: [auto, concise, detailed, none]}
      model_verbosity: {enum: [low, medium, high]}
      notice:
        keys:
          external_config_migration_prompts:
            keys:
              home: boolean
              home_last_prompted_at: integer
              project_last_prompted_at: {each: integer}
              projects: {each: boolean}
          fast_default_opt_out: boolean
          hide_full_access_warning: boolean
          hide_gov_cloud_guidance: boolean
          hide_gpt-5.1-codex-max_migration_prompt: boolean
          hide_gpt5_1_migration_prompt: boolean
          hide_rate_limit_model_nudge: boolean
          hide_world_writable_warning: boolean
          model_migrations: string_map
      notify: {type: strings, project: ignored}
      openai_base_url: {type: string, project: ignored}
      orchestrator:
        keys:
          mcp: switch
          skills: switch
      oss_provider: string
      otel: {type: otel, project: ignored}
      permissions: {policy: true, each: permission_profile}
      personality: {enum: [none, friendly, pragmatic]}
      plan_mode_reasoning_effort: {type: string, nonempty: true}
      plugins:
        policy: true
        each:
          unknown: silent
          partial: true
          keys:
            apps: {each: app}
            auto_provision: boolean
            enabled: boolean
            mcp_servers:
              each:
                unknown: silent
                partial: true
                keys:
                  default_tools_approval_mode: approval_mode
                  disabled_tools: strings
                  ema_auth: any
                  enabled: boolean
                  enabled_tools: strings
                  tools:
                    each:
                      unknown: silent
                      partial: true
                      keys:
                        approval_mode: approval_mode
                        output_token_limit: positive
            release_id: string
            remote_plugin_id: string
      profile:
        type: string
        status: fatal
        project: ignored
        until: profile-files
        advice: move the profile to NAME.config.toml beside the user's config.toml, and start Codex with
          `-p NAME`
      profiles:
        status: no-effect
        project: ignored
        until: profile-files
        each:
          keys:
            analytics: switch
            approval_policy:
              enum: [untrusted, on-request, never]
              unknown: fatal
              value_aliases:
                on-failure: on-request
              keys:
                granular: {type: granular_approval, since: granular-approvals}
            approvals_reviewer: reviewer
            chatgpt_base_url: string
            experimental_compact_prompt_file: path
            experimental_use_unified_exec_tool: boolean
            features: features
            include_apps_instructions: boolean
            include_collaboration_mode_instructions: boolean
            include_environment_context: boolean
            include_environment_context_time: boolean
            include_permissions_instructions: boolean
            js_repl_node_module_dirs: {items: path}
            js_repl_node_path: path
            model: string
            model_catalog_json: path
            model_instructions_file: path
            model_provider: string
            model_reasoning_effort: {type: string, nonempty: true}
            model_reasoning_summary: {enum: [auto, concise, detailed, none]}
            model_verbosity: {enum: [low, medium, high]}
            oss_provider: string
            personality: {enum: [none, friendly, pragmatic]}
            plan_mode_reasoning_effort: {type: string, nonempty: true}
            sandbox_mode: sandbox_mode
            service_tier: string
            tools: tools
            tui:
              keys:
                session_picker_view: {enum: [comfortable, dense]}
            web_search: web_search_mode
            windows: windows
      project_doc_fallback_filenames: strings
      project_doc_max_bytes: unsigned
      project_root_markers: {type: strings, checked_alone: true}
      projects:
        checked_alone: true
        policy: true
        each:
          positional: [trust_level]
          keys:
            trust_level: {enum: [trusted, untrusted]}
      realtime:
        keys:
          transport: {enum: [webrtc, websocket]}
          type: {enum: [conversational, transcription]}
          version: {enum: [v1, v2, v3]}
          voice: string
      responses:
        positional: [process_mode]
        keys:
          process_mode: {enum: [streaming, after_complete_response]}
      responses_api_metadata: {type: string_map, project: ignored}
      review_model: string
      rollout_trace:
        keys:
          max_bytes: unsigned
          max_payload_bytes: unsigned
      sandbox_mode: sandbox_mode
      sandbox_workspace_write:
        positional: [writable_roots, network_access, exclude_tmpdir_env_var, exclude_slash_tmp]
        partial: true
        policy: true
        keys:
          exclude_slash_tmp: boolean
          exclude_tmpdir_env_var: boolean
          network_access: boolean
          writable_roots: {items: path}
      service_tier: string
      shell_environment_policy:
        policy: true
        keys:
          exclude: {type: strings, displaces: [filters], checked_alone: true}
          experimental_use_profile: {type: boolean, project: brokered}
          filters:
            names: caseless
            since: environment-filters
            displaces: [exclude, include_only]
            checked_alone: true
            each: {enum: [include, exclude]}
          ignore_default_excludes: boolean
          include_only: {type: strings, displaces: [filters], checked_alone: true}
          inherit: {enum: [core, all, none]}
          set:
            each: string
            keys:
              BASH_ENV: {type: string, project: brokered}
              GH_TOKEN: {type: string, project: brokered}
              ZDOTDIR: {type: string, project: brokered}
      show_raw_agent_reasoning: boolean
      skills:
        partial: true
        keys:
          bundled:
            partial: true
            positional: [enabled]
            keys:
              enabled: boolean
          config:
            items:
              required: [enabled]
              keys:
                enabled: boolean
                name: string
                path: path
          include_instructions: boolean
          max_context_tokens: positive
      sqlite_home: path
      suppress_unstable_features_warning: boolean
      thread_unload_delay_secs: unsigned
      tool_output_token_limit: unsigned
      tool_suggest:
        partial: true
        keys:
          disabled_tools:
            items:
              required: [id, type]
              keys: {id: string, type: {enum: [connector, plugin]}}
          discoverables:
            items:
              required: [id, type]
              keys: {id: string, type: {enum: [connector, plugin]}}
      tools: {type: tools, policy: true}
      tui:
        unknown: silent
        keys:
          agents_overview_grouping: {enum: [project, status, model]}
          alternate_screen: {enum: [auto, always, never]}
          animations: boolean
          auto_recap: boolean
          collapse_turn_details: boolean
          copy_on_select: {enum: [auto, always, never]}
          copy_on_select_clear_selection: boolean
          default_hosts: {each: string_map}
          disable_paste_burst: boolean
          effects:
            partial: true
            keys:
              effort: boolean
              progress: boolean
              shimmer: boolean
              starfield: boolean
              title: boolean
              welcome: boolean
          fullscreen_transcript: boolean
          keymap:
            partial: true
            keys:
              agents:
                keys:
                  archive: key_binding
                  delete: key_binding
                  fork: key_binding
                  hide: key_binding
                  new_task: key_binding
                  new_worktree: key_binding
                  next_group: key_binding
                  previous_group: key_binding
                  rename: key_binding
                  resume: key_binding
                  search: key_binding
                  stop: key_binding
                  toggle_grouping: key_binding
                  toggle_pin: key_binding
              approval:
                keys:
                  approve: key_binding
                  approve_for_prefix: key_binding
                  approve_for_session: key_binding
                  cancel: key_binding
                  decline: key_binding
                  deny: key_binding
                  open_fullscreen: key_binding
                  open_thread: key_binding
              chat:
                keys:
                  decrease_reasoning_effort: key_binding
                  edit_queued_message: key_binding
                  increase_reasoning_effort: key_binding
                  interrupt_turn: key_binding
                  next_permission_mode: {type: key_binding, project: ignored}
                  open_presets: key_binding
                  previous_permission_mode: {type: key_binding, project: ignored}
                  prompt_stack_back: key_binding
                  scroll_down: key_binding
                  scroll_up: key_binding
                  skip_question: key_binding
                  toggle_voice: key_binding
                  toggle_voice_mute: key_binding
              composer:
                keys:
                  history_search_next: key_binding
                  history_search_previous: key_binding
                  queue: key_binding
                  redo: key_binding
                  submit: key_binding
                  toggle_shortcuts: key_binding
                  undo: key_binding
              editor:
                keys:
                  delete_backward: key_binding
                  delete_backward_word: key_binding
                  delete_forward: key_binding
                  delete_forward_word: key_binding
                  insert_newline: key_binding
                  kill_line_end: key_binding
                  kill_line_start: key_binding
                  kill_whole_line: key_binding
                  move_down: key_binding
                  move_left: key_binding
                  move_line_end: key_binding
                  move_line_start: key_binding
                  move_right: key_binding
                  move_up: key_binding
                  move_word_left: key_binding
                  move_word_right: key_binding
                  yank: key_binding
              global:
                keys:
                  change_host: key_binding
                  choose_cloud_environment: key_binding
                  clear_terminal: key_binding
                  close_sidebar_tab: key_binding
                  copy: key_binding
                  equalize_pane_widths: key_binding
                  find_transcript: key_binding
                  focus_activity: key_binding
                  focus_main_composer: key_binding
                  focus_pane_left: key_binding
                  focus_pane_right: key_binding
                  focus_sidebar_content: key_binding
                  focus_sidebar_tabs: key_binding
                  hide_pane: key_binding
                  leader: key_binding
                  maximize_pane_width: key_binding
                  minimize_pane_width: key_binding
                  move_divider_left: key_binding
                  move_divider_right: key_binding
                  open_agents: key_binding
                  open_external_editor: key_binding
                  open_transcript: key_binding
                  queue: key_binding
                  resize_panes: key_binding
                  select_transcript: key_binding
                  sidebar_down: key_binding
                  sidebar_up: key_binding
                  submit: key_binding
                  toggle_fast_mode: key_binding
                  toggle_pane_zoom: key_binding
                  toggle_raw_output: key_binding
                  toggle_shortcuts: key_binding
                  toggle_side_conversation: key_binding
                  toggle_vim_mode: key_binding
              list:
                keys:
                  accept: key_binding
                  cancel: key_binding
                  jump_bottom: key_binding
                  jump_top: key_binding
                  move_down: key_binding
                  move_left: key_binding
                  move_right: key_binding
                  move_up: key_binding
                  page_down: key_binding
                  page_up: key_binding
              pager:
                keys:
                  close: key_binding
                  close_transcript: key_binding
                  find: key_binding
                  half_page_down: key_binding
                  half_page_up: key_binding
                  jump_bottom: key_binding
                  jump_top: key_binding
                  mark_markdown: key_binding
                  page_down: key_binding
                  page_up: key_binding
                  scroll_down: key_binding
                  scroll_up: key_binding
              vim_normal:
                keys:
                  append_after_cursor: key_binding
                  append_line_end: key_binding
                  cancel_operator: key_binding
                  change_to_line_end: key_binding
                  delete_char: key_binding
                  delete_char_backward: key_binding
                  delete_to_line_end: key_binding
                  enter_insert: key_binding
                  enter_replace_mode: key_binding
                  find_backward: key_binding
                  find_forward: key_binding
                  insert_line_start: key_binding
                  jump_bottom: key_binding
                  jump_top: key_binding
                  move_down: key_binding
                  move_left: key_binding
                  move_line_end: key_binding
                  move_line_start: key_binding
                  move_right: key_binding
                  move_up: key_binding
                  move_word_backward: key_binding
                  move_word_end: key_binding
                  move_word_forward: key_binding
                  open_line_above: key_binding
                  open_line_below: key_binding
                  paste_after: key_binding
                  paste_before: key_binding
                  redo: key_binding
                  repeat_last_change: key_binding
                  replace_char: key_binding
                  start_change_operator: key_binding
                  start_delete_operator: key_binding
                  start_yank_operator: key_binding
                  substitute_char: key_binding
                  substitute_line: key_binding
                  till_backward: key_binding
                  till_forward: key_binding
                  undo: key_binding
                  yank_line: key_binding
              vim_operator:
                keys:
                  cancel: key_binding
                  delete_line: key_binding
                  motion_down: key_binding
                  motion_find_backward: key_binding
                  motion_find_forward: key_binding
                  motion_jump_bottom: key_binding
                  motion_jump_top: key_binding
                  motion_left: key_binding
                  motion_line_end: key_binding
                  motion_line_start: key_binding
                  motion_right: key_binding
                  motion_till_backward: key_binding
                  motion_till_forward: key_binding
                  motion_up: key_binding
                  motion_word_backward: key_binding
                  motion_word_end: key_binding
                  motion_word_forward: key_binding
                  select_around_text_object: key_binding
                  select_inner_text_object: key_binding
                  yank_line: key_binding
              vim_search:
                keys:
                  backward: key_binding
                  forward: key_binding
                  next: key_binding
                  previous: key_binding
              vim_text_object:
                keys:
                  backtick: key_binding
                  big_word: key_binding
                  braces: key_binding
                  brackets: key_binding
                  cancel: key_binding
                  double_quote: key_binding
                  parentheses: key_binding
                  single_quote: key_binding
                  word: key_binding
          max_conversation_width: {type: u16, min: 20}
          model_availability_nux: {each: u32}
          mouse_scroll_speed: {type: number, format: positive}
          notification_condition: {enum: [unfocused, always]}
          notification_method: {enum: [auto, osc9, osc777, bel]}
          notifications: {type: strings, or: boolean}
          pet: string
          pet_anchor: {enum: [composer, screen-bottom]}
          presets:
            key_format: digit
            each:
              unknown: silent
              required: [input]
              keys:
                input: {type: string, format: not-blank}
                label: string
          question_esc_back: boolean
          raw_output_mode: boolean
          rendering:
            partial: true
            keys:
              lists: boolean
              math: boolean
              mermaid: boolean
              tables: boolean
          resume_cwd: {enum: [current, session]}
          right_click_paste: {enum: [auto, 'on', 'off']}
          screen_reader_detection_done: boolean
          session_picker_view: {enum: [comfortable, dense]}
          show_server_version_notice: boolean
          show_tooltips: boolean
          sidebar_width_percent: u8
          status_line: strings
          status_line_provider: any
          status_line_use_colors: boolean
          terminal_resize_reflow_max_rows: unsigned
          terminal_title: strings
          theme: string
          vim_mode_default: boolean
          whimsy: boolean
      web_search: web_search_mode
      windows: {type: windows, policy: true}
  requirements:
    policy: true
    instead:
      sandbox_mode: write `allowed_sandbox_modes = ["read-only", ...]`
      approval_policy: write `allowed_approval_policies = [...]`
      approvals_reviewer: write `allowed_approvals_reviewers = [...]`
      web_search: write `allowed_web_search_modes = [...]`
      forced_login_method: write `allowed_login_methods = [...]`
      network: write `[network_proxy]`
    keys:
      additional_developer_instructions: string
      allow_appshots: boolean
      allow_browser_and_computer_use: boolean
      allow_local: {type: boolean, since: newer-requirements}
      allow_login_shell: boolean
      allow_managed_hooks_only: boolean
      allow_remote_control: boolean
      allowed_approval_policies:
        nonempty: true
        items:
          enum: [untrusted, on-request, never]
          unknown: fatal
          value_aliases:
            on-failure: on-request
          keys:
            granular: {type: granular_approval, unknown: warn, since: granular-approvals}
      allowed_approvals_reviewers: {nonempty: true, items: reviewer}
      allowed_chatgpt_workspaces: strings
      allowed_login_methods: {nonempty: true, items: {enum: [chatgpt, api]}}
      allowed_model_providers: {type: strings, nonempty: true, since: newer-requirements}
      allowed_permission_profiles: {since: allowed-permission-profiles, each: boolean}
      allowed_sandbox_modes: {items: sandbox_class}
      allowed_web_search_modes: {items: web_search_mode}
      application:
        unknown: fatal
        keys:
          network:
            unknown: fatal
            keys:
              domains: {key_format: exact-host, each: allow_or_deny}
              enabled: boolean
          storage:
            unknown: fatal
            partial: true
            keys:
              default_project_parent: {type: path, format: absolute-path}
              projectless_workspace_root: {type: path, format: absolute-path}
      apps:
        each:
          unknown: silent
          keys:
            enabled: boolean
            tools:
              each:
                unknown: silent
                keys:
                  analytics_result_source:
                    unknown: fatal
                    required: [format, type]
                    keys: {format: string, type: string}
                  approval_mode: approval_mode
      auto_review:
        keys:
          ignore_rules: strings
          required_on_models: {items: {type: string, format: model-name}}
      browser_use:
        keys:
          allow_global_persistent_approval: boolean
          allow_history_access: boolean
          allow_webmcp: boolean
          default_origin_policy: managed_origin_policy
          disable_auto_review: boolean
          extension:
            keys:
              request_headers:
                items:
                  unknown: fatal
                  required: [name, value]
                  keys:
                    name: string
                    value: string
          origins: {each: managed_origin_policy}
      chatgpt_base_url: string
      check_for_update_on_startup: boolean
      cli_auth_credentials_store: {enum: [file, keyring, auto, ephemeral]}
      computer_use:
        keys:
          allow_locked_computer_use: boolean
          allow_persistent_approval: boolean
          default_app_access: allow_or_deny
          macos:
            keys:
              bundle_ids: {each: allow_or_deny}
          windows: desktop_apps_windows
      config_server:
        unknown: fatal
        required: [base_url]
        keys:
          base_url: string
          oauth:
            unknown: fatal
            keys:
              authorization_url: string
              client_id: string
              device_authorization_url: string
              redirect_port: u16
              resource: string
              scopes: strings
              token_url: string
      default_permissions: string
      enforce_residency: {enum: [us]}
      experimental_network: {type: managed_network, alias_of: network_proxy, clash: fatal}
      feature_requirements: {type: features, values: boolean, alias_of: features, clash: fatal}
      features: {type: features, values: boolean}
      feedback: switch
      gateway:
        unknown: fatal
        required: [base_url]
        keys:
          auth:
            unknown: fatal
            keys:
              authorization_url: string
              client_id: string
              delivery: token_delivery
              device_authorization_url: string
              redirect_port: u16
              resource: string
              scopes: strings
              token_url: string
          base_url: string
          name: string
          requires_openai_auth: boolean
      guardian_extra_policy: string
      guardian_policy_config: string
      hooks:
        unknown: silent
        keys:
          Interrupt: hook_groups
          PermissionRequest: hook_groups
          PostCompact: hook_groups
          PostModelRequest: {type: hook_groups, since: newer-hooks}
          PostToolUse: hook_groups
          PreCompact: hook_groups
          PreModelRequest: {type: hook_groups, since: newer-hooks}
          PreToolUse: hook_groups
          SessionEnd: hook_groups
          SessionStart: hook_groups
          Stop: hook_groups
          SubagentStart: hook_groups
          SubagentStop: hook_groups
          UserPromptSubmit: hook_groups
          managed_dir: path
          windows_managed_dir: path
      in_app_browser:
        positional: [allow_external_browser_settings_import]
        keys:
          allow_external_browser_settings_import: boolean
      log_dir: path
      marketplaces:
        unknown: fatal
        keys:
          allowed_sources:
            each:
              unknown: fatal
              keys:
                host_pattern: string
                path: path
                ref: string
                source: {enum: [git, host_pattern, local]}
                url: string
          restrict_to_allowed_sources: boolean
      mcp_servers: {each: mcp_requirement}
      model_catalog_json: path
      model_provider: string
      model_providers: {each: model_provider}
      models:
        positional: [new_thread]
        keys:
          new_thread:
            keys:
              model: string
              model_reasoning_effort: {type: string, nonempty: true}
              service_tier: string
      network_proxy: {type: managed_network, since: newer-requirements}
      otel: {type: otel, unknown: fatal}
      permissions:
        each: permission_profile
        keys:
          credentials: {type: any, status: fatal, advice: 'the name is reserved: give the profile another'}
          filesystem:
            advice: list the paths in `deny_read = [...]`
            keys:
              deny_read: strings
              description:
                type: any
                status: fatal
                advice: '`filesystem` is reserved for `deny_read`: give the profile another name'
              extends:
                type: any
                status: fatal
                advice: '`filesystem` is reserved for `deny_read`: give the profile another name'
              filesystem:
                type: any
                status: fatal
                advice: '`filesystem` is reserved for `deny_read`: give the profile another name'
              network:
                type: any
                status: fatal
                advice: '`filesystem` is reserved for `deny_read`: give the profile another name'
              workspace_roots:
                type: any
                status: fatal
                advice: '`filesystem` is reserved for `deny_read`: give the profile another name'
          network: {type: managed_network, since: permissions-network}
      plugins: {each: {keys: {mcp_servers: {each: mcp_requirement}}}}
      remote_sandbox_config:
        items:
          required: [allowed_sandbox_modes, hostname_patterns]
          keys:
            allowed_sandbox_modes: {items: sandbox_class}
            hostname_patterns: strings
      rules:
        required: [prefix_rules]
        positional: [prefix_rules]
        keys:
          prefix_rules:
            nonempty: true
            items:
              required: [decision, pattern]
              keys:
                canonical_matching: {type: boolean, since: newer-requirements}
                decision:
                  enum: [prompt, prompt-user, forbidden]
                  refused:
                    allow: 'requirements can only restrict: use "prompt" or "forbidden", or move the rule
                      to a `.rules` file'
                    deny: write "forbidden"
                  value_since:
                    prompt-user: newer-requirements
                justification: {type: string, format: not-blank}
                pattern:
                  nonempty: true
                  items:
                    one_of: [token, any_of]
                    advice: write each word as `{ token = "git" }` or `{ any_of = ["push", "fetch"] }`
                    keys:
                      any_of: {nonempty: true, items: {type: string, format: not-blank}}
                      token: {type: string, format: not-blank}
      sqlite_home: path
      unsafe_enforce_sqlite_journal_mode: boolean
      windows:
        keys:
          allow_mxc: boolean
          allowed_sandbox_implementations: {nonempty: true, items: {enum: [elevated, unelevated]}}
          require_mxc: boolean
  hooks_file:
    unknown: fatal
    policy: true
    keys:
      description: string
      hooks:
        unknown: silent
        keys:
          Interrupt: hook_groups
          PermissionRequest: hook_groups
          PostCompact: hook_groups
          PostModelRequest: {type: hook_groups, since: newer-hooks}
          PostToolUse: hook_groups
          PreCompact: hook_groups
          PreModelRequest: {type: hook_groups, since: newer-hooks}
          PreToolUse: hook_groups
          SessionEnd: hook_groups
          SessionStart: hook_groups
          Stop: hook_groups
          SubagentStart: hook_groups
          SubagentStop: hook_groups
          UserPromptSubmit: hook_groups
