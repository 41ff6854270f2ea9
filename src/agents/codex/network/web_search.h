#pragma once

#include <string>

#include "agents/codex/session.h"

namespace policylint::codex {

struct WebSearch {
  /// "disabled", "cached", "indexed" or "live".
  std::string mode;
  /// The line that decides; absent for the default.
  Span span;
};

/// What `web_search`, or else the older feature flags, ask for.
WebSearch wanted_web_search(const Session& session);

/// What the requirements put in place of a mode that they do not allow.
std::string fallback_web_search(const Value& allowed_modes);

bool allows_web_search(const Session& session, std::string_view mode);

/// The mode in force, after the requirements and the sandbox.
WebSearch web_search_of(const Session& session);

}  // namespace policylint::codex
