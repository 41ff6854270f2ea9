#pragma once

#include <optional>
#include <string_view>

#include "syntax/value.h"

// The identities by which the requirements admit an MCP server. Each answer is absent if it rests
// on a regular expression that Codex reads and policylint cannot.
namespace policylint::codex {

/// `matcher` is a string, or a table with `match`.
std::optional<bool> matcher_admits(const Value& matcher, std::string_view text);

std::optional<bool> identity_admits(const Value& identity, const Value& server);

/// Whether the requirements hold a list for plugins' servers, which shuts out all unlisted ones.
bool lists_plugin_servers(const Value& requirements);

}  // namespace policylint::codex
