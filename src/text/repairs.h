#pragma once

#include <span>
#include <string>
#include <string_view>

#include "text/repair.h"

// Ways to make a repair. Each gives an empty one where the text is not as plain as it needs.
namespace policylint {

/// Changes the word or quoted string `written` at `span` to `meant`. The quotes stay.
Repair respell(Span span, std::string_view written, std::string_view meant, bool safe);

/// The same for a slip. Safe if no other of `choices` is as near, and `meant` differs only in case
/// and separators, or by one stroke.
Repair mend_slip(Span span, std::string_view written, std::string_view meant,
                 std::span<const std::string> choices);

/// The string `content` with its quotes, if `within` has it exactly once.
Span find_quoted(Span within, std::string_view content);

/// Puts `text` before `item`, which is an item of a list or a line of a table, in the same layout.
Repair add_before(Span item, std::string_view text, bool safe);

/// Adds whole lines, each ended by `\n`, before `line` or at the end, with the file's line ends.
Replacement insert_lines(const SourceFile& file, int line, std::string_view lines);

/// Moves the lines of `span`, with the comment above them, to the top of a file with `#` comments.
Repair move_to_top(Span span, bool safe);

/// Joins the repair of another place of the same finding. Safe ones oust the others.
void add_repair(Repair& repair, Repair more);

/// In order. Of replacements that overlap or repeat, only the first is kept.
std::vector<Replacement> without_overlap(std::vector<Replacement> replacements);

}  // namespace policylint
