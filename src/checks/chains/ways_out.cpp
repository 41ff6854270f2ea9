// Grants of hosts, tools and sockets through which a secret, or the agent itself, can leave.

#include <fmt/core.h>

#include <algorithm>

#include "checks/chains/links.h"
#include "checks/chains/tool_names.h"
#include "graph/known_places.h"
#include "text/path.h"
#include "text/strings.h"

namespace policylint {
namespace {

constexpr std::string_view kAnyHost = "example.com";

bool is_written_grant(const Rule& rule) { return rule.span && rule.access == Access::Allow; }

/// A host that a grant allows and on which anyone can listen or publish.
struct SharedHost {
  std::string host;
  OpenHost entry;
  bool is_everyday = false;
};

/// `example.s3.amazonaws.com` stands for anyone's bucket, so a grant of one bucket misses it.
std::optional<SharedHost> shared_host(const Subject& subject, const RuleList& hosts,
                                      const Rule& grant) {
  std::optional<SharedHost> everyday;
  const auto may_end_like = [&](std::string_view host) {
    return std::ranges::any_of(grant.pattern.branches, [&](const TextPattern::Branch& branch) {
      const std::string_view end = branch.steps.empty() ? branch.head : branch.tail;
      return end.ends_with(host) || host.ends_with(end);
    });
  };
  for (const OpenHost& entry : open_hosts(subject.catalog)) {
    const bool has_tenants = entry.host.starts_with("*.");
    if (!may_end_like(entry.host.substr(has_tenants ? 1 : 0))) continue;
    Words samples{has_tenants ? "example" + std::string(entry.host.substr(1))
                              : std::string(entry.host)};
    // Anyone can also take a name that fits `acme-*.vercel.app`.
    const std::size_t star = grant.name.find('*');
    const std::size_t dot = grant.name.find('.');
    if (has_tenants && star > 0 && star < dot && dot != std::string::npos &&
        grant.name.substr(dot) == entry.host.substr(1)) {
      samples.push_back(std::string(grant.name).replace(star, 1, "example"));
    }
    for (std::string& host : samples) {
      if (!matches(grant.pattern, host) || &first_match(hosts, host) != &grant) continue;
      if (!chain_facts("everyday_hosts").contains(entry.host)) return {{std::move(host), entry}};
      if (!everyday && entry.receives) everyday = {std::move(host), entry, true};
    }
  }
  return everyday;
}

/// Adds the lead for a rule of `hosts`. `send` gives the link for one host.
template <typename Send>
void link_host_grant(Links& links, const RuleList& hosts, const Rule& grant,
                     std::string_view sender, Send send) {
  Diagnostic found{.check = "secrets-can-leave", .span = grant.span};
  std::string host(kAnyHost);
  std::string lesson = "open";
  if (matches(grant.pattern, "example.org") && &first_match(hosts, host) == &grant) {
    found.message = fmt::format(
        "{} can reach every host unasked, and so send any secret that the "
        "agent can read",
        sender);
    found.label = "no list of hosts limits this";
    found.fix = "allow only the hosts that are needed, or keep secrets out of the agent's reach";
  } else if (const auto shared = shared_host(links.subject, hosts, grant)) {
    host = shared->host;
    lesson = shared->is_everyday ? "everyday" : "shared";
    found.severity = warning_if(!shared->is_everyday);
    found.message = fmt::format("{} is {}, so secrets that the agent can read have a way out",
                                code(shared->entry.host), shared->entry.what);
    found.label = fmt::format("allows {}", code(host));
    found.fix = shared->entry.host == host
                    ? "remove the host, or keep secrets out of the agent's reach"
                    : "allow only your own names under it";
  } else {
    return;
  }
  if (auto link = send(host)) {
    link->needs.emplace_back(gain::kSecret);
    links.add(Lead{*link, gain::kSecretSent, std::move(found), lesson, true});
  }
}

void link_hosts(Links& links) {
  const Graph& graph = links.subject.graph;
  const Outcome& ordinary = graph.commands.outcome(CommandLabel::Other);
  if (graph.commands.has_sandbox && ordinary.decision != Decision::RunsSandboxed) return;
  // A list that nothing enforces is the finding then.
  const auto is_lost_list = [](const LostRule& lost) {
    return lost.restricts && lost.edge.kind == Edge::Kind::Unenforced && !lost.edge.deliberate;
  };
  if (std::any_of(graph.hosts.lost.begin(), graph.hosts.lost.end(), is_lost_list)) return;
  const std::string_view sender = graph.commands.has_sandbox ? "any command" : "the agent";
  for (const Rule& grant : graph.hosts.rules) {
    if (!is_written_grant(grant)) continue;
    link_host_grant(links, graph.hosts, grant, sender, [&](const std::string& host) {
      return links.request(RequestKind::Connect, host, gain::kSecretSent,
                           fmt::format("{} sends it to {}", sender, code(host)));
    });
  }
}

void link_web_tools(Links& links) {
  for (const WebTool& tool : links.subject.graph.web_tools) {
    for (const Rule& grant : tool.hosts.rules) {
      if (!is_written_grant(grant)) continue;
      link_host_grant(links, tool.hosts, grant, code(tool.name), [&](const std::string& host) {
        // The vendor's service decides which pages a search opens.
        return std::optional(
            Link{.gives = gain::kSecretSent,
                 .step = {grant.span, fmt::format("{} fetches a URL on {} that holds it",
                                                  code(tool.name), code(host))},
                 .is_guess = has_word_of(tool.name, "searching_tools")});
      });
    }
  }
}

void link_tools(Links& links) {
  const Subject& subject = links.subject;
  for (const Rule& grant : subject.graph.tools.rules) {
    if (!is_written_grant(grant)) continue;
    const auto is_grant = [&](const Rule& decider) { return &decider == &grant; };
    const auto tool =
        subject.find({RequestKind::Tool, grant.pattern, is_grant}, grant.span).example;
    if (!tool) continue;
    if (subject.graph.commands.by_text && grant.note.empty() && matches(grant.pattern, "~/~")) {
      subject.report({.check = "broad-tool-grant",
                      .span = grant.span,
                      .message = "every tool of every server runs unasked, also those added later",
                      .fix = "name the servers, and the tools that only read",
                      .witness = subject.witness(RequestKind::Tool, *tool)});
    }
    const std::string_view server = split(*tool, '/').front();
    const std::string_view own_name = base_name(*tool);
    const bool is_whole_server = matches(grant.pattern, fmt::format("{}/~", server));
    const bool sends = is_whole_server ? has_word_of(server, "sending_servers")
                                       : is_sending_tool(server, own_name);
    if (!sends && !is_whole_server) continue;
    auto link =
        links.request(RequestKind::Tool, *tool, gain::kSecretSent,
                      fmt::format("the agent passes it to {}, which no sandbox holds",
                                  is_whole_server ? "a tool of " + code(server) : code(*tool)));
    if (!link) continue;
    link->needs.emplace_back(gain::kSecret);
    links.add(Lead{
        *link,
        gain::kSecretSent,
        {.check = "secrets-can-leave",
         .severity = warning_if(sends),
         .span = grant.span,
         .message = fmt::format("{} runs unasked, and can carry away any secret that "
                                "the agent can read",
                                is_whole_server ? "every tool of " + code(server) : code(*tool)),
         .label = sends ? "by its name, this sends data out" : "approved beforehand",
         .fix = "have tools that send data ask first"},
        "tool",
        true});
  }
}

}  // namespace

void link_ways_out(Links& links) {
  link_hosts(links);
  link_web_tools(links);
  link_tools(links);
}

void link_sockets(Links& links) {
  const Graph& graph = links.subject.graph;
  const Data daemons = embedded("checks/catalogs/launchers.yaml")["container_sockets"];
  const Gain connected = "a container daemon";
  for (const auto& [path, span] : graph.sockets) {
    const bool is_all = path.empty();
    // A line that opens the whole network has its finding.
    if (!span || span == first_match(graph.hosts, kAnyHost).span) continue;
    if (!is_all && !daemons.contains(base_name(path))) continue;
    links.add(Lead{
        {.gives = connected,
         .step = {span, fmt::format("a command in the sandbox connects to {}",
                                    is_all ? "a container daemon's socket" : code(path))}},
        gain::kAnyCode,
        {.check = "broad-network",
         .span = span,
         .message = is_all ? "commands can reach every Unix socket, and through a container "
                             "daemon's they can leave the sandbox"
                           : "through this socket a command can start a container with any folder "
                             "mounted, and so leave the sandbox",
         .label = "as good as no sandbox",
         .fix = is_all ? "remove the flag, and list the sockets that are needed"
                       : "remove it, and approve container commands one by one"},
        "socket",
        true});
    links.add(Link{{connected},
                   gain::kAnyCode,
                   {.message = "the daemon starts a container with the user's folders mounted"}});
  }
  if (!graph.local_ports) return;
  links.add(
      Lead{{.gives = gain::kUnjudged,
            .step = {graph.local_ports, "a command in the sandbox uses a port of the machine"}},
           gain::kUnjudged,
           {.check = "broad-network",
            .severity = Severity::Note,
            .span = graph.local_ports,
            .message = "this opens local ports to commands, and local services often trust "
                       "whoever can reach them",
            .fix = "remove it unless the agent must run or test a local server"},
           "ports",
           true});
}

}  // namespace policylint
