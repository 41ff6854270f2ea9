#include "checks/grouping.h"

#include <fmt/core.h>

#include "text/strings.h"
#include "text/take_faults.h"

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

Diagnostic led_by_first(Diagnostics faults) {
  Diagnostic finding = std::move(faults.front());
  for (const Diagnostic& fault : std::span(faults).subspan(1)) {
    add_instance(finding, fault, fault.label.empty() ? "likewise" : fault.label);
  }
  if (faults.size() > 1) finding.message += fmt::format(" (and {} more)", faults.size() - 1);
  return finding;
}

void soften_faults(Diagnostics& diagnostics,
                   const std::function<bool(const Diagnostic&)>& is_minor) {
  std::set<const Diagnostic*> to_split_off;
  for (Diagnostic& found : diagnostics) {
    std::vector<const Diagnostic*> minor;
    bool has_other = false;
    for (const Diagnostic& fault : faults_of(found)) {
      if (severity_of(fault) == Severity::Note) continue;
      if (is_minor(fault)) {
        minor.push_back(&fault);
      } else {
        has_other = true;
      }
    }
    if (has_other) {
      to_split_off.insert(minor.begin(), minor.end());
    } else if (!minor.empty()) {
      found.severity = Severity::Note;
      for (Diagnostic& fault : found.instances) fault.severity = Severity::Note;
    }
  }
  if (to_split_off.empty()) return;
  const auto is_taken = [&](const Diagnostic& fault) { return to_split_off.contains(&fault); };
  Grouping grouping;
  for (Diagnostic& fault : take_faults(diagnostics, is_taken)) {
    fault.severity = Severity::Note;
    std::string lesson(fault.check);
    grouping.add_by_file(std::move(fault), std::move(lesson));
  }
  grouping.report_to(diagnostics);
}

std::set<Span> places_warned_of(const Diagnostics& diagnostics,
                                std::initializer_list<std::string_view> checks) {
  std::set<Span> places;
  for (const Diagnostic& found : diagnostics) {
    if (!is_one_of(found.check, checks)) continue;
    for (const Diagnostic& fault : faults_of(found)) {
      if (severity_of(fault) > Severity::Note) places.insert(fault.span);
    }
  }
  return places;
}

}  // namespace policylint
