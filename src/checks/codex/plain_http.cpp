#include <fmt/core.h>

#include "agents/codex/network/host_patterns.h"
#include "checks/codex/addresses.h"
#include "checks/codex/checks.h"
#include "checks/grouping.h"
#include "graph/match.h"
#include "text/strings.h"

namespace policylint::codex {
namespace {

/// A private network, often one that encrypts for itself.
bool is_private(const std::string& host) {
  const std::string_view last_label = std::string_view(host).substr(host.rfind('.') + 1);
  return matches(local_hosts(), host) || (last_label == host && !contains(host, ":")) ||
         is_one_of(last_label, {"internal", "local", "lan"}) || host.ends_with(".ts.net");
}

void check_url(const Value& url, std::string_view traffic, Grouping& grouping) {
  if (!ascii_lower(url.text).starts_with("http://")) return;
  const std::string host = host_of_url(url.text);
  if (is_loopback(host) || is_one_of(host, {"0.0.0.0", "host.docker.internal"})) return;
  grouping.add_by_file(
      {.check = "plain-http",
       .severity = is_private(host) ? Severity::Note : Severity::Warning,
       .span = url.span,
       .message = fmt::format("{} go to {} unencrypted, so anyone on the way can read them and "
                              "forge the answers",
                              traffic, code(host)),
       .label = "plain HTTP",
       .fix = "use `https://`"});
}

}  // namespace

void check_plain_http(const Subject& subject, const Session& session) {
  constexpr std::string_view kModelTraffic = "prompts, code and credentials";
  Grouping grouping;
  for (const Value& server : session.config.table["mcp_servers"].items) {
    if (!server["enabled"].is_false())
      check_url(server["url"], "tool calls and credentials", grouping);
  }
  for (const Value* table : {&session.config.table, &session.requirements}) {
    check_url((*table)["openai_base_url"], kModelTraffic, grouping);
    check_url((*table)["chatgpt_base_url"], kModelTraffic, grouping);
    for (const Value& provider : (*table)["model_providers"].items) {
      check_url(provider["base_url"], kModelTraffic, grouping);
    }
  }
  grouping.report_to(subject.diagnostics);
}

}  // namespace policylint::codex
