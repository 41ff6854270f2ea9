#pragma once

#include <optional>
#include <vector>

#include "graph/graph.h"
#include "text/limits.h"
#include "verify/solver.h"

namespace policylint {

/// A request that one policy lets further than another. The evaluator has confirmed it.
struct Widening {
  Request request;
  /// Both are `Asks` if what changed is who answers, or what a yes leads to.
  Decision before = Decision::Unknown;
  Decision after = Decision::Unknown;
};

/// Neither an example nor impossible means unknown.
struct WideningSearch {
  std::optional<Widening> example;
  bool impossible = false;

  bool unknown() const { return !example && !impossible; }
};

/// Is there a request of this kind that `after` lets further than `before`? Further is a wider
/// decision. For a command it is also a wider effect with no person asked, since a model's approval
/// counts as none, or a wider effect of a yes. The graphs are of one context.
WideningSearch find_widening(const Graph& before, const Graph& after, RequestKind kind,
                             Solver& solver);

struct Widenings {
  /// One for each two rules that decide a widened request, before and after. One of its decisions
  /// may be unknown, if the other is a refusal before or a full grant after.
  std::vector<Widening> examples;
  /// False if the search left some requests open.
  bool is_complete = false;
  /// The limit that did so, if one did.
  const limits::Limit* passed = nullptr;
};

/// The same, without stopping at the first example.
Widenings find_all_widenings(const Graph& before, const Graph& after, RequestKind kind,
                             Solver& solver);

/// The same for every kind: the first example, else unknown if any kind is.
WideningSearch find_widening(const Graph& before, const Graph& after, Solver& solver);

}  // namespace policylint
