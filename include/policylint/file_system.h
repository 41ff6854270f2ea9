#pragma once

#include <optional>
#include <string>
#include <vector>

namespace policylint {

/// All of policylint's access to files. Paths are absolute, with `/`. An absent path is an
/// ordinary answer; any other failure throws `Error`.
class FileSystem {
 public:
  enum class Kind { Missing, File, Folder, Symlink, Other };
  struct Entry {
    std::string name;
    Kind kind = Kind::Missing;
  };

  virtual ~FileSystem() = default;

  /// A symlink in last place is not followed.
  virtual Kind kind(const std::string& path) const = 0;
  /// The entries of a folder, sorted by name; none if `path` is no folder.
  virtual std::vector<Entry> list(const std::string& path) const = 0;
  /// The path with all symlinks resolved; nothing if it is absent, dangles or loops.
  virtual std::optional<std::string> real_path(const std::string& path) const = 0;
  /// At most `max_bytes` of a regular file.
  virtual std::string read(const std::string& path, std::size_t max_bytes) const = 0;
};

/// The machine's own files.
const FileSystem& disk();

}  // namespace policylint
