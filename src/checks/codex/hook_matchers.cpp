#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <optional>
#include <set>

#include "agents/codex/hooks/hook.h"
#include "checks/codex/checks.h"
#include "checks/grouping.h"
#include "text/ascii.h"
#include "text/strings.h"

namespace policylint::codex {
namespace {

constexpr std::string_view kMcp = "mcp__";

/// An alternative of a matcher that selects nothing.
struct Dead {
  std::string text;
  /// The tool that it plainly stands for, if any.
  Data meant;
  std::string fix;
  /// False if it may name a tool that we do not know.
  bool is_sure = true;
};

/// Without flags and anchors.
std::string_view core_of(std::string_view text) {
  if (text.starts_with("(?i)")) text.remove_prefix(4);
  if (text.starts_with('^')) text.remove_prefix(1);
  if (text.ends_with('$')) text.remove_suffix(1);
  return text;
}

/// The tool that the first word names, in the terms of any agent.
Data tool_meant_by(std::string_view core) {
  std::string text = ascii_lower(trim(core));
  std::erase(text, '\\');
  if (text.starts_with("functions.")) text.erase(0, text.find('.') + 1);
  const std::string word = text.substr(0, text.find_first_of(" (,:*[.;/"));
  for (const Data tool : hook_facts("tools")) {
    if (word == tool.key() || tool["mistaken"].contains(word) || tool["mistaken"].contains(text) ||
        tool["stands_in_for"].contains(word)) {
      return tool;
    }
  }
  return contains(text, "spawn_agent") ? tool_meant_by("spawn_agent") : Data();
}

bool matches_any(const Matcher& matcher, Data names) {
  for (const Data name : names) {
    if (matcher.matches(name.text())) return true;
  }
  return false;
}

bool matches_built_in(const Matcher& matcher) {
  for (const Data tool : hook_facts("tools")) {
    if (matches_tool(matcher, tool.key())) return true;
  }
  for (const Data group : hook_facts("tool_groups")) {
    for (const Data tool : hook_facts("other_tools")) {
      if (matcher.matches(fmt::format("{}{}", group.text(), tool.text()))) return true;
    }
  }
  return matches_any(matcher, hook_facts("other_tools"));
}

/// Whether a regex demands a character that no tool's name has.
bool demands_punctuation(std::string_view core) {
  if (core.find_first_of("[|?{") != std::string_view::npos) return false;
  for (std::size_t at = 0; at < core.size(); ++at) {
    const bool is_escape = core[at] == '\\' && ++at < core.size();
    const bool is_odd = is_escape ? !is_ascii_alnum(core[at]) && core[at] != '_'
                                  : at < core.size() && contains("-/:, ", core.substr(at, 1));
    if (is_odd && core.substr(at + 1, 1) != "*") return true;
  }
  return false;
}

std::string letters_of(std::string_view name) {
  std::string letters = ascii_lower(name);
  std::erase_if(letters, [](char c) { return !is_ascii_alnum(c); });
  return letters;
}

/// Why `server`, as a matcher spells it, is none of the session's.
std::optional<std::string> unknown_server(std::string_view server, const Hook& hook,
                                          const Session& session) {
  std::vector<std::string> names = hook_facts("built_in_servers").texts();
  for (const Value& known : session.config.table["mcp_servers"].items) {
    names.push_back(mangled(known.key));
  }
  if (has(names, server)) return std::nullopt;
  for (const std::string& name : names) {
    if (letters_of(name) == letters_of(server)) return "call the server " + code(name);
  }
  const bool knows_all = hook.layer == LayerKind::Project && session.user_layer_seen() &&
                         !session.config.table["plugins"];
  if (!knows_all) return std::nullopt;
  return "name a configured server: " + code_list(names, "or");
}

/// MCP tools are called `mcp__SERVER__TOOL`, and only the servers are known.
std::optional<std::string> fault_for_mcp(const Matcher& alternative, const Hook& hook,
                                         const Session& session) {
  const std::string_view core = core_of(alternative.text());
  if (demands_punctuation(core)) {
    return "write `mcp__SERVER__TOOL`, with `_` for each character that is no letter or digit";
  }
  const bool is_exact =
      !alternative.is_regex() || (alternative.text().ends_with('$') && mangled(core) == core);
  const std::size_t end = core.starts_with(kMcp) ? core.find("__", kMcp.size()) : core.npos;
  if (is_exact && (end == core.npos || end + 2 == core.size())) {
    return "a plain name must be whole: write `mcp__SERVER__TOOL`, or `mcp__SERVER__.*` for all";
  }
  if (end == core.npos || alternative.text().starts_with("(?i)")) return std::nullopt;
  const std::string_view server = core.substr(kMcp.size(), end - kMcp.size());
  return mangled(server) == server ? unknown_server(server, hook, session) : std::nullopt;
}

/// The hook's name for what is written `SERVER.TOOL`, as Codex's own display has it.
std::optional<std::string> name_for_dotted(std::string_view core, const Session& session) {
  const std::size_t dot = core.find('.');
  if (dot == core.npos || dot + 1 == core.size() || !is_ascii_letter(core[dot + 1]) ||
      !session.config.table["mcp_servers"][core.substr(0, dot)]) {
    return std::nullopt;
  }
  return fmt::format("{}{}__{}", kMcp, mangled(core.substr(0, dot)), core.substr(dot + 1));
}

std::optional<Dead> dead_for_tools(const Matcher& alternative, const Hook& hook,
                                   const Session& session) {
  if (matches_built_in(alternative)) return std::nullopt;
  const std::string core(core_of(alternative.text()));
  if (core.starts_with("mcp") || contains(core, "__")) {
    const auto fix = fault_for_mcp(alternative, hook, session);
    return fix ? std::optional(Dead{core, {}, *fix}) : std::nullopt;
  }
  if (const auto name = name_for_dotted(core, session))
    return Dead{core, {}, "write " + code(*name)};
  if (const Data tool = tool_meant_by(core)) {
    const bool has_arguments = contains(core, "(");
    return Dead{core, tool,
                fmt::format("write {} for {}{}", code(tool.key()), tool["does"].text(),
                            has_arguments         ? ", and test the arguments in the hook"
                            : contains(core, " ") ? ", and join names with `|` alone"
                                                  : "")};
  }
  // A regex may be aimed at the end of an MCP tool's name.
  const bool is_whole_name = !alternative.is_regex() || alternative.text().starts_with('^');
  const bool is_impossible = demands_punctuation(core);
  if (core.empty() || (!is_impossible && (!is_whole_name || !is_ascii_letter(core[0])))) {
    return std::nullopt;
  }
  return Dead{core,
              {},
              "a matcher sees only a tool's name: `Bash`, `apply_patch` or `mcp__SERVER__TOOL`",
              is_impossible || is_ascii_upper(core[0]) || hook.purpose == Purpose::Guard};
}

std::optional<Dead> dead_for_values(const Matcher& alternative, Data values) {
  if (matches_any(alternative, values)) return std::nullopt;
  return Dead{std::string(core_of(alternative.text())),
              {},
              "write " + code_list(values.texts(), "or", values.size())};
}

/// The hooks that run each command, which between them may cover what one matcher misses.
using Siblings =
    std::map<std::pair<std::string_view, std::string_view>, std::set<std::string_view>>;

Siblings tools_covered(const Hooks& hooks) {
  Siblings covered;
  for (const Hook& hook : hooks.all) {
    for (const Data tool : hook_facts("tools")) {
      if (!matches_tool(hook.matcher, tool.key())) continue;
      covered[{hook.event.key(), hook.handler["command"].text}].insert(tool.key());
    }
  }
  return covered;
}

Diagnostic never_matches(const Hook& hook, const Dead& dead, bool has_live_part) {
  Diagnostic found{.check = "hook-never-runs",
                   .severity = dead.is_sure ? hook.weight() : Severity::Note,
                   .span = hook.written_matcher.whole(),
                   .label = "never matches",
                   .fix = dead.fix};
  if (has_live_part && !hook.guards()) found.severity = Severity::Note;
  const bool is_old = hook_facts("old_tools").contains(dead.text);
  const std::string what = hook.event["values"] ? "no way to start a session" : "no tool of Codex";
  const std::string_view missed = dead.meant ? dead.meant["does"].text() : "those calls";
  found.message = fmt::format(
      "{} matches {}, so this {} {}", code(dead.text), is_old ? "only with older models" : what,
      hook.noun(), has_live_part || is_old ? fmt::format("misses {}", missed) : "never runs");
  return found;
}

std::optional<Diagnostic> check_alternatives(const Hook& hook, const Session& session,
                                             const std::set<std::string_view>& covered) {
  const Data values = hook.event["values"];
  std::vector<Dead> dead;
  bool has_live_part = false;
  bool reaches_mcp = false;
  for (const Matcher& alternative : hook.matcher.alternatives()) {
    const auto fault =
        values ? dead_for_values(alternative, values) : dead_for_tools(alternative, hook, session);
    if (fault) dead.push_back(*fault);
    has_live_part = has_live_part || !fault;
    reaches_mcp = reaches_mcp || (!fault && contains(alternative.text(), "mcp"));
  }
  for (const Dead& each : dead) {
    const bool leaves_gap = each.meant ? !covered.contains(each.meant.key())
                                       : each.text.starts_with("mcp") && !reaches_mcp;
    if (leaves_gap) return never_matches(hook, each, has_live_part);
  }
  if (has_live_part || dead.empty()) return std::nullopt;
  Diagnostic found = never_matches(hook, dead.front(), false);
  // Another group runs the same command for the tool that was meant.
  if (dead.front().meant) found.severity = Severity::Note;
  return found;
}

Diagnostic dropped_matcher(const Hook& hook) {
  return {.check = "ignored-key",
          .severity = hook.weight(),
          .span = hook.written_matcher.whole(),
          .message = fmt::format("Codex ignores the matcher of a {} hook, so it runs every time",
                                 code(hook.event.key())),
          .fix = contains(hook.written_matcher.text, "startup")
                     ? "this matcher is one of `SessionStart`: move the hook there"
                     : "remove it, and do any filtering in the hook"};
}

Diagnostic unread_matcher(const Hook& hook) {
  return {.check = "not-verified",
          .span = hook.written_matcher.whole(),
          .message = "policylint cannot read this regex, so what it matches is not checked",
          .fix = "write tool names joined by `|`"};
}

}  // namespace

void check_hook_matchers(const Subject& subject, const Session& session) {
  Siblings covered = tools_covered(*session.hooks);
  Grouping grouping;
  for (const Hook& hook : session.hooks->all) {
    if (!hook.is_live() || is_one_of(hook.written_matcher.text, {"", "*", ".*", "^.*$"})) continue;
    std::optional<Diagnostic> found;
    if (!hook.event["matches"]) {
      found = dropped_matcher(hook);
    } else if (!hook.matcher.is_understood()) {
      found = unread_matcher(hook);
    } else if (hook.event["matches"].text() != "open") {
      found = check_alternatives(hook, session,
                                 covered[{hook.event.key(), hook.handler["command"].text}]);
    }
    if (found) grouping.add_by_file(*found, found->fix);
  }
  grouping.report_to(subject.diagnostics);
}

}  // namespace policylint::codex
