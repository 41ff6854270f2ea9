#include "checks/prose/checks.h"

namespace policylint {

void check_unknown_language(const Subject& subject, Chains chains) {
  std::optional<Diagnostic> all;
  Diagnostic note{.check = "unknown-language",
                  .message =
                      "this file is not in English, so what it orders and bans is not checked, nor "
                      "whether it is complete",
                  .fix = "put what must hold into rules and permissions, which are checked"};
  for (const InstructionFile* file : files_of(chains)) {
    if (file->directives->language_known) continue;
    note.span = line_span(*file->file, 1);
    if (all) {
      add_instance(*all, note, "likewise");
    } else {
      all = note;
    }
  }
  if (all) subject.report(std::move(*all));
}

}  // namespace policylint
