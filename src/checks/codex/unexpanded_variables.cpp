#include <fmt/core.h>

#include <algorithm>

#include "checks/codex/checks.h"
#include "checks/grouping.h"
#include "graph/launchers.h"
#include "text/ascii.h"
#include "text/strings.h"

namespace policylint::codex {
namespace {

/// The first `${...}`, `$(...)` or `$NAME` in `text`; empty if it has none.
std::string_view placeholder_in(std::string_view text) {
  for (std::size_t at = text.find('$'); at < text.size(); at = text.find('$', at + 1)) {
    const std::string_view rest = text.substr(at);
    if (rest.starts_with("${") || rest.starts_with("$(")) {
      const std::size_t close = rest.find(rest[1] == '{' ? '}' : ')');
      return close == std::string_view::npos ? "" : rest.substr(0, close + 1);
    }
    const auto end = std::find_if_not(rest.begin() + 1, rest.end(), [](char c) {
      return is_ascii_upper(c) || is_ascii_digit(c) || c == '_';
    });
    // A `$` in the middle of a word is more likely part of a password.
    const bool stands_alone =
        (at == 0 || !is_ascii_alnum(text[at - 1])) && (end == rest.end() || !is_ascii_lower(*end));
    const auto length = static_cast<std::size_t>(end - rest.begin());
    if (stands_alone && length > 2 && !is_ascii_digit(rest[1])) return rest.substr(0, length);
  }
  return "";
}

class Placeholders {
 public:
  void check(const Value& value, std::string_view receiver, std::string_view fix) {
    const std::string_view placeholder = placeholder_in(value.text);
    if (!placeholder.empty()) add(value, placeholder, receiver, fix);
  }

  void add(const Value& value, std::string_view placeholder, std::string_view receiver,
           std::string_view fix) {
    grouping_.add_by_file({.check = "unexpanded-variable",
                           .span = value.span,
                           .message = fmt::format("Codex does not expand {}, so {} that very text",
                                                  code(placeholder), receiver),
                           .label = "taken literally",
                           .fix = std::string(fix)});
  }

  void report_to(Diagnostics& diagnostics) { grouping_.report_to(diagnostics); }

 private:
  Grouping grouping_;
};

void check_launch(const Value& server, const Catalog& catalog, Placeholders& placeholders) {
  for (const char* key : {"command", "cwd"}) {
    constexpr std::string_view kReceiver = "it looks for a path with";
    constexpr std::string_view kFix = "write the path in full";
    if (server[key].text.starts_with("~/")) {
      placeholders.add(server[key], "~", kReceiver, kFix);
    } else {
      placeholders.check(server[key], kReceiver, kFix);
    }
  }
  if (expands_variables(server["command"].text, catalog)) return;
  for (const Value& argument : server["args"].items) {
    if (expands_variables(argument.text, catalog)) return;
    placeholders.check(argument, "the server gets",
                       "write the value, or start the server by `sh -c`");
  }
}

void check_server(const Value& server, const Catalog& catalog, Placeholders& placeholders) {
  check_launch(server, catalog, placeholders);
  for (const Value& variable : server["env"].items) {
    placeholders.check(variable, "the server gets", "forward the variable by name, in `env_vars`");
  }
  placeholders.check(server["url"], "the address holds", "write the address in full");
  for (const Value& header : server["http_headers"].items) {
    placeholders.check(header, "the server is sent",
                       "name the variable in `bearer_token_env_var` or `env_http_headers`");
  }
  const auto check_name = [&](const Value& name) {
    placeholders.check(name, "it looks for a variable named with",
                       "write the bare name, without `$`");
  };
  check_name(server["bearer_token_env_var"]);
  for (const char* key : {"env_vars", "env_http_headers"}) {
    for (const Value& name : server[key].items) check_name(name);
  }
}

}  // namespace

void check_unexpanded_variables(const Subject& subject, const Session& session) {
  const Value& config = session.config.table;
  Placeholders placeholders;
  for (const Value& server : config["mcp_servers"].items) {
    if (!server["enabled"].is_false()) check_server(server, subject.catalog, placeholders);
  }
  for (const Value& variable : config["shell_environment_policy"]["set"].items) {
    // The shell expands its prompts and start-up files itself.
    if (is_one_of(variable.key, {"PS1", "PS2", "PS4", "PROMPT_COMMAND", "BASH_ENV", "ENV"}))
      continue;
    placeholders.check(variable, "commands get",
                       "write the whole value, or leave the variable to be inherited");
  }
  placeholders.report_to(subject.diagnostics);
}

}  // namespace policylint::codex
