#pragma once

#include <string>
#include <vector>

#include "agents/codex/session.h"

namespace policylint::codex {

/// A configured MCP server, server of a plugin, or app.
struct ToolOwner {
  /// What stands before the `/` of its tools: `SERVER`, `plugin:NAME@MARKET:SERVER` or `app:ID`.
  std::string name;
  /// Where its table is in the config.
  std::vector<std::string> path;
  const Value* table = nullptr;
};

inline constexpr std::string_view kAppPrefix = "app:";
/// The table under `[apps]` that speaks for all apps.
inline constexpr std::string_view kAppDefaults = "_default";

/// What the names of a plugin's servers start with.
std::string plugin_prefix(std::string_view plugin);

std::vector<ToolOwner> servers_of(const Session& session);
std::vector<ToolOwner> servers_of_plugin(const Value& plugin);
/// Servers, plugins' servers and apps, but for those that the config turns off.
std::vector<ToolOwner> enabled_owners(const Session& session);

/// The values of the owner's `key` that higher layers replaced.
std::vector<const Override*> overrides_of(const Session& session, const ToolOwner& owner,
                                          std::string_view key);

}  // namespace policylint::codex
