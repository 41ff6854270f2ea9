#pragma once

#include <string_view>
#include <vector>

#include "agents/codex/session.h"

// The network proxy's settings other than its domain lists.
namespace policylint::codex {

/// The feature table's value where that table counts, else the profile's.
const Value& configured_proxy_setting(const Session& session, std::string_view key);

/// The requirements' value, else the configured one.
const Value& proxy_setting(const Session& session, std::string_view key);

struct SocketEntry {
  std::string path;
  bool allowed = false;
  Span span;
};

/// The Unix sockets that are listed; of two entries for a path, the one that wins.
std::vector<SocketEntry> socket_entries(const Session& session);

/// The proxy does not start if it is to allow a socket whose path is not absolute.
void refuse_relative_sockets(Session& session);

}  // namespace policylint::codex
