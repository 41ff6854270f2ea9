#include "checks/registry.h"

#include "checks/any_code.h"
#include "checks/checks.h"
#include "checks/claude/checks.h"
#include "checks/codex/checks.h"
#include "checks/codex/instruction_checks.h"
#include "checks/merge_by_cause.h"
#include "checks/prose/checks.h"
#include "checks/prose/instruction_text.h"
#include "checks/soften_doubtful.h"

namespace policylint {
namespace {

using GeneralCheck = void (*)(const Subject&);
using CodexCheck = void (*)(const Subject&, const codex::Session&);
using DocumentCheck = void (*)(const Subject&, const codex::Session&, Documents&);
using ProseCheck = void (*)(const Subject&, Chains);

// clang-format off
constexpr GeneralCheck kGeneralChecks[] = {
    check_broad_network,
    check_command_patterns,
    check_deny_lost,
    check_deny_matches_nothing_yet,
    check_deny_reopened,
    check_example_escapes,
    check_grant_never_applies,
    check_implicit_allow,
    check_pasted_characters,
    check_plain_http,
    check_project_redirects_api,
    check_prompt_never_asks,
    check_rule_never_decides,
    check_script_first_lines,
    check_unpinned_packages,
};

// In this order, and after the agent's own.
constexpr GeneralCheck kChainChecks[] = {
    check_chains,
    check_guard_misses_tools,
    check_runs_on_opening,
};

// These pass over the lines of which an earlier check has said more.
constexpr GeneralCheck kLastChecks[] = {
    check_deny_bypassed,
    check_ban_is_prefix_only,
    check_unpinned_program,
    cover_grants_beside_allow_of_all,
    cover_bypasses_by_full_access,
    cover_allows_by_wider_ones,
    cover_allows_by_their_bypasses,
};

constexpr CodexCheck kCodexChecks[] = {
    codex::check_environment_settings,
    codex::check_full_access,
    codex::check_hook_answers,
    codex::check_hook_failures,
    codex::check_hook_matchers,
    codex::check_hooks_off,
    codex::check_literal_paths,
    codex::check_mcp_allow_list,
    codex::check_project_loosens,
    codex::check_proxy_keys,
    codex::check_requirements_gap,
    codex::check_role_settings,
    codex::check_sandbox_cannot_start,
    codex::check_sandbox_settings_cancelled,
    codex::check_server_launch,
    codex::check_tool_settings,
    codex::check_unexpanded_variables,
    codex::check_unread_files,
    codex::check_web_search_settings,
};

constexpr DocumentCheck kDocumentChecks[] = {
    codex::check_instruction_files,
    codex::check_instructions_cut,
    codex::check_references,
};

constexpr ProseCheck kProseChecks[] = {
    check_bans_against_policy,
    check_directives_conflict,
    check_missing_script,
    check_order_impossible,
    check_unknown_language,
};
// clang-format on

void run_codex_checks(const Subject& subject, const codex::Session& session, Documents& documents,
                      std::optional<double> min_completeness) {
  for (const CodexCheck check : kCodexChecks) check(subject, session);
  for (const DocumentCheck check : kDocumentChecks) check(subject, session, documents);
  codex::check_completeness(subject, session, documents, min_completeness);
}

}  // namespace

Diagnostics run_checks(const Policy& policy, Workspace& workspace, Documents& documents,
                       Solver& solver, const Catalog& catalog,
                       std::optional<double> min_completeness) {
  Diagnostics diagnostics = policy.diagnostics;
  Verifier verifier(policy.graph, solver);
  const Subject subject{policy.graph, verifier, workspace, diagnostics, catalog};
  for (const GeneralCheck check : kGeneralChecks) check(subject);
  const auto* of_codex = dynamic_cast<const codex::Session*>(&policy);
  if (of_codex) run_codex_checks(subject, *of_codex, documents, min_completeness);
  check_instruction_text(subject, policy, documents);
  check_broad_write(subject, policy.agent);
  check_broad_read(subject);
  check_secret_in_file(subject, policy);
  for (const GeneralCheck check : kChainChecks) check(subject);
  if (const auto* session = dynamic_cast<const claude::Session*>(&policy)) {
    claude::run_checks(subject, *session);
  }
  for (const ProseCheck check : kProseChecks) check(subject, policy.instructions);
  for (const GeneralCheck check : kLastChecks) check(subject);
  if (of_codex) {
    codex::soften_described_grants(subject, *of_codex);
    codex::cover_escapes_from_no_sandbox(subject, *of_codex);
  }
  merge_by_cause(diagnostics);
  soften_doubtful(subject, diagnostics);
  return diagnostics;
}

}  // namespace policylint
