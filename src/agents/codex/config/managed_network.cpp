#include "agents/codex/config/managed_network.h"

#include <algorithm>
#include <set>

namespace policylint::codex {
namespace {

using Facts = std::set<KeyPath>;

void add_facts(const Value& value, const KeyPath& path, Facts& facts) {
  if (!value.is_table() && !value.is_array()) facts.insert(path + value.text);
  for (const Value& item : value.items) add_facts(item, path + item.key, facts);
}

/// The same for the older lists as for the tables that replaced them.
Facts facts_of(const Value& network) {
  Facts facts;
  for (const Value& member : network.items) {
    const bool is_denial = member.key == "denied_domains";
    const bool is_socket = member.key == "allow_unix_sockets";
    if (!is_denial && !is_socket && member.key != "allowed_domains") {
      add_facts(member, {member.key}, facts);
      continue;
    }
    for (const std::string& name : member.strings()) {
      facts.insert({is_socket ? "unix_sockets" : "domains", name, is_denial ? "deny" : "allow"});
    }
  }
  return facts;
}

}  // namespace

void check_network_is_no_profile(Value& requirements, Faults& faults) {
  const Value& network = requirements["permissions"]["network"];
  if (!network.is_table()) return;
  const Shape profile = Shape::named("permission_profile");
  const auto is_profile_key = [&](const Value& member) { return profile.member(member.key); };
  if (!network.items.empty() &&
      std::none_of(network.items.begin(), network.items.end(), is_profile_key))
    return;
  const Data since = Shape::named("requirements").member("permissions").member("network")["since"];
  if (faults.refuse_since(since,
                          {network.key_span, "a profile in requirements cannot be called `network`",
                           "give the profile another name"})) {
    erase_member(*requirements.find("permissions"), "network");
  }
}

void unify_managed_network(Value& requirements, Faults& faults) {
  Value network = requirements["permissions"]["network"];
  if (!network) return;
  erase_member(*requirements.find("permissions"), "network");
  if (requirements["permissions"].items.empty()) erase_member(requirements, "permissions");
  const Value& proxy = requirements["network_proxy"];
  if (!proxy) {
    network.key = "network_proxy";
    requirements.items.push_back(std::move(network));
  } else if (facts_of(proxy) != facts_of(network)) {
    faults.refuse({.span = network.key_span,
                   .problem = "`permissions.network` and `network_proxy` are two names for one "
                              "table, and they differ",
                   .fix = "keep one of the two",
                   .related = {{proxy.key_span, "the other one"}}});
  }
}

}  // namespace policylint::codex
