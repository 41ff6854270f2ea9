#pragma once

#include <string>
#include <string_view>

namespace policylint {

/// The key for Unicode's canonical caseless match: two texts match if their keys are equal. So
/// `É` is `é`, however the accent is encoded, and `ß` is `ss`. The locale plays no part.
std::string fold_case(std::string_view text);

}  // namespace policylint
