#pragma once

#include <memory>

#include "graph/graph.h"
#include "graph/graph_index.h"
#include "verify/questions.h"
#include "verify/solver.h"

namespace policylint {

struct Spelled;

/// Answers general questions about one graph. "A covers B" is "no member of B gets past A".
class Verifier {
 public:
  Verifier(const Graph& graph, Solver& solver) : graph_(graph), solver_(solver), index_(graph) {}

  CommandSearch find(const CommandQuestion& question);
  TextSearch find(const TextQuestion& question);

  /// For questions that the graph plays no part in.
  Solver& solver() { return solver_; }

  /// How one command is labelled, in time that does not grow with unrelated rules.
  Labelled label(const Words& command) const;
  Labelled label_text(std::string_view text) const;

  const GraphIndex& index() const { return index_; }

 private:
  const Graph& graph_;
  Solver& solver_;
  GraphIndex index_;
  std::size_t alternatives_compared_ = 0;
  /// For a policy `by_text`.
  std::shared_ptr<Spelled> spelled_;
};

}  // namespace policylint
