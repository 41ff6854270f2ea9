#pragma once

#include "agents/codex/session.h"
#include "checks/subject.h"

// The checks about Codex's own files and settings.
namespace policylint::codex {

void check_full_access(const Subject& subject, const Session& session);
void check_hook_answers(const Subject& subject, const Session& session);
void check_hook_failures(const Subject& subject, const Session& session);
void check_hook_matchers(const Subject& subject, const Session& session);
void check_hooks_off(const Subject& subject, const Session& session);
void check_role_settings(const Subject& subject, const Session& session);
void check_project_loosens(const Subject& subject, const Session& session);
void check_sandbox_settings_cancelled(const Subject& subject, const Session& session);
void check_literal_paths(const Subject& subject, const Session& session);
void check_sandbox_cannot_start(const Subject& subject, const Session& session);
void check_requirements_gap(const Subject& subject, const Session& session);
void check_environment_settings(const Subject& subject, const Session& session);
void check_mcp_allow_list(const Subject& subject, const Session& session);
void check_proxy_keys(const Subject& subject, const Session& session);
void check_server_launch(const Subject& subject, const Session& session);
void check_tool_settings(const Subject& subject, const Session& session);
void check_unexpanded_variables(const Subject& subject, const Session& session);
void check_web_search_settings(const Subject& subject, const Session& session);
void check_unread_files(const Subject& subject, const Session& session);

// These come last.

/// Makes notes of the grants that their profile's `description` announces.
void soften_described_grants(const Subject& subject, const Session& session);
/// The syntax error of a config that asks for no sandbox covers the allows that would leave it.
void cover_escapes_from_no_sandbox(const Subject& subject, const Session& session);

}  // namespace policylint::codex
