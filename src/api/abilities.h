#pragma once

#include <vector>

#include "graph/graph.h"
#include "policylint/results.h"
#include "text/locate.h"

namespace policylint {

/// What the agent can read, write, reach, call and run: each rule in force with the decision
/// that it leads to, and what happens to everything else.
std::vector<Effective::Ability> abilities_of(const Graph& graph, Locator& locator);

}  // namespace policylint
