const e=(e,t)=>t.replace(/\S+/g,`${e}.$&`),t=`model review_model model_context_window model_auto_compact_token_limit model_verbosity
  model_auto_compact_token_limit_scope model_post_turn_compact_threshold_percent model_reasoning_effort service_tier
  plan_mode_reasoning_effort model_reasoning_summary model_supports_reasoning_summaries personality instructions
  developer_instructions model_instructions_file compact_prompt experimental_compact_prompt_file name description
  nickname_candidates include_apps_instructions include_collaboration_mode_instructions include_environment_context
  include_permissions_instructions project_doc_max_bytes project_doc_fallback_filenames tool_output_token_limit
  background_terminal_max_timeout thread_unload_delay_secs history file_opener tui hide_agent_reasoning notice audio
  show_raw_agent_reasoning suppress_unstable_features_warning ghost_snapshot check_for_update_on_startup analytics
  feedback memories goals skills realtime disable_paste_burst commit_attribution mcp_optional_startup_grace_ms
  experimental_use_unified_exec_tool tool_suggest $schema`,n=e=>t.split(/\s+/).includes(e),r=`shell_tool multi_agent apps plugins browser_use computer_use`,i={known:`${t} sandbox_mode approval_policy approvals_reviewer default_permissions web_search tools notify
    mcp_servers hooks agents profile profiles allow_login_shell ${e(`features`,`${r} hooks codex_hooks web_search web_search_request web_search_cached network_proxy goals
  memories personality fast_mode unified_exec shell_snapshot undo prevent_idle_sleep child_agents_md multi_agent_v2
  apply_patch_freeform view_image image_generation collaboration_modes steer enable_request_compression`)}
    ${e(`sandbox_workspace_write`,`writable_roots network_access exclude_slash_tmp exclude_tmpdir_env_var`)}
    ${e(`shell_environment_policy`,`inherit ignore_default_excludes exclude include_only set`)}
    ${e(`permissions.*`,`description extends filesystem workspace_roots network.enabled network.domains`)}`,unjudged:`apps plugins marketplaces auto_review projects project_root_markers windows otel orchestrator cloud hooks.state
    model_provider model_providers oss_provider openai_base_url chatgpt_base_url model_catalog_json log_dir sqlite_home
    forced_login_method forced_chatgpt_workspace_id cli_auth_credentials_store mcp_oauth_credentials_store zsh_path
    mcp_oauth_callback_port mcp_oauth_callback_url mcp_enterprise_managed_auth js_repl_node_path js_repl_node_module_dirs
    allow_symlinked_codex_home experimental_realtime_ws_base_url experimental_realtime_webrtc_call_base_url
    tools.web_search.allowed_domains
    experimental_thread_store experimental_thread_store_endpoint permissions.*.filesystem.glob_scan_max_depth
    ${e(`shell_environment_policy`,`filters experimental_use_profile`)}
    ${e(`features`,`network_proxy.* js_repl use_legacy_landlock exec_permission_approvals request_permissions_tool`)}
    ${e(`features`,`guardian_approval credential_masking respect_system_proxy skill_mcp_dependency_install`)}
    ${e(`permissions.*.network`,`mode proxy_url socks_url enable_socks5 enable_socks5_udp allow_upstream_proxy mitm`)}
    ${e(`permissions.*.network`,`unix_sockets allow_local_binding dangerously_allow_all_unix_sockets`)}
    permissions.*.network.dangerously_allow_non_loopback_proxy`},a=/^((startup|tool)_timeout_\w+|required|(en|dis)abled_tools|tools|default_tools_approval_mode|supports_parallel_tool_calls|name)$/,o=new Map([[`sandbox_mode`,/^(read-only|workspace-write|danger-full-access)$/],[`approval_policy`,/^(untrusted|on-request|on-failure|never|\{"(granular|reject)":.*)$/],[`approvals_reviewer`,/^(user|auto_review|guardian_subagent)$/],[`web_search`,/^(disabled|cached|indexed|live)$/]]),s={offBy:[`enabled`,!1],harmless:a};Object.defineProperty(exports,"a",{enumerable:!0,get:function(){return o}}),Object.defineProperty(exports,"i",{enumerable:!0,get:function(){return s}}),Object.defineProperty(exports,"n",{enumerable:!0,get:function(){return i}}),Object.defineProperty(exports,"o",{enumerable:!0,get:function(){return n}}),Object.defineProperty(exports,"r",{enumerable:!0,get:function(){return a}}),Object.defineProperty(exports,"t",{enumerable:!0,get:function(){return r}});