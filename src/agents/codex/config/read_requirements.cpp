#include "agents/codex/config/config_layers.h"
#include "agents/codex/config/managed_network.h"
#include "agents/codex/config/names.h"
#include "agents/codex/config/providers.h"
#include "agents/codex/config/values.h"
#include "syntax/toml.h"
#include "text/repairs.h"
#include "text/strings.h"

namespace policylint::codex {
namespace {

bool lacks_read_only(const Value& modes) {
  // A misspelt `read-only` has its own finding.
  const std::vector<std::string> read_only{"read-only"};
  return modes.is_array() &&
         std::none_of(modes.items.begin(), modes.items.end(), [&](const Value& mode) {
           return !mode.is_string() || nearest_name(mode.text, read_only);
         });
}

/// The first `remote_sandbox_config` that matches the host takes the place of the top-level list.
void check_read_only_is_allowed(const Value& table, Faults& faults) {
  const auto check = [&](const Value& modes, std::string doubt) {
    if (!lacks_read_only(modes)) return;
    faults.refuse({.span = modes.whole(),
                   .problem = "`allowed_sandbox_modes` leaves out `read-only`",
                   .fix = "add \"read-only\": Codex falls back to it",
                   .doubt = std::move(doubt),
                   .repair = modes.items.empty()
                                 ? Repair{}
                                 : add_before(modes.items[0].span, "\"read-only\"", true)});
  };
  bool is_first = true;
  for (const Value& remote : table["remote_sandbox_config"].items) {
    const bool matches_all = has(remote["hostname_patterns"].strings(), "*");
    check(remote["allowed_sandbox_modes"],
          matches_all && is_first ? "" : "on the hosts that match");
    if (matches_all) return;
    is_first = false;
  }
  check(table["allowed_sandbox_modes"], "");
}

}  // namespace

Value read_requirements(const SourceFile& file, Release release, Diagnostics& diagnostics) {
  const Shape shape = Shape::named("requirements");
  Faults faults({release}, diagnostics);
  Parsed<Value> parsed = parse_toml(file);
  report_syntax_errors(parsed.errors, faults.reading(), diagnostics);
  if (!parsed.value) return {};
  Value& table = *parsed.value;
  check_network_is_no_profile(table, faults);
  check_names(table, shape, faults);
  check_read_only_is_allowed(table, faults);
  check_value(table, shape, {}, faults);
  unify_managed_network(table, faults);
  check_allowed_providers(table, faults);
  check_provider_definitions(table, faults);
  return std::move(table);
}

}  // namespace policylint::codex
