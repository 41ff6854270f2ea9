#include "agents/codex/tools/mcp_identity.h"

#include <algorithm>

#include "syntax/regex.h"

namespace policylint::codex {

std::optional<bool> matcher_admits(const Value& matcher, std::string_view text) {
  if (matcher.is_string()) return text == matcher.text;
  const std::string& kind = matcher["match"].text;
  if (kind == "exact") return text == matcher["value"].text;
  if (kind == "prefix") return text.starts_with(matcher["value"].text);
  const Regex regex(matcher["expression"].text);
  if (!regex.error().empty()) return std::nullopt;
  return regex.full_match(text);
}

std::optional<bool> identity_admits(const Value& identity, const Value& server) {
  const Value& command = identity["command"];
  if (!command) return server["url"] ? matcher_admits(identity["url"], server["url"].text) : false;
  if (!server["command"]) return false;
  if (command.is_string()) return command.text == server["command"].text;

  const std::vector<Value>& matchers = command["args"].items;
  const std::vector<Value>& arguments = server["args"].items;
  if (command["executable"].text != server["command"].text || matchers.size() != arguments.size()) {
    return false;
  }
  std::optional<bool> verdict = true;
  for (std::size_t index = 0; index < matchers.size(); ++index) {
    const std::optional<bool> fits = matcher_admits(matchers[index], arguments[index].text);
    if (fits == false) return false;
    if (!fits) verdict.reset();
  }
  return verdict;
}

bool lists_plugin_servers(const Value& requirements) {
  const std::vector<Value>& plugins = requirements["plugins"].items;
  return std::any_of(plugins.begin(), plugins.end(),
                     [](const Value& plugin) { return plugin["mcp_servers"].is_table(); });
}

}  // namespace policylint::codex
