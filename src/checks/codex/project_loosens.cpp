#include <fmt/core.h>

#include <algorithm>

#include "checks/codex/checks.h"
#include "checks/grouping.h"
#include "text/strings.h"

namespace policylint::codex {
namespace {

bool fits(std::string_view pattern, const std::vector<std::string>& path) {
  const std::vector<std::string_view> parts = split(pattern, '.');
  return std::equal(
      parts.begin(), parts.end(), path.begin(), path.end(),
      [](std::string_view part, const std::string& key) { return part == "*" || part == key; });
}

/// Whether `now` comes later than `before` in the setting's order, which is tightest first.
bool is_looser(const std::vector<std::string>& path, const Value& before, const Value& now) {
  for (const Data setting : embedded("schemas/codex/looseness.yaml")) {
    if (!fits(setting.key(), path)) continue;
    const std::vector<std::string> order = setting.texts();
    const auto place = std::find(order.begin(), order.end(), before.text);
    return place != order.end() && std::find(place + 1, order.end(), now.text) != order.end();
  }
  return false;
}

Diagnostic loosened(const Value& now, const Value& before) {
  return {.check = "project-loosens",
          .span = now.whole(),
          .message = fmt::format("the project silently replaces {} by the looser {}",
                                 code(before.whole().text()), code(now.text)),
          .label = "a trusted project wins",
          .related = {{before.whole(), "overridden"}},
          .fix = "leave this to each user, or have the requirements pin it"};
}

}  // namespace

void check_project_loosens(const Subject& subject, const Session& session) {
  const Value& config = session.config.table;
  const SandboxClass sandbox_class = session.sandbox.sandbox_class;
  // Full access is another check's finding, and dwarfs the rest.
  if (sandbox_class == SandboxClass::Full) return;

  Grouping grouping;
  const auto is_takeover = [&](const Value& before, const Value& now) {
    return before && session.is_in_project(now.span) && !session.is_in_project(before.span);
  };
  const bool writes = sandbox_class != SandboxClass::ReadOnly;
  const Value& choice = config[session.sandbox.is_legacy ? "sandbox_mode" : "default_permissions"];
  const auto compare_sandbox = [&](const Value& before) {
    if (writes && is_one_of(before.text, {"read-only", ":read-only"}) &&
        is_takeover(before, choice)) {
      grouping.add_by_file(loosened(choice, before));
    }
  };
  for (const std::string_view key : {"sandbox_mode", "default_permissions"}) {
    compare_sandbox(config[key]);
    for (const Override& replaced : session.config.overrides) {
      if (replaced.path[0] == key) compare_sandbox(replaced.replaced);
    }
  }
  for (const Override& replaced : session.config.overrides) {
    const Value& now = config.at(replaced.path);
    // Where nothing can be written, never asking only takes away.
    if (replaced.path[0] == "approval_policy" && !writes) continue;
    if (is_takeover(replaced.replaced, now) && is_looser(replaced.path, replaced.replaced, now)) {
      grouping.add_by_file(loosened(now, replaced.replaced));
    }
  }
  grouping.report_to(subject.diagnostics);
}

}  // namespace policylint::codex
