#pragma once

#include "checks/subject.h"

// The checks that need only the graph, and so hold for every agent.
namespace policylint {

void check_rule_never_decides(const Subject& subject);
void check_prompt_never_asks(const Subject& subject);
void check_deny_bypassed(const Subject& subject);
void check_ban_is_prefix_only(const Subject& subject);
void check_example_escapes(const Subject& subject);
void check_allow_runs_anything(const Subject& subject);
void check_allow_runs_writable_file(const Subject& subject);
void check_implicit_allow(const Subject& subject);
void check_unpinned_program(const Subject& subject);
void check_deny_lost(const Subject& subject);
void check_deny_reopened(const Subject& subject);
void check_deny_matches_nothing_yet(const Subject& subject);
void check_grant_never_applies(const Subject& subject);
void check_broad_write(const Subject& subject);
void check_broad_network(const Subject& subject);
void check_command_patterns(const Subject& subject);

}  // namespace policylint
