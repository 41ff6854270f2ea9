#include "agents/codex/repeats.h"

#include <map>
#include <set>

namespace policylint::codex {

void add_without_repeats(const Diagnostics& faults, Diagnostics& diagnostics) {
  std::map<std::pair<std::string_view, Severity>, std::size_t> firsts;
  std::set<std::pair<std::string_view, Span>> seen;
  for (const Diagnostic& fault : faults) {
    if (!seen.emplace(fault.message, fault.span).second) continue;
    const auto [first, is_new] =
        firsts.try_emplace({fault.message, severity_of(fault)}, diagnostics.size());
    if (is_new) {
      diagnostics.push_back(fault);
    } else {
      add_instance(diagnostics[first->second], fault, "the same here");
    }
  }
}

}  // namespace policylint::codex
