#include "checks/grouping.h"

namespace policylint {

void Grouping::add(Span cause, Diagnostic diagnostic, std::string lesson) {
  groups_[{cause, std::move(lesson)}].push_back(std::move(diagnostic));
}

void Grouping::add_by_file(Diagnostic diagnostic, std::string lesson) {
  const Span file{diagnostic.span.file};
  add(file, std::move(diagnostic), std::move(lesson));
}

void Grouping::report_to(Diagnostics& diagnostics) {
  for (auto& [cause, faults] : groups_) diagnostics.push_back(summarise(std::move(faults)));
  groups_.clear();
}

}  // namespace policylint
