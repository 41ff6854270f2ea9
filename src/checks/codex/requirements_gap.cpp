// Requirements that hold less than they seem to.

#include <fmt/core.h>

#include <algorithm>

#include "agents/codex/network/web_search.h"
#include "agents/codex/sandbox/sandbox_choice.h"
#include "agents/codex/tools/mcp_identity.h"
#include "checks/codex/checks.h"
#include "checks/grouping.h"
#include "text/strings.h"

namespace policylint::codex {
namespace {

constexpr std::string_view kFullAccess = "danger-full-access";
constexpr std::string_view kPinTheSandbox =
    "add `allowed_sandbox_modes = [\"read-only\", \"workspace-write\"]`";

void report(const Subject& subject, Diagnostic diagnostic) {
  diagnostic.check = "requirements-gap";
  subject.report(std::move(diagnostic));
}

/// Whether the requirements file says it. managed_config.toml only sets values, and was not written
/// as a list of limits.
bool is_written(const Session& session, const Value& value) {
  return value && !session.layer_of(value.span);
}

const Value& sandbox_list(const Session& session) {
  const Value& modes = allowed_sandbox_modes(session);
  return modes ? modes : session.requirements["allowed_permission_profiles"];
}

bool admits_full_access(const Session& session) {
  const Value& modes = allowed_sandbox_modes(session);
  const Value& profiles = session.requirements["allowed_permission_profiles"];
  return session.requirements["permissions"]["filesystem"]["deny_read"].items.empty() &&
         (!modes || has(modes.strings(), kFullAccess)) &&
         (!profiles || profiles[":danger-full-access"].is_true());
}

/// A line of the managed proxy's table that is to keep hosts out; absent if there is none.
Span managed_domain_list(const Session& session) {
  const Value& proxy = session.requirements["network_proxy"];
  for (const char* key : {"domains", "allowed_domains", "denied_domains", "review_domains"}) {
    if (!proxy[key].items.empty()) return proxy[key].whole();
  }
  const Value& only = proxy["managed_allowed_domains_only"];
  return only.is_true() ? only.whole() : Span{};
}

/// Reports why the sandbox can be turned off, if the rest of the file counts on it.
void check_full_access_is_ruled_out(const Subject& subject, const Session& session) {
  if (!admits_full_access(session)) return;
  const Value& approvals = session.requirements["allowed_approval_policies"];
  const Value& sandbox = sandbox_list(session);
  const Span domains = managed_domain_list(session);
  std::vector<Remark> voided;
  if (domains) voided.push_back({domains, "with no sandbox this is ignored"});
  if (is_written(session, sandbox)) {
    report(subject, {.span = sandbox.whole(),
                     .message = "this list admits full access, so no sandbox is required",
                     .label = "any user or project can still turn the sandbox off",
                     .related = std::move(voided),
                     .fix = "take `danger-full-access` off the list"});
  } else if (!sandbox && is_written(session, approvals)) {
    report(subject, {.span = approvals.whole(),
                     .message = "approvals are pinned and the sandbox is not: under "
                                "`danger-full-access` there is nothing left to ask about",
                     .label = "any user or project can still turn the sandbox off",
                     .related = std::move(voided),
                     .fix = std::string(kPinTheSandbox)});
  } else if (domains && session.sandbox.profile.sandboxed) {
    report(subject, {.span = domains,
                     .message = "any user or project can void this list by turning the sandbox off",
                     .label = "ignored under `danger-full-access`",
                     .fix = std::string(kPinTheSandbox)});
  }
}

void check_approvals_are_pinned(const Subject& subject, const Session& session) {
  const Value& sandbox = sandbox_list(session);
  if (session.requirements["allowed_approval_policies"] || !is_written(session, sandbox) ||
      admits_full_access(session)) {
    return;
  }
  report(subject, {.span = sandbox.whole(),
                   .message = "the sandbox is pinned and approvals are not: each user or project "
                              "decides whether commands may ask to leave it",
                   .label = "any approval policy goes with this",
                   .fix = "add `allowed_approval_policies`, such as `[\"on-request\"]`"});
}

void check_fallbacks(const Subject& subject, const Session& session) {
  const Value& policies = session.requirements["allowed_approval_policies"];
  const bool conflicts_now = session.config.table["approval_policy"] && !policies.items.empty() &&
                             session.approvals.span == policies.items[0].span;
  if (policies.items.size() > 1 && policies.items[0].text == "never" && !conflicts_now) {
    report(subject, {.span = policies.items[0].span,
                     .message = "the first entry is the fallback, so whoever has a policy that is "
                                "not listed is never asked",
                     .fix = "put the strictest policy first"});
  }
  const Value& modes = session.requirements["allowed_web_search_modes"];
  const std::string fallback = fallback_web_search(modes);
  if (is_one_of(fallback, {"indexed", "live"})) {
    report(subject, {.span = modes.whole(),
                     .message = fmt::format("without `cached` this list turns on {} web search for "
                                            "everyone who sets no mode",
                                            code(fallback)),
                     .fix = "add `cached`, or leave the list empty to disable search"});
  }
}

/// The entries of `list` that `base` lacks, but for each list's strictest value.
std::vector<std::string> newly_admitted(const Value& list, const Value& base) {
  std::vector<std::string> added = list.strings();
  const std::vector<std::string> before = base.strings();
  std::erase_if(added, [&](const std::string& entry) {
    return has(before, entry) || is_one_of(entry, {"read-only", "untrusted", "user"});
  });
  return added;
}

void check_replaced_lists(const Subject& subject, const Session& session) {
  for (const Override& replaced : session.replaced_requirements) {
    const auto added = newly_admitted(session.requirements[replaced.path[0]], replaced.replaced);
    if (added.empty()) continue;
    report(subject,
           {.span = replaced.by,
            .message = fmt::format("this replaces the requirements' list, and so admits {}, "
                                   "which they rule out",
                                   code_list(added)),
            .related = {{replaced.replaced.whole(), "not in force"}},
            .fix = "choose a value that the requirements list"});
  }
  const Value& usual = session.requirements["allowed_sandbox_modes"];
  for (const Value& remote : session.requirements["remote_sandbox_config"].items) {
    const Value& modes = remote["allowed_sandbox_modes"];
    const auto added = newly_admitted(modes, usual);
    const bool is_everywhere = &modes == &allowed_sandbox_modes(session);
    const bool is_full = has(added, kFullAccess);
    if (!usual || added.empty() || (is_everywhere && is_full && admits_full_access(session)))
      continue;
    report(subject, {.severity = is_full || is_everywhere ? Severity::Warning : Severity::Note,
                     .span = modes.whole(),
                     .message = fmt::format("on any machine whose host name matches, this replaces "
                                            "the stricter list and admits {}",
                                            code_list(added)),
                     .related = {{usual.whole(), "not in force there"},
                                 {remote["hostname_patterns"].whole(), "the machines that match"}},
                     .fix = "admit it only for names that a user cannot give their machine"});
  }
}

void check_profiles_are_managed(const Subject& subject, const Session& session) {
  // Then no profile is a limit in the first place.
  if (session.requirements["allowed_permission_profiles"][":danger-full-access"].is_true()) return;
  Grouping grouping;
  for (const Value& entry : session.requirements["allowed_permission_profiles"].items) {
    // A name that nobody defines stops Codex.
    const Value& own = session.config.table["permissions"][entry.key];
    if (!entry.is_true() || !own || session.requirements["permissions"][entry.key]) continue;
    grouping.add({}, {.check = "requirements-gap",
                      .span = entry.whole(),
                      .message = fmt::format("the requirements allow {} and do not define it, so a "
                                             "user or project can give it any content",
                                             code(entry.key)),
                      .related = {{own.whole(), "defined here"}},
                      .fix = "move the profile into the requirements"});
  }
  grouping.report_to(subject.diagnostics);
}

void check_network(const Subject& subject, const Session& session) {
  const Value& requirements = session.requirements;
  const Network& network = session.network;
  const Value& enabled = requirements["network_proxy"]["enabled"];
  const bool is_enforced =
      (enabled ? enabled : requirements["features"]["network_proxy"]).is_true();
  // Where the network is open now, the lost list is a finding of its own.
  const bool is_open = network.on && !network.proxy;
  if (const Span domains = managed_domain_list(session); domains && !is_enforced && !is_open) {
    report(subject,
           {.span = domains,
            .message = "only the network proxy enforces this list, and these requirements do "
                       "not turn it on: whoever enables the network reaches every host",
            .fix = "set `enabled = true` in the requirements' `[network_proxy]`"});
  }
  if (enabled.is_false() && !managed_domain_list(session)) {
    report(subject, {.span = enabled.whole(),
                     .message = "this stops the proxy, not the network: whoever enables the "
                                "network reaches every host",
                     .fix = "to shut the network, set `enabled = true` and "
                            "`managed_allowed_domains_only = true`"});
  }
  const Value& modes = allowed_sandbox_modes(session);
  if (is_open && modes.strings() == std::vector<std::string>{"read-only"} &&
      session.layer_of(network.on_span)) {
    report(subject,
           {.span = modes.whole(),
            .message = "this list looks only at writes, so it admits a profile that reaches "
                       "every host",
            .related = {{network.on_span, "the network is on"}},
            .fix = "list the profiles in `allowed_permission_profiles`",
            .witness = subject.witness(RequestKind::Connect, "example.com")});
  }
  const Value& only = requirements["network_proxy"]["managed_allowed_domains_only"];
  const WebSearch search = web_search_of(session);
  if (only.is_true() && network.proxy && search.mode == "live" &&
      !requirements["allowed_web_search_modes"]) {
    report(subject,
           {.span = only.whole(),
            .message = "live web search does not go through the proxy, so it reaches hosts "
                       "that this shuts out",
            .related = {{search.span, "search is live"}},
            .fix = "add `allowed_web_search_modes = [\"cached\"]`"});
  }
}

void check_default_model(const Subject& subject, const Session& session) {
  const Value& managed = session.requirements["models"]["new_thread"]["model"];
  const Value& own = session.config.table["model"];
  if (!managed || !own || managed.text == own.text) return;
  report(subject, {.span = managed.whole(),
                   .message = fmt::format("this is only a default, and the config's {} wins",
                                          code(own.text)),
                   .related = {{own.whole(), "this one applies"}},
                   .fix = "to pin a model, set `model` in managed_config.toml"});
}

void note_open_dimensions(const Subject& subject, const Session& session, const SourceFile& file) {
  const Value& requirements = session.requirements;
  const Value& profiles = requirements["allowed_permission_profiles"];
  const Value& servers = requirements["mcp_servers"];
  const std::vector<std::string> policies = requirements["allowed_approval_policies"].strings();
  const bool pins_neither = !requirements["allowed_approval_policies"] && !sandbox_list(session);
  const std::pair<bool, const char*> dimensions[] = {
      {pins_neither || (has(policies, "never") && has(policies, "on-request")), "approvals"},
      {pins_neither && admits_full_access(session), "the sandbox"},
      {!requirements["allowed_approvals_reviewers"], "whether a model approves"},
      {!profiles && (!allowed_sandbox_modes(session) ||
                     has(allowed_sandbox_modes(session).strings(), "workspace-write")),
       "writable folders"},
      {!profiles && !requirements["network_proxy"]["managed_allowed_domains_only"].is_true(),
       "the network"},
      {allows_web_search(session, "live"), "live web search"},
      {!servers, "MCP servers"},
      {(!servers || !servers.items.empty()) && !lists_plugin_servers(requirements) &&
           !requirements["features"]["plugins"].is_false(),
       "plugins' servers"},
      {!requirements["allow_managed_hooks_only"].is_true() &&
           !requirements["features"]["hooks"].is_false(),
       "hooks"}};
  std::vector<std::string> open;
  for (const auto& [is_open, name] : dimensions) {
    if (is_open) open.emplace_back(name);
  }
  if (open.empty()) return;
  report(subject,
         {.severity = Severity::Note,
          .span = {&file},
          .message = "these requirements leave to each user and project: " + join(open, ", "),
          .fix = "`policylint explain requirements-gap` lists the key that pins each"});
}

/// Null if there is none, if it says nothing that Codex reads, or if a fault took some of it out.
const SourceFile* sound_requirements_file(const Session& session) {
  const std::vector<Value>& members = session.requirements.items;
  const auto written = std::find_if(members.begin(), members.end(), [&](const Value& member) {
    return is_written(session, member);
  });
  if (written == members.end()) return nullptr;
  const SourceFile* file = written->whole().file;
  const std::vector<Remark>& faults = session.graph.unknown;
  const auto is_here = [&](const Remark& fault) { return fault.span.file == file; };
  return std::any_of(faults.begin(), faults.end(), is_here) ? nullptr : file;
}

}  // namespace

void check_requirements_gap(const Subject& subject, const Session& session) {
  if (const SourceFile* file = sound_requirements_file(session)) {
    check_full_access_is_ruled_out(subject, session);
    check_approvals_are_pinned(subject, session);
    note_open_dimensions(subject, session, *file);
  }
  check_fallbacks(subject, session);
  check_replaced_lists(subject, session);
  check_profiles_are_managed(subject, session);
  check_network(subject, session);
  check_default_model(subject, session);
}

}  // namespace policylint::codex
