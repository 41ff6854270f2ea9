#include "api/kept_copies.h"

#include <algorithm>
#include <set>
#include <tuple>

#include "checks/grouping.h"
#include "text/path.h"
#include "text/strings.h"
#include "text/take_faults.h"

namespace policylint {
namespace {

/// What the agent refuses or ignores differs in kind from place to place, so that is kept.
void drop_lessons_given(Diagnostics& found, const Diagnostics& earlier) {
  std::set<std::tuple<std::string_view, Span, Severity>> given;
  for (const Diagnostic& finding : earlier) {
    if (category_of(finding.check) == Category::Invalid) continue;
    for (const Diagnostic& fault : faults_of(finding)) {
      given.emplace(fault.check, fault.span, severity_of(fault));
    }
  }
  take_faults(found, [&](const Diagnostic& fault) {
    return given.contains({fault.check, fault.span, severity_of(fault)});
  });
}

/// What would stop the agent still warns, since the remedy is to install the file.
void await_installation(Diagnostics& diagnostics, const std::string& path) {
  for (Diagnostic& found : diagnostics) {
    await_installation(found.instances, path);
    if (!found.span || found.span.file->path() != path) continue;
    // These hold wherever the file lies.
    if (is_one_of(found.check, {"secret-in-file", "not-verified"})) continue;
    found.severity = severity_of(found) == Severity::Error ? Severity::Warning : Severity::Note;
    found.message = "once this file is installed, " + found.message;
  }
}

}  // namespace

void soften_unconfirmed_allows(Diagnostics& of_project, const std::string& handle,
                               const Diagnostics& as_kept) {
  const std::set<Span> confirmed = places_warned_of(as_kept, {"allow-runs-anything"});
  std::set<Span> allows = places_warned_of(of_project, {"allow-runs-anything"});
  std::erase_if(allows, [&](Span allow) {
    return !is_within(allow.file->path(), handle) || confirmed.contains(allow);
  });
  soften_faults(of_project, [&](const Diagnostic& fault) {
    const Span allow = fault.check == "allow-runs-anything" ? fault.span : fault.covered_by;
    return fault.agent == "claude" && allows.contains(allow);
  });
}

Diagnostics fit_kept_copy(Diagnostics found, const std::string& handle,
                          const Diagnostics& earlier) {
  drop_lessons_given(found, earlier);
  const auto is_unread = [&](const Diagnostic& fault) {
    return fault.check == "unread-file" && fault.span && fault.span.file->path() == handle;
  };
  const auto says_unread = [&](const Diagnostic& finding) {
    return std::ranges::any_of(faults_of(finding), is_unread);
  };
  if (base_name(handle) == "requirements.toml" && std::ranges::any_of(earlier, says_unread)) {
    await_installation(found, handle);
  }
  return found;
}

}  // namespace policylint
