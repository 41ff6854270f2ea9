#include <fmt/core.h>

#include <unordered_map>

#include "agents/codex/config/config_layers.h"
#include "agents/codex/config/names.h"
#include "agents/codex/config/project_keys.h"
#include "agents/codex/config/values.h"
#include "syntax/toml.h"
#include "text/strings.h"

namespace policylint::codex {
namespace {

void check_filters(Value& policy, Faults& faults) {
  if (!policy["filters"]) return;
  for (const std::string& name :
       Shape::named("config").member(policy.key).member("filters")["displaces"].texts()) {
    if (policy[name]) refuse_pair(policy[name], policy["filters"], faults);
    erase_member(policy, name);
  }
  std::unordered_map<std::string, Span> seen;
  keep_items(*policy.find("filters"), [&](const Value& filter) {
    const auto [first, is_new] = seen.try_emplace(ascii_lower(filter.key), filter.key_span);
    if (!is_new) {
      faults.refuse({.span = filter.key_span,
                     .problem = "two filters differ only in letter case",
                     .fix = "keep one: patterns ignore case",
                     .related = {{first->second, "the other one"}}});
    }
    return is_new;
  });
}

/// What must stand together in one file, so that no other layer can redirect a credential.
void check_server_credentials(Value& server, LayerKind kind, Faults& faults) {
  const Value& variables = server["http_headers_helper_env_vars"];
  const std::string& helper = server["http_headers_helper"].text;
  const bool is_absolute = helper.starts_with('/') || contains(helper, ":\\");
  if (variables.is_array() && is_set(variables) && !(server["url"] && is_absolute)) {
    faults.refuse({variables.key_span,
                   "`http_headers_helper_env_vars` needs `url` and an absolute path in "
                   "`http_headers_helper` beside it, in this file"});
    erase_member(server, "http_headers_helper_env_vars");
  }
  if (kind == LayerKind::Project && server["auth"].text == "ema_auth") {
    faults.refuse({.span = server["auth"].span,
                   .problem = "a project must not define a server with `ema_auth`",
                   .fix = "move the server to the user's config.toml",
                   .check = "misplaced-key"});
    erase_member(server, "auth");
  }
}

void check_web_search_switch(Value& table, Faults& faults) {
  const Value& setting = table["tools"]["web_search"];
  if (setting.kind != Value::Kind::Boolean) return;
  // Search is on by default, so only `false` can fail to get what it asks for.
  const bool is_defeated = setting.is_false() && table["web_search"].text != "disabled";
  faults.add({.check = "ignored-key",
              .severity = is_defeated ? Severity::Warning : Severity::Note,
              .span = setting.whole(),
              .message = fmt::format("`tools.web_search = {}` does nothing{}", setting.text,
                                     is_defeated ? ", so it does not turn web search off" : ""),
              .fix = table["web_search"] && !is_defeated
                         ? "remove it: the top-level `web_search` decides"
                         : fmt::format("write `web_search = \"{}\"` at the top of the file",
                                       setting.is_true() ? "live" : "disabled")},
             "tools.web_search");
  erase_member(*table.find("tools"), "web_search");
}

void report_dead_profiles(const Value& table, Faults& faults) {
  const Shape shape = Shape::named("config").member("profiles");
  const std::optional<bool> is_dead = has_change(faults.release(), shape["until"].text());
  if (is_dead == false || !table["profiles"].is_table()) return;
  std::vector<Remark> places;
  for (const Value& profile : table["profiles"].items) {
    places.push_back({profile.key_span, "never applied"});
  }
  faults.add_list({.check = "ignored-key",
                   .severity = is_dead ? Severity::Warning : Severity::Note,
                   .message = fmt::format("Codex {} `[profiles.NAME]` tables, and gives no warning",
                                          is_dead ? "no longer applies" : "may no longer apply"),
                   .fix = "move each to NAME.config.toml beside the user's config.toml"},
                  std::move(places));
}

}  // namespace

Layer read_layer(const SourceFile& file, LayerKind kind, Release release,
                 Diagnostics& diagnostics) {
  Faults faults({release}, diagnostics);
  Parsed<Value> parsed = parse_toml(file);
  report_syntax_errors(parsed.errors, faults.reading(), diagnostics);
  if (!parsed.value) return {kind, &file};
  Value& table = *parsed.value;
  if (kind == LayerKind::Project) drop_user_only_keys(table, faults);
  check_names(table, Shape::named("config"), faults);
  if (Value* policy = table.find("shell_environment_policy")) check_filters(*policy, faults);
  if (Value* servers = table.find("mcp_servers")) {
    for (Value& server : servers->items) check_server_credentials(server, kind, faults);
  }
  check_web_search_switch(table, faults);
  report_dead_profiles(table, faults);
  return {kind, &file, std::move(table)};
}

}  // namespace policylint::codex
