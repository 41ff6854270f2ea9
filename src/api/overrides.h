#pragma once

#include <vector>

#include "graph/graph.h"
#include "policylint/results.h"
#include "text/locate.h"

namespace policylint {

/// For each written rule that is lost or overruled, the lines responsible.
std::vector<Effective::Override> overrides_in(const Graph& graph, Locator& locator);

}  // namespace policylint
