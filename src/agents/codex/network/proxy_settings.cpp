#include "agents/codex/network/proxy_settings.h"

#include <map>

namespace policylint::codex {

const Value& configured_proxy_setting(const Session& session, std::string_view key) {
  const Value& overlay = session.config.table["features"]["network_proxy"][key];
  return overlay && session.network.uses_feature_table
             ? overlay
             : session.sandbox.profile.table["network"][key];
}

const Value& proxy_setting(const Session& session, std::string_view key) {
  const Value& managed = session.requirements["network_proxy"][key];
  return managed ? managed : configured_proxy_setting(session, key);
}

std::vector<SocketEntry> socket_entries(const Session& session) {
  std::map<std::string_view, SocketEntry> by_path;
  const auto add = [&](const Value& table) {
    for (const Value& entry : table.items) {
      by_path[entry.key] = {entry.key, entry.text == "allow", entry.whole()};
    }
  };
  const Value& managed = session.requirements["network_proxy"];
  if (managed["unix_sockets"] || managed["allow_unix_sockets"]) {
    add(managed["unix_sockets"]);
    for (const Value& path : managed["allow_unix_sockets"].items) {
      by_path[path.text] = {path.text, true, path.span};
    }
  } else {
    add(session.sandbox.profile.table["network"]["unix_sockets"]);
    add(configured_proxy_setting(session, "unix_sockets"));
  }
  std::vector<SocketEntry> entries;
  entries.reserve(by_path.size());
  for (auto& [path, entry] : by_path) entries.push_back(std::move(entry));
  return entries;
}

void refuse_relative_sockets(Session& session) {
  for (const SocketEntry& socket : socket_entries(session)) {
    if (!socket.allowed || socket.path.starts_with('/')) continue;
    session.refuse({.span = socket.span,
                    .message = "the path of an allowed socket is not absolute",
                    .fix = "write it from `/`; `~` is not expanded here"});
  }
}

}  // namespace policylint::codex
