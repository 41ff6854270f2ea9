#include <fmt/core.h>

#include "agents/codex/tools/tool_owners.h"
#include "checks/codex/checks.h"
#include "checks/grouping.h"
#include "graph/launchers.h"
#include "text/strings.h"

namespace policylint::codex {
namespace {

std::optional<Fetch> fetch_by(const Value& program, const Value& arguments) {
  std::vector<std::string> command = arguments.strings();
  command.insert(command.begin(), program.text);
  return fetch_of(command);
}

/// Where a lower layer pinned the server's package; absent if none did.
Span replaced_pin(const Session& session, const ToolOwner& server) {
  const auto programs = overrides_of(session, server, "command");
  for (const Override* arguments : overrides_of(session, server, "args")) {
    const Value* program = &(*server.table)["command"];
    for (const Override* earlier : programs) {
      if (earlier->replaced.span.file == arguments->replaced.span.file)
        program = &earlier->replaced;
    }
    const auto fetch = fetch_by(*program, arguments->replaced);
    if (fetch && fetch->version == Fetch::Version::Pinned) return arguments->replaced.whole();
  }
  return {};
}

}  // namespace

void check_unpinned_packages(const Subject& subject, const Session& session) {
  Grouping grouping;
  for (const ToolOwner& server : servers_of(session)) {
    const Value& table = *server.table;
    const auto fetch = fetch_by(table["command"], table["args"]);
    if (!fetch || fetch->version == Fetch::Version::Pinned || table["enabled"].is_false()) continue;
    const Span pin = replaced_pin(session, server);
    Diagnostic found{
        .check = "unpinned-package",
        .severity =
            pin || fetch->version == Fetch::Version::Latest ? Severity::Warning : Severity::Note,
        .span = table["args"].items.at(fetch->word - 1).span,
        .message = fmt::format("{} {}, so whatever is published next runs outside the sandbox when "
                               "a session starts",
                               code(fetch->package),
                               pin ? "replaces a pinned version" : "names no exact version"),
        .label = "not pinned",
        .fix = "name an exact version, commit or digest"};
    if (pin) found.related.push_back({pin, "this is overridden"});
    grouping.add_by_file(std::move(found));
  }
  grouping.report_to(subject.diagnostics);
}

}  // namespace policylint::codex
