#include <fmt/core.h>

#include "agents/codex/instructions/unread_instructions.h"
#include "checks/codex/instruction_checks.h"
#include "checks/grouping.h"
#include "checks/prose/instruction_text.h"
#include "text/path.h"
#include "text/strings.h"

namespace policylint::codex {
namespace {

void check_fallback_names(const Subject& subject, const Session& session) {
  Grouping grouping;
  for (const Value& name : session.config.table["project_doc_fallback_filenames"].items) {
    if (name.text.find_first_of("/*") == std::string::npos) continue;
    const Places& places = subject.graph.places;
    const bool names_nothing = session.is_in_project(name.span) && !contains(name.text, "*") &&
                               subject.kind_at(resolve_path(places, name.text, places.project)) ==
                                   FileSystem::Kind::Missing;
    grouping.add_by_file(
        {.check = "ignored-key",
         .severity = names_nothing ? Severity::Note : Severity::Warning,
         .span = name.span,
         .message = fmt::format("a fallback is a plain file name, with no folder or wildcard, so "
                                "Codex never reads {}",
                                code(name.text)),
         .fix = "link the file to `AGENTS.md`, or have `AGENTS.md` say to read it"});
  }
  grouping.report_to(subject.diagnostics);
}

}  // namespace

void check_instruction_files(const Subject& subject, const Session& session, Documents& documents) {
  check_fallback_names(subject, session);
  Grouping grouping;
  for (const UnreadInstructions& unread :
       unread_instructions(subject.workspace, session, documents)) {
    if (unread.file) check_hazards(subject, documents.hazards(*unread.file));
    // That the whole project is skipped is said once, elsewhere.
    const bool is_moot = session.trust == Trust::Untrusted && session.setup->project &&
                         is_within(unread.span.file->path(), session.setup->project->root);
    if (unread.fix.empty() || is_moot) continue;
    Diagnostic found{.check = "unread-file",
                     .span = unread.span,
                     .message = "Codex does not read these instructions: " + unread.reason,
                     .fix = unread.fix};
    if (unread.hidden_by) found.related.push_back({unread.hidden_by, "read in its place"});
    grouping.add(unread.hidden_by, std::move(found), unread.reason);
  }
  grouping.report_to(subject.diagnostics);
}

}  // namespace policylint::codex
