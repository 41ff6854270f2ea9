#include "checks/prose/checks.h"

namespace policylint {

void check_unknown_language(const Subject& subject, Chains chains) {
  Diagnostic note{.check = "unknown-language",
                  .message =
                      "this file is not in English, so what it orders and bans is not checked, nor "
                      "whether it is complete",
                  .fix = "put what must hold into rules and permissions, which are checked"};
  for (const InstructionFile* file : files_of(chains)) {
    if (file->directives->language_known) continue;
    const Span start = line_span(*file->file, 1);
    if (note.span) {
      note.related.push_back({start, "likewise"});
    } else {
      note.span = start;
    }
  }
  if (note.span) subject.report(std::move(note));
}

}  // namespace policylint
