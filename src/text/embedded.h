#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "text/embedded_tables.h"

namespace policylint {

/// A node of a file under checks/ or schemas/, compiled into the binary. A node that is absent
/// is false, has no text and no children, so look-ups chain without tests.
class Data {
 public:
  Data() = default;
  explicit Data(const EmbeddedRow* row) : row_(row) {}

  explicit operator bool() const { return row_ != nullptr; }
  bool operator==(const Data&) const = default;

  /// Its name in the enclosing map.
  std::string_view key() const;
  std::string_view text() const;
  bool is_true() const { return text() == "true"; }

  Data operator[](std::string_view key) const;
  /// Whether this list has the scalar `item`.
  bool contains(std::string_view item) const;
  /// The scalars of this list.
  std::vector<std::string> texts() const;

  struct Iterator {
    const EmbeddedRow* row;
    Data operator*() const { return Data(row); }
    void operator++() { ++row; }
    bool operator==(const Iterator&) const = default;
  };
  Iterator begin() const { return {kEmbeddedRows + (row_ ? row_->first_child : 0)}; }
  Iterator end() const { return {begin().row + size()}; }
  std::size_t size() const { return row_ ? row_->child_count : 0; }

 private:
  const EmbeddedRow* row_ = nullptr;
};

/// All embedded files, keyed by their path in the repository.
Data embedded_files();

/// The root of one file, such as "checks/catalogs/programs.yaml".
inline Data embedded(std::string_view path) { return embedded_files()[path]; }

}  // namespace policylint
