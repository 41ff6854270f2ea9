#include "api/settings.h"

#include <fmt/core.h>

#include <map>

#include "agents/codex/network/web_search.h"
#include "text/strings.h"

namespace policylint {
namespace {

using Path = std::vector<std::string>;

std::string quoted(std::string_view text) {
  std::string result = "\"";
  for (const char letter : text) {
    if (letter == '"' || letter == '\\' || letter == '\n') result += '\\';
    result += letter == '\n' ? 'n' : letter;
  }
  return result + '"';
}

std::string key_text(const std::string& key) {
  constexpr std::string_view kBare =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";
  return !key.empty() && key.find_first_not_of(kBare) == std::string::npos ? key : quoted(key);
}

std::string toml_text(const Value& value) {
  if (!value.is_array() && !value.is_table())
    return value.is_string() ? quoted(value.text) : value.text;
  std::vector<std::string> items;
  for (const Value& item : value.items) {
    items.push_back(value.is_table() ? key_text(item.key) + " = " + toml_text(item)
                                     : toml_text(item));
  }
  return fmt::format(fmt::runtime(value.is_table() ? "{{{}}}" : "[{}]"), join(items, ", "));
}

class SettingList {
 public:
  SettingList(const codex::Session& session, Locator& locator) : locator_(locator) {
    for (const codex::Override& replaced : session.config.overrides) {
      overrides_.emplace(replaced.path, &replaced.replaced);
    }
  }

  /// `replaced` are the lines that lose to it besides those of lower layers.
  void add(const Path& path, const std::string& text, Span span,
           const std::vector<Span>& replaced) {
    Path keys;
    for (const std::string& key : path) keys.push_back(key_text(key));
    // The key helps to tell that the value is a secret.
    const std::string start = keys.back() + " = ";
    const std::string masked = locator_.mask(start + text);
    Effective::Setting setting{locator_.mask(join(keys, ".")),
                               masked.substr(masked.find(" = ") + 3), locator_.locate(span, "")};
    for (const Span other : replaced) {
      if (other && other != span) setting.overrides.push_back(locator_.locate(other, ""));
    }
    for (auto [entry, end] = overrides_.equal_range(path); entry != end; ++entry) {
      setting.overrides.push_back(locator_.locate(entry->second->whole(), ""));
    }
    settings.push_back(std::move(setting));
  }

  void add_leaves(const Value& value, Path path) {
    path.push_back(value.key);
    if (!value.is_table() || value.items.empty())
      return add(path, toml_text(value), value.whole(), {});
    for (const Value& member : value.items) add_leaves(member, path);
  }

  std::vector<Effective::Setting> settings;

 private:
  Locator& locator_;
  std::multimap<Path, const Value*> overrides_;
};

}  // namespace

std::vector<Effective::Setting> settings_in_force(const codex::Session& session, Locator& locator) {
  const Value& config = session.config.table;
  const codex::Approvals& approvals = session.approvals;
  const codex::Sandbox& sandbox = session.sandbox;
  SettingList list(session, locator);

  // These are given as they end up, after defaults and requirements.
  const Value& policy = config["approval_policy"];
  list.add({"approval_policy"},
           policy && policy.whole() == approvals.span ? toml_text(policy)
                                                      : quoted(name(approvals.policy)),
           approvals.span, {policy.whole()});
  list.add({"approvals_reviewer"}, quoted(approvals.auto_review ? "auto_review" : "user"),
           approvals.reviewer_span, {config["approvals_reviewer"].whole()});
  list.add({sandbox.is_legacy ? "sandbox_mode" : "default_permissions"},
           quoted(sandbox.profile.name), sandbox.profile.span,
           {config["sandbox_mode"].whole(), config["default_permissions"].whole()});
  const codex::WebSearch search = codex::web_search_of(session);
  list.add({"web_search"}, quoted(search.mode), search.span, {config["web_search"].whole()});
  // The defaults are shown, as they let every variable through.
  for (const auto& [key, by_default] :
       {std::pair{"inherit", "\"all\""}, {"ignore_default_excludes", "true"}}) {
    constexpr const char* kPolicy = "shell_environment_policy";
    if (!config[kPolicy][key]) list.add({kPolicy, key}, by_default, {}, {});
  }

  for (const Value& member : config.items) {
    const bool is_given =
        is_one_of(member.key, {"approval_policy", "approvals_reviewer", "sandbox_mode",
                               "default_permissions", "web_search"});
    const bool is_idle = member.key == "profiles" ||
                         (member.key == "permissions" && sandbox.is_legacy) ||
                         (member.key == "sandbox_workspace_write" &&
                          !(sandbox.is_legacy && sandbox.profile.name == "workspace-write"));
    if (!is_given && !is_idle) list.add_leaves(member, {});
  }
  for (const Value& member : session.requirements.items) list.add_leaves(member, {"requirements"});
  return std::move(list.settings);
}

}  // namespace policylint
