#pragma once

#include <string>
#include <string_view>

namespace policylint {

/// In lower-case hex. It only compares with digests that an agent wrote, and guards no secret, so
/// it is not worth the start-up time of a cryptography library.
std::string sha256(std::string_view bytes);

}  // namespace policylint
