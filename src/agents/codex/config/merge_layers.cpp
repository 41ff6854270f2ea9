#include <fmt/core.h>

#include "agents/codex/config/config_layers.h"
#include "agents/codex/config/merge.h"
#include "agents/codex/config/project_keys.h"
#include "agents/codex/config/providers.h"
#include "agents/codex/config/values.h"
#include "text/strings.h"

namespace policylint::codex {
namespace {

/// The last word on the credential broker outside the project.
Value broker_setting(std::span<const Layer* const> layers) {
  Value broker;
  for (const Layer* layer : layers) {
    const Value& setting = layer->table["features"]["network_proxy"]["credential_broker"];
    if (setting) broker = setting;
  }
  return broker;
}

/// Before profile files, `profile = "x"` laid `[profiles.x]` over the rest.
void apply_inline_profile(Config& config, Release release) {
  const Shape shape = Shape::named("config");
  if (has_change(release, shape.member("profile")["until"].text()) != false) return;
  const Value& name = config.table["profile"];
  const Value& profile = config.table["profiles"][name.text];
  if (name && profile.is_table()) merge_tables(config.table, profile, shape, {}, config.overrides);
}

/// Codex never looks at a value that was overridden, so its faults are warnings. Hooks only seem to
/// be overridden: they go back in, as Codex collects them from every layer.
void check_overridden(Config& config, Faults& faults) {
  std::vector<Override> kept;
  for (auto lost = config.overrides.rbegin(); lost != config.overrides.rend(); ++lost) {
    Shape shape = Shape::named("config");
    for (const std::string& key : lost->path) shape = shape.member(key);
    faults.overridden_by = lost->by;
    if (!check_value(lost->replaced, shape, lost->path, faults)) continue;
    Value* hooks = shape["merge"].text() == "append" ? config.table.find(lost->path[0]) : nullptr;
    if (Value* groups = hooks ? hooks->find(lost->path.back()) : nullptr) {
      const std::vector<Value>& earlier = lost->replaced.items;
      groups->items.insert(groups->items.begin(), earlier.begin(), earlier.end());
    } else {
      kept.push_back(std::move(*lost));
    }
  }
  faults.overridden_by = {};
  std::reverse(kept.begin(), kept.end());
  config.overrides = std::move(kept);
}

void check_server(const Value& server, Faults& faults) {
  const Value& environment = server["environment_id"];
  if (server["http_headers_helper"] && environment && environment.text != "local") {
    faults.refuse({server["http_headers_helper"].key_span,
                   "`http_headers_helper` works only in the `local` environment"});
  }
  for (const char* name : {"authorization_server_issuer", "token_endpoint_auth_method"}) {
    const Value& setting = server["oauth"][name];
    if (!setting || server["auth"].text == "ema_auth") continue;
    faults.refuse({.span = setting.key_span,
                   .problem = fmt::format("`oauth.{}` needs `auth = \"ema_auth\"`", name),
                   .is_lack = true});
  }
}

void check_rollout_budget(const Value& budget, Faults& faults) {
  if (!budget.is_true() && !budget["enabled"].is_true()) return;
  const bool has_limit = budget["limit_tokens"] || budget["limit_budget"];
  if (has_limit && (!budget["limit_tokens"] || budget["reminder_at_remaining_tokens"])) return;
  faults.refuse({.span = budget.key_span,
                 .problem = fmt::format("`features.rollout_budget` is on and lacks {}",
                                        has_limit ? "`reminder_at_remaining_tokens`"
                                                  : "`limit_tokens` or `limit_budget`"),
                 .is_lack = true});
}

void check_wait_timeouts(const Value& agents, Faults& faults) {
  const Shape shape = Shape::named("features").member("multi_agent_v2");
  std::vector<std::int64_t> timeouts;
  Span last_written;
  for (const char* name :
       {"min_wait_timeout_ms", "default_wait_timeout_ms", "max_wait_timeout_ms"}) {
    if (agents[name]) last_written = agents[name].span;
    timeouts.push_back(agents[name] ? agents[name].integer
                                    : integer_in(shape.member(name)["default"]));
  }
  if (std::is_sorted(timeouts.begin(), timeouts.end())) return;
  faults.refuse(
      {.span = last_written,
       .problem = fmt::format(
           "the least, default and longest wait are {}, {} and {} ms, which is out of order",
           timeouts[0], timeouts[1], timeouts[2]),
       .is_lack = true});
}

}  // namespace

Config merge_layers(std::span<const Layer* const> layers, Release release, bool user_layer_seen,
                    Diagnostics& diagnostics, const Value& requirements) {
  const Shape shape = Shape::named("config");
  Faults faults({release}, diagnostics);
  Config config{.table = {.kind = Value::Kind::Table}};
  const Value broker = broker_setting(layers);
  for (const Layer* layer : layers) {
    Value table = layer->table;
    if (layer->kind == LayerKind::Project && broker.is_true()) {
      drop_brokered_keys(table, broker, faults);
    }
    merge_tables(config.table, std::move(table), shape, {}, config.overrides);
  }
  apply_inline_profile(config, release);
  drop_synonyms(config.table, shape, {}, config.overrides);

  std::vector<std::string> providers;
  for (const Value& provider : config.table["model_providers"].items) {
    providers.push_back(provider.key);
  }
  faults.user_layer_unseen = !user_layer_seen;
  check_value(config.table, shape, {}, faults);
  for (const Value& server : config.table["mcp_servers"].items) check_server(server, faults);
  check_rollout_budget(config.table["features"]["rollout_budget"], faults);
  check_wait_timeouts(config.table["features"]["multi_agent_v2"], faults);
  check_provider_definitions(config.table, faults);
  check_selected_provider(config.table, providers, requirements, faults);
  check_overridden(config, faults);
  return config;
}

}  // namespace policylint::codex
