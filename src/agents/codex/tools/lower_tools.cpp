// MCP servers, those of plugins included.

#include <fmt/core.h>

#include <map>
#include <set>

#include "agents/codex/lower.h"
#include "agents/codex/tools/mcp_identity.h"
#include "agents/codex/tools/tool_owners.h"
#include "agents/codex/tools/tool_rules.h"
#include "text/strings.h"

namespace policylint::codex {
namespace {

using Spans = std::map<std::string_view, Span>;

Spans names_in_list(const Value& list) {
  Spans names;
  for (const Value& item : list.items) names.try_emplace(item.text, item.span);
  return names;
}

Edge list_replaced(const Session& session, const Override& replaced) {
  const LoadedLayer* layer = session.layer_of(replaced.by);
  return {.kind = Edge::Kind::Replaced,
          .cause = replaced.by,
          .reason = fmt::format("a higher layer's {} replaces the whole list",
                                code(replaced.path.back())),
          .remedy = replaced.path.back() == "disabled_tools"
                        ? "repeat the entry in the higher layer's list"
                        : "keep the higher layer's list within this one",
          .deliberate = layer && layer->layer->kind == LayerKind::Profile};
}

void lose_replaced_lists(Session& session, const ToolOwner& server) {
  for (const Override* replaced : overrides_of(session, server, "disabled_tools")) {
    for (const Value& tool : replaced->replaced.items) {
      lose_tool_ban(session, one_tool(server.name, tool.text), tool.span,
                    list_replaced(session, *replaced));
    }
  }
  // A list of enabled tools is a ban on all the others.
  for (const Override* replaced : overrides_of(session, server, "enabled_tools")) {
    const Spans before = names_in_list(replaced->replaced);
    for (const Value& tool : (*server.table)["enabled_tools"].items) {
      if (before.contains(tool.text)) continue;
      lose_tool_ban(session, one_tool(server.name, tool.text), replaced->replaced.whole(),
                    list_replaced(session, *replaced));
    }
  }
}

void lose_mode_of_hidden_tool(Session& session, const Tools& tool, const Value& mode, Span hider) {
  if (mode.text != "approve") return;
  lose_tool_grant(session, tool, mode.whole(),
                  {.cause = hider,
                   .reason = "an approval mode does not expose a tool that the lists hide",
                   .remedy = "let the lists expose the tool, or remove its approval mode",
                   .deliberate = hider.file != mode.span.file});
}

void lower_exposed_server(Session& session, const ToolOwner& server) {
  const Value& table = *server.table;
  const Value& only = table["enabled_tools"];
  const Value& usual_mode = table["default_tools_approval_mode"];
  const Spans disabled = names_in_list(table["disabled_tools"]);
  Spans enabled = names_in_list(only);
  for (const auto& [name, span] : disabled) {
    hide_tools(session, one_tool(server.name, name), span, "`disabled_tools` lists it");
    enabled.erase(name);
  }
  for (const Value& settings : table["tools"].items) {
    const Value& mode = settings["approval_mode"];
    const Tools tool = one_tool(server.name, settings.key);
    if (const auto hider = disabled.find(settings.key); hider != disabled.end()) {
      lose_mode_of_hidden_tool(session, tool, mode, hider->second);
    } else if (only && !enabled.contains(settings.key)) {
      lose_mode_of_hidden_tool(session, tool, mode, only.whole());
    } else if (mode) {
      expose_tools(session, tool, mode, {});
      enabled.erase(settings.key);
    }
  }
  for (const auto& [name, span] : enabled) {
    expose_tools(session, one_tool(server.name, name), usual_mode, span);
  }
  if (only) {
    hide_tools(session, all_tools(server.name), only.whole(), "`enabled_tools` does not list it");
  } else {
    expose_tools(session, all_tools(server.name), usual_mode, table.whole());
  }
  lose_replaced_lists(session, server);
}

/// `objection` is the requirements' reason to disable the server, if they have one.
void lower_server(Session& session, const ToolOwner& server, const std::optional<Edge>& objection) {
  const Tools tools = all_tools(server.name);
  if (const Value& enabled = (*server.table)["enabled"]; enabled.is_false()) {
    hide_tools(session, tools, enabled.whole(), "the server is turned off");
  } else if (objection) {
    hide_tools(session, tools, objection->cause, objection->reason);
    lose_tool_grant(session, tools, server.table->whole(), *objection);
  } else {
    lower_exposed_server(session, server);
  }
}

Edge not_listed(const Value& allowed, const Value& server) {
  Edge edge{.cause = allowed.whole(),
            .reason = "the requirements silently disable each server whose name they do not list",
            .remedy = "have the server added to the requirements, or remove it"};
  for (const Value& entry : allowed.items) {
    if (identity_admits(entry["identity"], server) != true) continue;
    edge.cause = entry.whole();
    edge.remedy = fmt::format("call the server {}, as the requirements do", code(entry.key));
    break;
  }
  return edge;
}

std::optional<Edge> objection_to(Session& session, const Value& server) {
  const Value& allowed = session.requirements["mcp_servers"];
  if (!allowed) return std::nullopt;
  const Value& identity = allowed[server.key]["identity"];
  if (!identity) return not_listed(allowed, server);
  const std::optional<bool> fits = identity_admits(identity, server);
  if (!fits) {
    const char* message = "policylint cannot tell which servers this regular expression admits";
    session.graph.unknown.push_back({identity.whole(), message});
    session.diagnostics.push_back({.check = "not-verified",
                                   .span = identity.whole(),
                                   .message = message,
                                   .fix = "keep to the syntax that RE2 shares with Rust"});
  }
  if (fits != false) return std::nullopt;
  return Edge{.cause = identity.whole(),
              .reason = "the requirements silently disable a server that differs from its identity",
              .remedy = "spell the command, arguments or URL exactly as the identity does"};
}

/// Why the requirements disable a plugin's server that they do not name.
std::optional<Edge> objection_to_plugins(const Value& requirements) {
  const Value& servers = requirements["mcp_servers"];
  const bool allows_none = servers && servers.items.empty();
  if (!allows_none && !lists_plugin_servers(requirements)) return std::nullopt;
  return Edge{.cause = (allows_none ? servers : requirements["plugins"]).whole(),
              .reason = allows_none ? "the requirements' empty list disables plugins' servers too"
                                    : "the requirements do not list this server of the plugin",
              .remedy = "have the server added to the requirements, or remove it"};
}

void lower_plugin(Session& session, const Value& plugin) {
  const std::string prefix = plugin_prefix(plugin.key);
  if (const Value& enabled = plugin["enabled"]; enabled.is_false()) {
    return hide_tools(session, tools_under(prefix), enabled.whole(), "the plugin is turned off");
  }
  const Value& requirements = session.requirements;
  const std::optional<Edge> objection = objection_to_plugins(requirements);
  std::set<std::string_view> listed;
  if (!requirements["mcp_servers"] || !requirements["mcp_servers"].items.empty()) {
    for (const Value& entry : requirements["plugins"][plugin.key]["mcp_servers"].items) {
      listed.insert(entry.key);
    }
  }
  for (const ToolOwner& server : servers_of_plugin(plugin)) {
    lower_server(session, server, listed.erase(server.table->key) ? std::nullopt : objection);
  }
  for (const std::string_view name : listed) {
    expose_tools(session, all_tools(prefix + std::string(name)), {}, plugin.whole());
  }
  if (objection) {
    hide_tools(session, tools_under(prefix), objection->cause, objection->reason);
  } else {
    expose_tools(session, tools_under(prefix), {}, plugin.whole());
  }
}

}  // namespace

void lower_tools(Session& session) {
  for (const ToolOwner& server : servers_of(session)) {
    lower_server(session, server, objection_to(session, *server.table));
  }
  const Feature plugins = feature(session, "plugins");
  for (const Value& plugin : session.config.table["plugins"].items) {
    if (plugins.enabled) {
      lower_plugin(session, plugin);
    } else {
      hide_tools(session, tools_under(plugin_prefix(plugin.key)), plugins.span, "plugins are off");
    }
  }
  lower_apps(session);
  hide_tools(session, {anything(), "any other tool"}, {},
             session.user_layer_seen()
                 ? "no layer defines its server"
                 : "no layer that was read defines its server, though the user's own config may");
}

}  // namespace policylint::codex
