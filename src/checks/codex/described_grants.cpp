// Wide grants that the `description` of their permission profile announces.

#include <fmt/core.h>

#include <algorithm>

#include "checks/chains/phrases.h"
#include "checks/codex/checks.h"
#include "checks/grouping.h"
#include "syntax/regex.h"
#include "text/strings.h"

namespace policylint::codex {
namespace {

/// `codex` for an entry on `.codex/rules`, and `home` for one on `~`; empty if it has no such name.
std::string place_named_by(Span entry) {
  static const Regex kName("[A-Za-z]+");
  const std::string_view key = entry.text().substr(0, entry.text().find('='));
  return std::string(kName.find(key).value_or(contains(key, "~") ? "home" : ""));
}

bool holds(const Value& table, Span span) {
  return table.whole() == span || table.span == span || table.key_span == span ||
         std::ranges::any_of(table.items, [&](const Value& item) { return holds(item, span); });
}

}  // namespace

void soften_described_grants(const Subject& subject, const Session& session) {
  const Value& profile = session.sandbox.profile.table;
  const Value& description = profile["description"];
  const auto says = [&](std::string_view pattern) {
    return Regex(std::string(pattern)).partial_match(description.text);
  };
  if (description.text.empty() || says(chain_facts("reservation").text())) return;
  soften_faults(subject.diagnostics, [&](const Diagnostic& fault) {
    // Another layer may widen a profile beyond what its author described.
    if (fault.span.file != description.span.file) return false;
    if (fault.check == "secrets-can-leave") {
      return holds(profile["network"], fault.span) && says(chain_facts("announces_network").text());
    }
    if (fault.check != "broad-write" || !holds(profile["filesystem"], fault.span)) return false;
    const std::string place = place_named_by(fault.span);
    return !place.empty() &&
           says(fmt::format(fmt::runtime(chain_facts("announces_write").text()), place));
  });
}

}  // namespace policylint::codex
