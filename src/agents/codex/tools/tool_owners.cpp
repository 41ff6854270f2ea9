#include "agents/codex/tools/tool_owners.h"

#include <fmt/core.h>

#include <algorithm>

namespace policylint::codex {

std::string plugin_prefix(std::string_view plugin) { return fmt::format("plugin:{}:", plugin); }

std::vector<ToolOwner> servers_of(const Session& session) {
  std::vector<ToolOwner> owners;
  for (const Value& server : session.config.table["mcp_servers"].items) {
    owners.push_back({server.key, {"mcp_servers", server.key}, &server});
  }
  // A name may hold a `/`, and the tools of `a/b` are not those of `a`.
  const auto depth = [](const ToolOwner& owner) {
    return std::count(owner.name.begin(), owner.name.end(), '/');
  };
  std::stable_sort(owners.begin(), owners.end(),
                   [&](const ToolOwner& a, const ToolOwner& b) { return depth(a) > depth(b); });
  return owners;
}

std::vector<ToolOwner> servers_of_plugin(const Value& plugin) {
  std::vector<ToolOwner> owners;
  for (const Value& server : plugin["mcp_servers"].items) {
    owners.push_back({plugin_prefix(plugin.key) + server.key,
                      {"plugins", plugin.key, "mcp_servers", server.key},
                      &server});
  }
  return owners;
}

std::vector<ToolOwner> enabled_owners(const Session& session) {
  const Value& config = session.config.table;
  std::vector<ToolOwner> owners = servers_of(session);
  for (const Value& plugin : config["plugins"].items) {
    if (plugin["enabled"].is_false() || !feature(session, "plugins").enabled) continue;
    for (ToolOwner& owner : servers_of_plugin(plugin)) owners.push_back(std::move(owner));
  }
  for (const Value& app : config["apps"].items) {
    if (!feature(session, "apps").enabled) break;
    owners.push_back({std::string(kAppPrefix) + app.key, {"apps", app.key}, &app});
  }
  std::erase_if(owners,
                [](const ToolOwner& owner) { return (*owner.table)["enabled"].is_false(); });
  return owners;
}

std::vector<const Override*> overrides_of(const Session& session, const ToolOwner& owner,
                                          std::string_view key) {
  std::vector<const Override*> found;
  for (const Override& replaced : session.config.overrides) {
    const std::vector<std::string>& path = replaced.path;
    if (path.back() == key &&
        std::equal(path.begin(), path.end() - 1, owner.path.begin(), owner.path.end())) {
      found.push_back(&replaced);
    }
  }
  return found;
}

}  // namespace policylint::codex
