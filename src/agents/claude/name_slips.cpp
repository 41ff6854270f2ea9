// Slips in the form of a rule and in the tool that it names.

#include <fmt/core.h>

#include "agents/claude/facts.h"
#include "agents/claude/rules.h"
#include "syntax/regex.h"
#include "text/ascii.h"
#include "text/strings.h"

namespace policylint::claude {
namespace {

constexpr std::string_view kMcp = "mcp__";

std::optional<Slip> slip_in_form(std::string_view text, const PermissionRule& rule) {
  static const Regex kSeveral(
      R"([A-Z]\w+(?:\([^()]*\))?(?:\s*[,|]\s*[A-Z]\w+(?:\([^()]*\))?)+|\w+\([^()]*\)\s+[A-Z]\w+\(.*)");
  if (kSeveral.full_match(text)) {
    return Slip{.reason = "one string holds one rule",
                .remedy = "give each rule a string of its own"};
  }
  if (!rule.tool.empty()) return std::nullopt;
  const bool is_unclosed = contains(text, "(") && !contains(text, ")");
  return Slip{.reason = "a rule is `Tool` or `Tool(pattern)`, and any other text is skipped",
              .meant = is_unclosed ? std::string(text) + ")" : "",
              .remedy = is_unclosed ? "" : "put the whole pattern between the parentheses"};
}

/// The configured server whose name stands at the start of `rest`, and the tool after it.
std::optional<std::string> with_server_respelled(std::string_view rest, const Session& session) {
  Words names;
  for (const Server& server : session.servers) names.push_back(mcp_name(server.table.key));
  const std::string_view written = rest.substr(0, rest.find("__"));
  if (has(names, written) || contains(written, "*")) return std::nullopt;
  for (const std::string& name : names) {
    if (rest.starts_with(name + "__")) return std::nullopt;
    if (written == rest && rest.starts_with(name + "_")) {
      return fmt::format("{}{}__{}", kMcp, name, rest.substr(name.size() + 1));
    }
  }
  const auto meant = nearest_name(written, names);
  if (!meant) return std::nullopt;
  return fmt::format("{}{}{}", kMcp, *meant, rest.substr(written.size()));
}

std::optional<Slip> slip_in_mcp(std::string_view text, const PermissionRule& rule, List list,
                                const Session& session) {
  if (contains(text, "(")) {
    return Slip{.reason = "a rule on an MCP tool is skipped if it has parentheses",
                .remedy = fmt::format("write {}, which covers every call", code(rule.tool))};
  }
  std::string rest = rule.tool.substr(kMcp.size());
  if (const std::size_t dot = rest.find(".*"); dot != std::string::npos) {
    return Slip{.reason = "a rule takes `*` as a wildcard, and no regular expression",
                .meant = std::string(kMcp) + rest.erase(dot, 1)};
  }
  Words pieces;
  for (const std::string_view piece : split(rest, '*')) pieces.push_back(mcp_name(piece));
  if (std::string spelled = join(pieces, "*"); spelled != rest) {
    if (const std::size_t mark = rest.find_first_of(":/");
        mark != std::string::npos && !contains(rest, "__")) {
      spelled.insert(mark, "_");
    }
    return Slip{.reason = "the name of an MCP tool has only letters, digits, `_` and `-`",
                .meant = std::string(kMcp) + spelled};
  }
  if (list == List::Allow && contains(rest.substr(0, rest.find("__")), "*")) {
    return Slip{.reason = "an allow rule takes a wildcard only after `mcp__SERVER__`",
                .remedy = "write one rule for each server"};
  }
  if (auto meant = with_server_respelled(rest, session)) {
    return Slip{Slip::Kind::Unsure, "the project has no server of this name, but one much like it",
                std::move(*meant)};
  }
  return std::nullopt;
}

Slip unknown_tool(std::string_view text, const PermissionRule& rule) {
  static const Regex kMcpOtherwise(R"((?i)mcp(?:[_:.(-]|__).*)");
  static const Regex kWithoutParentheses(R"(\w+[: ])");
  const std::string reason = "Claude Code has no tool of this name";
  if (kMcpOtherwise.full_match(text)) {
    return {.reason = reason, .remedy = "write an MCP tool as `mcp__SERVER__TOOL`"};
  }
  if (const std::string tool = tool_meant(trim(rule.tool)); !tool.empty()) {
    return {.reason = reason, .meant = tool + std::string(text.substr(rule.tool.size()))};
  }
  if (const auto head = kWithoutParentheses.find(text); head && head->data() == text.data()) {
    if (const auto tool = head->substr(0, head->size() - 1); rule_facts("tools").contains(tool)) {
      return {.reason = "the pattern belongs in parentheses",
              .meant = fmt::format("{}({})", tool, trim(text.substr(head->size())))};
    }
  }
  // A newer release may have it.
  if (is_ascii_upper(text[0]) && std::all_of(rule.tool.begin(), rule.tool.end(), is_ascii_alnum)) {
    return {.kind = Slip::Kind::Unsure,
            .reason = "no tool of this name is documented",
            .remedy = "check the name",
            .is_minor = true};
  }
  if (is_ascii_upper(text[0]) && text.find_first_of(" ./(") == std::string_view::npos) {
    return {
        .reason = reason,
        .remedy =
            "check the name; an MCP tool is `mcp__SERVER__TOOL`, and a command `Bash(COMMAND)`"};
  }
  const bool is_path = text.substr(0, text.find(' ')).find_first_of("./") != std::string_view::npos;
  return {.reason = reason,
          .remedy = fmt::format("name the tool, as in {}",
                                code(fmt::format("{}({})", is_path ? "Read" : "Bash", text)))};
}

}  // namespace

std::string mcp_name(std::string_view server) {
  std::string name(server);
  std::replace_if(
      name.begin(), name.end(), [](char c) { return !is_ascii_alnum(c) && c != '-'; }, '_');
  return name;
}

std::string tool_meant(std::string_view name) {
  for (const Data tool : rule_facts("mistaken_tools")) {
    if (tool.contains(ascii_lower(name))) return std::string(tool.key());
  }
  return nearest_name(name, rule_facts("tools").texts()).value_or("");
}

std::optional<Slip> slip_in_name(std::string_view text, List list, const Session& session) {
  const PermissionRule rule = parse_rule(text);
  if (auto slip = slip_in_form(text, rule)) return slip;
  if (rule.tool.starts_with(kMcp)) return slip_in_mcp(text, rule, list, session);
  if (rule_facts("tools").contains(rule.tool) || rule_facts("removed_tools").contains(rule.tool)) {
    return std::nullopt;
  }
  static const Regex kNameGlob(R"([\w-]*\*[\w*-]*)");
  if (!kNameGlob.full_match(rule.tool)) return unknown_tool(text, rule);
  if (list != List::Allow) return std::nullopt;
  return Slip{.reason = "an allow rule takes a wildcard only after `mcp__SERVER__`",
              .remedy = "name each tool"};
}

}  // namespace policylint::claude
