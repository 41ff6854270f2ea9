#pragma once

#include <string>
#include <string_view>

namespace policylint {

/// The hunks of a unified diff, without the two lines that name the file. Line ends are part of
/// their lines.
std::string diff_hunks(std::string_view before, std::string_view after, std::size_t context_lines);

}  // namespace policylint
