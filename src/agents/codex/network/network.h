#pragma once

#include "text/source.h"

namespace policylint::codex {

struct Session;

/// The switches that decide whether domain lists count.
struct Network {
  /// Sandboxed commands get the network.
  bool on = false;
  Span on_span;
  /// They go through the proxy, which alone enforces domain lists.
  bool proxy = false;
  /// The line that turns the proxy on or off, if one does.
  Span proxy_span;
  /// `[features.network_proxy]` adds its own settings and domains.
  bool uses_feature_table = false;
};

Network choose_network(const Session& session);

}  // namespace policylint::codex
