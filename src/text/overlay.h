#pragma once

#include <map>
#include <string>

#include "policylint/file_system.h"

namespace policylint {

/// Another file system, with some files added or replaced in memory.
class Overlay final : public FileSystem {
 public:
  explicit Overlay(const FileSystem& base) : base_(base) {}

  /// `path` is absolute and passes no symlink. The folders above it appear too.
  void put(const std::string& path, std::string text);

  Kind kind(const std::string& path) const override;
  std::vector<Entry> list(const std::string& path) const override;
  std::optional<std::string> real_path(const std::string& path) const override;
  std::string read(const std::string& path, std::size_t max_bytes) const override;

 private:
  const FileSystem& base_;
  std::map<std::string, std::string> texts_;
  std::map<std::string, Kind> kinds_;
};

}  // namespace policylint
