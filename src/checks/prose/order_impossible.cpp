#include <fmt/core.h>

#include "checks/grouping.h"
#include "checks/prose/checks.h"
#include "checks/prose/obstacle.h"

namespace policylint {

void check_order_impossible(const Subject& subject, Chains chains) {
  // A profile is chosen for a special job, such as a review, for which the orders were not written.
  if (!subject.graph.unknown.empty() || !subject.graph.context.profile.empty()) return;
  Grouping grouping;
  for (const InstructionFile* file : files_of(chains)) {
    for (const Statement& order : statements_of(subject.graph.places, *file)) {
      if (!order->is_owed()) continue;
      const std::optional<Obstacle> obstacle = find_obstacle(subject, order);
      if (!obstacle) continue;
      const Span cause = obstacle->causes.empty() ? Span{file->file} : obstacle->causes.back().span;
      const bool is_curable = !obstacle->is_final && subject.graph.places.home_on_disk.empty();
      grouping.add(cause, {.check = "order-impossible",
                           .span = order->target.span,
                           .message = fmt::format(
                               "the agent is told to {}, but {}{}",
                               describe_request(*order.directive), obstacle->reason,
                               is_curable ? ", unless the user's own config grants it" : ""),
                           .label = "cannot be done",
                           .related = obstacle->causes,
                           .fix = obstacle->remedy + "; or change the order",
                           .witness = obstacle->witness});
    }
  }
  grouping.report_to(subject.diagnostics);
}

}  // namespace policylint
