#pragma once

#include <vector>

#include "agents/codex/config/config_layers.h"
#include "agents/codex/config/faults.h"

namespace policylint::codex {

/// Lays the table `higher` over `lower` as Codex does, and notes each value that is lost.
void merge_tables(Value& lower, Value higher, Shape shape, const KeyPath& path,
                  std::vector<Override>& overrides);

/// Settles the keys of one table that mean the same: an alias loses to the present name, and of
/// two host patterns the one that sorts last wins.
void drop_synonyms(Value& table, Shape shape, const KeyPath& path,
                   std::vector<Override>& overrides);

}  // namespace policylint::codex
