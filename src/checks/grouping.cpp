#include "checks/grouping.h"
#include "text/repairs.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace policylint {

void Grouping::add(Span cause, Diagnostic diagnostic, std::string lesson) {
  groups_[{cause, std::move(lesson)}].push_back(std::move(diagnostic));
}

void Grouping::add_by_file(Diagnostic diagnostic, std::string lesson) {
  const Span file{diagnostic.span.file};
  add(file, std::move(diagnostic), std::move(lesson));
}

void Grouping::report_to(Diagnostics& diagnostics) {
  for (auto& [cause, faults] : groups_) {
    std::vector<std::pair<Severity, Diagnostic*>> order;
    for (Diagnostic& fault : faults) order.emplace_back(severity_of(fault), &fault);
    std::stable_sort(order.begin(), order.end(), [](const auto& a, const auto& b) {
      return a.first != b.first ? a.first > b.first : a.second->span < b.second->span;
    });
    Diagnostic& first = *order.front().second;
    std::set<Span> places{first.span};
    for (const auto& [severity, fault] : order) {
      if (!places.insert(fault->span).second) continue;
      first.related.push_back({fault->span, fault->label.empty() ? "likewise" : fault->label});
      add_repair(first.repair, std::move(fault->repair));
    }
    if (places.size() > 1) first.message += fmt::format(" (and {} more)", places.size() - 1);
    diagnostics.push_back(std::move(first));
  }
  groups_.clear();
}

}  // namespace policylint
