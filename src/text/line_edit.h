#pragma once

#include <map>
#include <string>
#include <vector>

#include "text/source.h"

namespace policylint {

/// Changes to whole lines of one file. Other lines stay byte for byte, and new ones get the file's
/// kind of line end. Lines are numbered from 1, as in the original.
class LineEdit {
 public:
  /// Null for a new file.
  explicit LineEdit(const SourceFile* original);

  void insert_before(int line, std::string text) { inserted_[line].push_back(std::move(text)); }
  void append(std::string text) { insert_before(line_count() + 1, std::move(text)); }
  void replace(int line, std::string text) { replaced_[line] = std::move(text); }

  int line_count() const { return static_cast<int>(lines_.size()); }
  bool empty() const { return inserted_.empty() && replaced_.empty(); }
  std::string result() const;
  std::string unified_diff(const std::string& name) const;

 private:
  bool is_new_;
  /// With their line ends.
  std::vector<std::string_view> lines_;
  std::map<int, std::vector<std::string>> inserted_;
  std::map<int, std::string> replaced_;
};

}  // namespace policylint
