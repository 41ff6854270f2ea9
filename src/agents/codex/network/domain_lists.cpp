#include "agents/codex/network/domain_lists.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "graph/evaluate.h"
#include "text/strings.h"

namespace policylint::codex {
namespace {

DomainEntry entry_for(const std::string& written, Access access, Span span) {
  return {written, normalise_host(written), access, span};
}

DomainEntry entry_for(const Value& member) {
  return entry_for(member.key, member.text == "allow" ? Access::Allow : Access::Deny,
                   member.whole());
}

Edge replaced_by(Span span) {
  return {Edge::Kind::Replaced, span,
          "a later entry for the same host replaces it, whatever its port, protocol or case",
          "remove one of the two entries"};
}

/// The user's list, in which a later entry for a host replaces an earlier one.
class UserList {
 public:
  explicit UserList(DomainLists& lists) : lists_(lists) {}

  void add(const DomainEntry& entry) {
    const auto [place, is_new] = places_.try_emplace(entry.pattern, lists_.entries.size());
    if (is_new) return lists_.entries.push_back(entry);
    DomainEntry& earlier = lists_.entries[place->second];
    if (earlier.access != entry.access) lists_.lost.push_back({earlier, replaced_by(entry.span)});
    earlier = entry;
  }

  /// Codex holds a table sorted by key, so that is the order in which its entries count.
  void add_table(const Value& domains) {
    std::map<std::string_view, const Value*> sorted;
    for (const Value& member : domains.items) sorted[member.key] = &member;
    for (const auto& [key, member] : sorted) add(entry_for(*member));
  }

 private:
  DomainLists& lists_;
  std::map<std::string, std::size_t> places_;
};

void lose_table(const Value& domains, const Edge& edge, DomainLists& lists) {
  for (const Value& member : domains.items) lists.lost.push_back({entry_for(member), edge});
}

std::vector<DomainEntry> managed_entries(const Value& managed) {
  std::vector<DomainEntry> entries;
  for (const Value& member : managed["domains"].items) entries.push_back(entry_for(member));
  for (const auto& [key, access] : {std::pair{"allowed_domains", Access::Allow},
                                    {"denied_domains", Access::Deny},
                                    {"review_domains", Access::Ask}}) {
    for (const Value& item : managed[key].items) {
      entries.push_back(entry_for(item.text, access, item.span));
    }
  }
  for (DomainEntry& entry : entries) entry.managed = true;
  return entries;
}

/// Codex adds the allow rules together, or not at all if one of them would change an entry of the
/// requirements, even in its spelling, or add to a list that they close. Gives that rule.
Span find_refused_allow(const Value& managed, std::span<const DomainEntry> rules) {
  std::map<std::string, bool> may_repeat;
  for (const DomainEntry& entry : managed_entries(managed)) {
    if (entry.access == Access::Ask) continue;
    const bool same = entry.access == Access::Allow && ascii_lower(entry.written) == entry.pattern;
    may_repeat.try_emplace(entry.pattern, true).first->second &= same;
  }
  const bool is_closed = managed["managed_allowed_domains_only"].is_true();
  for (const DomainEntry& rule : rules) {
    if (rule.access != Access::Allow) continue;
    const auto listed = may_repeat.find(rule.pattern);
    if (listed == may_repeat.end() ? is_closed : !listed->second) return rule.span;
  }
  return {};
}

void add_network_rules(const Session& session, UserList& user, DomainLists& lists) {
  DomainLists rules;
  UserList last_for_each_host(rules);
  for (const RulesFile* file : session.rules_files) {
    for (const auto& [host, decision, span] : file->network_rules) {
      if (decision == RuleDecision::Prompt) {
        lists.lost.push_back(
            {entry_for(host, Access::Ask, span),
             {Edge::Kind::Unenforced,
              {},
              "Codex does nothing with a `network_rule` that prompts",
              "make it `forbidden`, or use `review_domains` in the requirements"}});
      } else {
        last_for_each_host.add(
            entry_for(host, decision == RuleDecision::Allow ? Access::Allow : Access::Deny, span));
      }
    }
  }
  lists.lost.insert(lists.lost.end(), rules.lost.begin(), rules.lost.end());

  const Span refused = find_refused_allow(session.requirements["network_proxy"], rules.entries);
  for (const DomainEntry& rule : rules.entries) {
    if (refused && rule.access == Access::Allow) {
      lists.lost.push_back({rule,
                            {Edge::Kind::Dropped, refused,
                             "one `network_rule` allow that the requirements refuse voids them all",
                             fmt::format("remove the rule at {}", place_name(refused))}});
    } else {
      user.add(rule);
    }
  }
}

void add_overridden(const Session& session, DomainLists& lists) {
  const auto add = [&](const Override& replaced, std::string_view owner) {
    const auto& path = replaced.path;
    if (path.size() >= 3 && path[path.size() - 2] == "domains" && path[0] == owner) {
      lists.lost.push_back({entry_for(replaced.replaced), replaced_by(replaced.by)});
    }
  };
  for (const Override& replaced : session.sandbox.profile.overrides) add(replaced, "network");
  for (const Override& replaced : session.config.overrides) add(replaced, "features");
}

void add_managed(const Value& managed, DomainLists& lists) {
  if (const Value& only = managed["managed_allowed_domains_only"]; only.is_true()) {
    const Edge edge{Edge::Kind::Dropped, only.whole(),
                    "the requirements admit only their own hosts",
                    "have the host added to the requirements"};
    std::erase_if(lists.entries, [&](const DomainEntry& entry) {
      if (entry.access == Access::Allow) lists.lost.push_back({entry, edge});
      return entry.access == Access::Allow;
    });
  }
  for (DomainEntry& entry : managed_entries(managed)) lists.entries.push_back(std::move(entry));
}

}  // namespace

DomainLists collect_domains(const Session& session) {
  DomainLists lists;
  UserList user(lists);
  for (const Value& domains : session.sandbox.profile.domain_tables) user.add_table(domains);

  // Without the proxy no list counts, and the caller says why.
  const Network& network = session.network;
  const Value& overlay = session.config.table["features"]["network_proxy"];
  if (network.uses_feature_table || !network.proxy) {
    user.add_table(overlay["domains"]);
  } else {
    lose_table(overlay["domains"],
               {Edge::Kind::Dropped,
                {},
                "this table counts only with `enabled = true` and the sandbox's network on",
                "turn both on, or move the entry to the permission profile"},
               lists);
  }
  add_network_rules(session, user, lists);
  add_managed(session.requirements["network_proxy"], lists);

  add_overridden(session, lists);
  for (const auto& [profile, edge] : session.sandbox.dropped) {
    for (const Value& domains : profile.domain_tables) lose_table(domains, edge, lists);
  }
  return lists;
}

}  // namespace policylint::codex
