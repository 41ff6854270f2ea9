#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace policylint {

/// The names of the files in checks/.
const std::vector<std::string>& check_ids();

/// For an id that is not among them: says so, and names the nearest.
std::string no_such_check(std::string_view id);

}  // namespace policylint
