#include <fmt/core.h>

#include <set>

#include "agents/codex/instructions/unread_instructions.h"
#include "checks/codex/instruction_checks.h"
#include "checks/grouping.h"
#include "checks/prose/statement.h"
#include "text/path.h"
#include "text/strings.h"
#include "text/utf8.h"

namespace policylint::codex {
namespace {

void check_fallback_names(const Subject& subject, const Session& session) {
  Grouping grouping;
  for (const Value& name : session.config.table["project_doc_fallback_filenames"].items) {
    if (name.text.find_first_of("/*") == std::string::npos) continue;
    grouping.add_by_file(
        {.check = "ignored-key",
         .span = name.span,
         .message = fmt::format("a fallback is a plain file name, with no folder or wildcard, so "
                                "Codex never reads {}",
                                code(name.text)),
         .fix = "link the file to `AGENTS.md`, or have `AGENTS.md` say to read it"});
  }
  grouping.report_to(subject.diagnostics);
}

void check_readable(const Subject& subject, const SourceFile& file) {
  if (is_utf16(file.text())) {
    subject.report(
        {.check = "unread-file",
         .span = {&file, 0, 0},
         .message = "this file is UTF-16 and Codex reads it as UTF-8, so the model gets garbage",
         .fix = "save it as UTF-8"});
  } else if (is_link_text(file.text())) {
    subject.report(
        {.check = "unread-file",
         .span = line_span(file, 1),
         .message = fmt::format("this is only the text of a symlink, so the model gets the name {} "
                                "and none of its instructions",
                                code(trim(file.text()))),
         .fix = "commit it as a real symlink, or write a sentence that says to read that file"});
  }
}

void check_hazards(const Subject& subject, const Diagnostics& hazards) {
  Grouping grouping;
  for (const Diagnostic& hazard : hazards) grouping.add({}, hazard, hazard.fix);
  grouping.report_to(subject.diagnostics);
}

}  // namespace

void check_instruction_files(const Subject& subject, const Session& session, Documents& documents) {
  check_fallback_names(subject, session);
  std::set<const SourceFile*> files(session.skills.begin(), session.skills.end());
  for (const InstructionFile* loaded : files_of(session.instructions)) {
    files.insert(loaded->file);
    if (loaded->loaded_bytes > 0) check_readable(subject, *loaded->file);
  }
  Grouping grouping;
  for (const UnreadInstructions& unread :
       unread_instructions(subject.workspace, session, documents)) {
    if (unread.file) files.insert(unread.file);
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
  for (const SourceFile* file : files) check_hazards(subject, documents.hazards(*file));
}

}  // namespace policylint::codex
