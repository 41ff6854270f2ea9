#include "text/take_faults.h"

namespace policylint {

Diagnostics take_faults(Diagnostics& findings,
                        const std::function<bool(const Diagnostic&)>& is_taken) {
  Diagnostics taken;
  Diagnostics kept;
  for (Diagnostic& finding : findings) {
    std::vector<const Diagnostic*> left;
    for (const Diagnostic& fault : faults_of(finding)) {
      if (is_taken(fault)) {
        taken.push_back(fault);
      } else {
        left.push_back(&fault);
      }
    }
    if (left.size() == faults_of(finding).size()) {
      kept.push_back(std::move(finding));
    } else if (!left.empty()) {
      Diagnostics faults;
      for (const Diagnostic* fault : left) faults.push_back(*fault);
      kept.push_back(summarise(std::move(faults)));
    }
  }
  findings = std::move(kept);
  return taken;
}

}  // namespace policylint
