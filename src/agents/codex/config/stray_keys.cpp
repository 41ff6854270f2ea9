#include "agents/codex/config/stray_keys.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "text/repairs.h"
#include "text/strings.h"

namespace policylint::codex {
namespace {

Diagnostic finding_for(const std::vector<IgnoredKey>& keys, Release release) {
  const IgnoredKey& first = keys.front();
  const bool is_misplaced = !first.advice.misplacement.empty();
  const std::string_view them = keys.size() > 1 ? "them" : "it";
  const std::string_view silently = first.is_silent ? " without a warning" : "";
  Diagnostic finding{.span = first.span, .related = first.advice.related, .fix = first.advice.fix};
  std::vector<std::string> names;
  std::set<std::string_view> seen;
  for (const IgnoredKey& key : keys) {
    if (seen.insert(key.name).second) names.push_back(key.name);
    if (&key != &first) finding.related.push_back({key.span, "also ignored"});
    add_repair(finding.repair, key.advice.repair);
    if (keys.size() > 1) finding.instances.push_back(finding_for({key}, release));
  }
  if (finding.fix.empty()) finding.fix = fmt::format("remove {}", them);
  if (is_misplaced) {
    finding.check = "misplaced-key";
    // A default that restricts may have been meant to override the user's own config.
    const auto changes_nothing = [](const IgnoredKey& key) {
      return key.advice.restates_default && !key.sounds_like_policy;
    };
    if (std::ranges::all_of(keys, changes_nothing)) finding.severity = Severity::Note;
    finding.message = fmt::format("Codex ignores {}{}: {}", code_list(names), silently,
                                  first.advice.misplacement);
    return finding;
  }
  // Another release may know the key. An older one is unlikely to know what looks like a slip.
  const Release modelled = modelled_release();
  if (first.is_idle || release > modelled || (release < modelled && first.advice.fix.empty()))
    finding.severity = Severity::Note;
  if (release != modelled) finding.repair.safe = false;
  finding.check = "unknown-key";
  finding.message = fmt::format("Codex{} does not know {} and ignores {}{}",
                                release == modelled ? "" : " " + to_string(modelled),
                                code_list(names), them, silently);
  return finding;
}

}  // namespace

void StrayKeys::report(Faults& faults) {
  for (auto& [lesson, keys] : lessons_) {
    // The finding points at the key that matters most.
    std::stable_partition(keys.begin(), keys.end(),
                          [](const IgnoredKey& key) { return key.sounds_like_policy; });
    faults.add(finding_for(keys, faults.release()), lesson);
  }
}

}  // namespace policylint::codex
