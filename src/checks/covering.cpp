#include "checks/covering.h"

#include <map>
#include <set>
#include <vector>

#include "checks/grouping.h"

namespace policylint {

void cover_faults(Diagnostics& diagnostics,
                  const std::function<Span(const Diagnostic&)>& cover_of) {
  const auto cover = [&](Diagnostic& fault) {
    if (!fault.covered_by && severity_of(fault) > Severity::Note)
      fault.covered_by = cover_of(fault);
  };
  for (Diagnostic& found : diagnostics) {
    if (found.instances.empty()) cover(found);
    for (Diagnostic& fault : found.instances) cover(fault);
  }
}

void soften_covered(Diagnostics& reported, const CoverRules& rules) {
  std::vector<Span> pending;
  std::map<Span, std::vector<Span>> covered_from;
  for (const Diagnostic& found : reported) {
    if (rules.is_set_to_note(found.check)) continue;
    for (const Diagnostic& fault : faults_of(found)) {
      if (severity_of(fault) == Severity::Note) continue;
      const bool is_free = !fault.covered_by || rules.is_enforced(fault.check);
      (is_free ? pending : covered_from[fault.covered_by]).push_back(fault.span);
    }
  }
  if (covered_from.empty()) return;
  // A fault whose cover is gone is reported, and so covers others.
  std::set<Span> present(pending.begin(), pending.end());
  for (const auto& [cover, places] : covered_from) present.insert(places.begin(), places.end());
  for (const auto& [cover, places] : covered_from) {
    if (!present.contains(cover)) pending.insert(pending.end(), places.begin(), places.end());
  }
  // Each cover leads to a warning in the end, so two faults cannot hide each other.
  std::set<Span> covers;
  while (!pending.empty()) {
    const Span place = pending.back();
    pending.pop_back();
    if (!covers.insert(place).second) continue;
    const std::vector<Span>& next = covered_from[place];
    pending.insert(pending.end(), next.begin(), next.end());
  }
  soften_faults(reported, [&](const Diagnostic& fault) {
    return fault.covered_by && covers.contains(fault.covered_by) && !rules.is_enforced(fault.check);
  });
}

}  // namespace policylint
