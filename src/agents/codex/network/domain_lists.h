#pragma once

#include <string>
#include <vector>

#include "agents/codex/session.h"

namespace policylint::codex {

struct DomainEntry {
  std::string written;
  /// Normalised.
  std::string pattern;
  Access access = Access::Deny;
  Span span;
  /// From the requirements.
  bool managed = false;
};

struct LostDomainEntry {
  DomainEntry entry;
  Edge edge;
};

/// Every domain entry of config, rules files and requirements.
struct DomainLists {
  /// What the proxy would be given.
  std::vector<DomainEntry> entries;
  std::vector<LostDomainEntry> lost;
};

DomainLists collect_domains(const Session& session);

}  // namespace policylint::codex
