// MCP servers that load, and then do not start or do not get their variables.

#include <fmt/core.h>

#include <algorithm>

#include "checks/codex/checks.h"
#include "checks/grouping.h"
#include "text/ascii.h"
#include "text/embedded.h"
#include "text/strings.h"

namespace policylint::codex {
namespace {

void add(Span span, const char* message, std::string fix, Grouping& grouping) {
  grouping.add_by_file({.check = "invalid-value",
                        .severity = Severity::Warning,
                        .span = span,
                        .message = message,
                        .fix = std::move(fix)},
                       message);
}

void check_name(const Value& server, Grouping& grouping) {
  const std::string_view punctuation =
      embedded("schemas/codex/vocabulary.yaml")["mcp"]["name_punctuation"].text();
  const auto is_allowed = [&](char c) {
    return is_ascii_alnum(c) || contains(punctuation, {&c, 1});
  };
  if (std::all_of(server.key.begin(), server.key.end(), is_allowed)) return;
  add(server.key_span, "Codex does not start a server with such a name",
      fmt::format("use only letters, digits and {}", code(punctuation)), grouping);
}

void check_command(const Value& command, Grouping& grouping) {
  const std::string_view text = trim(command.text);
  const std::size_t blank = text.find(' ');
  // A path may have blanks in it, and a placeholder is a finding of its own.
  if (blank == std::string_view::npos || text.starts_with('$')) return;
  const bool is_path = text.find_first_of("/\\") < blank;
  if (is_path && !contains(text, " --") && !contains(text, " /")) return;
  add(command.whole(),
      "Codex looks for one program with all of this as its name, so the server does not start",
      "name only the program, and put each argument in `args`", grouping);
}

void check_variable_name(const Value& name, Grouping& grouping) {
  if (name.text.find_first_of("= ") == std::string::npos || contains(name.text, "$")) return;
  add(name.span, "this must be the name of a variable, so the server gets nothing from it",
      "write the bare name, and give the variable its whole value outside Codex", grouping);
}

}  // namespace

void check_server_launch(const Subject& subject, const Session& session) {
  Grouping grouping;
  for (const Value& server : session.config.table["mcp_servers"].items) {
    if (server["enabled"].is_false()) continue;
    check_name(server, grouping);
    check_command(server["command"], grouping);
    check_variable_name(server["bearer_token_env_var"], grouping);
    for (const char* key : {"env_vars", "env_http_headers"}) {
      for (const Value& name : server[key].items) check_variable_name(name, grouping);
    }
  }
  grouping.report_to(subject.diagnostics);
}

}  // namespace policylint::codex
