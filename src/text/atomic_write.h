#pragma once

#include <string>
#include <string_view>

namespace policylint {

/// Replaces the file at `path`, or makes it, so that a reader sees the old text or the new and
/// never a part. Permissions are kept. A symlink is replaced, not followed, since a checkout can
/// aim one anywhere; a device or pipe is written in place. Throws `Error`.
void write_atomically(const std::string& path, std::string_view text);

/// Makes the folder at an absolute path, and those above it that are missing. Throws `Error`.
void make_folders(const std::string& path);

}  // namespace policylint
