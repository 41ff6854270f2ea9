#include "prove/any_config/remedy.h"

#include <fmt/core.h>

#include <algorithm>

#include "agents/codex/sandbox/sandbox_choice.h"
#include "agents/codex/tools/tool_owners.h"
#include "graph/evaluate.h"
#include "prove/any_config/other_sites.h"
#include "prove/any_config/search.h"
#include "syntax/toml.h"
#include "syntax/toml_text.h"
#include "text/path.h"
#include "text/strings.h"

namespace policylint::proofs {
namespace {

Value& member_of(Value& table, const std::string& key) {
  table.kind = Value::Kind::Table;
  Value* member = table.find(key);
  return member ? *member : table.items.emplace_back(Value{.key = key});
}

/// The requirements with these lines set. The layout is lost, as only the loader reads the result.
std::string text_with(Value requirements, const Draft& draft) {
  for (const Line& line : draft.lines) {
    Value* table = &requirements;
    for (const std::string& key : line.table) table = &member_of(*table, key);
    // A value of no kind is written out as its text.
    member_of(*table, line.key) = {.key = line.key, .text = line.value};
  }
  std::string text;
  for (const Value& member : requirements.items) {
    text += fmt::format("{} = {}\n", toml_key(member.key), toml_text(member));
  }
  return text;
}

/// Changes that each tighten the requirements, mildest first.
class Tightenings {
 public:
  /// `written` are the requirements as parsed, with their aliases.
  Tightenings(const Value& written, const Target& target, const codex::Session& refuting)
      : written_(written),
        target_(target),
        refuting_(refuting),
        features_{written["feature_requirements"] ? "feature_requirements" : "features"} {}

  std::vector<Draft> list() {
    if (target_.kind == RequestKind::Tool) {
      close_tools();
    } else {
      if (target_.kind == RequestKind::Run) forbid_command();
      allow_modes({"read-only", "workspace-write"});
      deny_path();
      if (!target_.is_path()) close_network();
    }
    set({}, "allowed_approvals_reviewers", R"(["user"])");
    set({}, "allow_managed_hooks_only", "true");
    if (target_.kind == RequestKind::Tool) {
      allow_modes({"read-only", "workspace-write"});
    } else {
      narrow_profiles();
      allow_modes({"read-only"});
      pin_profile(":read-only", "");
    }
    return std::move(found_);
  }

 private:
  void set(const Words& table, const std::string& key, const std::string& value) {
    if (toml_text(written_.at(table)[key]) != value) found_.emplace_back().set(table, key, value);
  }

  void append(const Words& table, const std::string& key, const std::string& item) {
    Words items;
    for (const Value& old : written_.at(table)[key].items) items.push_back(toml_text(old));
    if (!has(items, item)) items.push_back(item);
    set(table, key, "[" + join(items, ", ") + "]");
  }

  void allow_modes(const Words& modes) {
    const Words allowed = codex::allowed_sandbox_modes(refuting_).strings();
    const auto is_kept = [&](const std::string& mode) { return has(modes, mode); };
    if (!allowed.empty() && std::all_of(allowed.begin(), allowed.end(), is_kept)) return;
    Draft& draft = found_.emplace_back().set({}, "allowed_sandbox_modes", list_text(modes));
    if (written_["remote_sandbox_config"]) draft.set({}, "remote_sandbox_config", "[]");
  }

  void forbid_command() {
    Words tokens;
    for (const std::string& word : target_.words) {
      tokens.push_back(fmt::format("{{token = {}}}", toml_string(word)));
    }
    append({"rules"}, "prefix_rules",
           fmt::format(R"({{pattern = [{}], decision = "forbidden"}})", join(tokens, ", ")));
  }

  /// Any denied path keeps allowed commands in the sandbox; the target's own does more.
  void deny_path() {
    const Words table{"permissions", "filesystem"};
    if (written_.at(table)["deny_read"].items.empty()) append(table, "deny_read", R"("~/.ssh")");
    if (target_.kind != RequestKind::Read || target_.texts.branches.empty()) return;
    const Places& places = refuting_.graph.places;
    const std::string& head = target_.texts.branches[0].head;
    const std::string path =
        target_.is_file ? head : absolute_path("/", head.substr(0, head.rfind('/')));
    if (is_within(path, places.project) || is_within(places.home, path)) return;
    append(table, "deny_read", toml_string(show_path(places, path)));
  }

  void close_network() {
    const Words proxy{written_["experimental_network"] ? "experimental_network" : "network_proxy"};
    set(proxy, "enabled", "true");
    set(proxy, "managed_allowed_domains_only", "true");
    const std::string host = normalise_host(target_.text);
    if (target_.kind != RequestKind::Connect || host == "*") return;
    if (written_.at(proxy)["allowed_domains"] || written_.at(proxy)["denied_domains"]) {
      append(proxy, "denied_domains", toml_string(host));
    } else {
      set({proxy[0], "domains"}, host, R"("deny")");
    }
  }

  void pin_profile(const std::string& name, const std::string& filesystem) {
    Draft& draft = found_.emplace_back();
    draft.set({}, "default_permissions", toml_string(name));
    draft.set({}, "allowed_permission_profiles", fmt::format("{{{} = true}}", toml_key(name)));
    if (!filesystem.empty()) draft.set({"permissions", name}, "filesystem", filesystem);
  }

  void narrow_profiles() {
    const codex::Profile& profile = refuting_.sandbox.profile;
    if (!written_["allowed_permission_profiles"]) {
      if (written_["permissions"]["workspace-only"]) return;
      return pin_profile("workspace-only",
                         R"({":root" = "read", ":workspace_roots" = {"." = "write"}})");
    }
    if (written_["permissions"][profile.name] && profile.table["filesystem"][":tmpdir"]) {
      set({"permissions", profile.name, "filesystem"}, ":tmpdir", R"("read")");
    }
    if (written_["default_permissions"] && written_["default_permissions"].text != profile.name) {
      set({"allowed_permission_profiles"}, profile.name, "false");
    }
  }

  void close_tools() {
    const std::string owner = target_.text.substr(0, target_.text.find('/'));
    if (owner.starts_with(codex::kAppPrefix)) {
      set({"apps", owner.substr(codex::kAppPrefix.size())}, "enabled", "false");
    }
    set(features_, "plugins", "false");
    set(features_, "apps", "false");
    Value others = written_["mcp_servers"];
    others.kind = Value::Kind::Table;
    std::erase_if(others.items, [&](const Value& server) { return server.key == owner; });
    set({}, "mcp_servers", toml_text(others));
    if (!others.items.empty()) set({}, "mcp_servers", "{}");
  }

  const Value& written_;
  const Target& target_;
  const codex::Session& refuting_;
  Words features_;
  std::vector<Draft> found_;
};

Draft sum_of(const std::vector<Draft>& drafts) {
  Draft sum;
  for (const Draft& draft : drafts) sum = sum + draft;
  return sum;
}

}  // namespace

std::vector<Proof::Requirement> remedy_for(const Site& site, const Target& target,
                                           const codex::Session& refuting, Solver& solver) {
  Site tightened = site;
  const SourceFile file(site.setup.requirements, "", tightened.requirements());
  const Value written = parse_toml(file).value.value_or(Value{});
  const auto verdict_with = [&](const std::vector<Draft>& changes) {
    tightened.requirements() = text_with(written, sum_of(changes));
    const Verdict verdict = search_family(tightened, target, solver).ruling.verdict;
    const bool fails_elsewhere =
        verdict == Verdict::Proved && doubt_from_other_sites(tightened, target, solver);
    return fails_elsewhere ? Verdict::Refuted : verdict;
  };

  // The mildest changes that together are enough, less those that the later ones make needless.
  std::vector<Draft> changes;
  bool is_enough = false;
  for (const Draft& change : Tightenings(written, target, refuting).list()) {
    changes.push_back(change);
    const Verdict verdict = verdict_with(changes);
    is_enough = verdict == Verdict::Proved;
    if (is_enough) break;
    // Such as a deny with which Codex no longer starts.
    if (verdict == Verdict::Unknown) changes.pop_back();
  }
  if (!is_enough) return {};
  for (std::size_t at = changes.size() - 1; at-- > 0;) {
    std::vector<Draft> fewer = changes;
    fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(at));
    if (verdict_with(fewer) == Verdict::Proved) changes = std::move(fewer);
  }

  std::vector<Proof::Requirement> remedy;
  const Draft sum = sum_of(changes);
  for (const Line& line : sum.lines) {
    remedy.push_back({dotted(line.table), toml_key(line.key), line.value});
  }
  std::stable_sort(remedy.begin(), remedy.end(),
                   [](const auto& a, const auto& b) { return a.table < b.table; });
  return remedy;
}

}  // namespace policylint::proofs
