#pragma once

#include <string>
#include <string_view>

// Messages, source lines and file names hold what a stranger wrote. These keep it text.
namespace policylint {

/// Valid UTF-8 on one line, with nothing unseen and nothing that a terminal obeys.
std::string visible(std::string_view text);

/// `output` with no line that starts with `::`, which GitHub's runner would obey.
std::string without_workflow_commands(std::string_view output);

/// A visible diff that keeps its tabs, CRLF and byte-order marks, so that an honest one applies.
std::string visible_patch(std::string_view patch);

/// Visible Markdown in which nothing is markup.
std::string markdown_literal(std::string_view text);

/// Visible Markdown in which only code spans are markup.
std::string markdown_message(std::string_view text);

/// One visible shell word whose value is exactly `text`.
std::string shell_word(std::string_view text);

std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

}  // namespace policylint
