#pragma once

#include <string_view>

#include "text/embedded.h"

namespace policylint::codex {

/// One list of schemas/codex/discovery.yaml.
inline Data discovery_facts(std::string_view name) {
  return embedded("schemas/codex/discovery.yaml")[name];
}

}  // namespace policylint::codex
