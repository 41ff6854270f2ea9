#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "text/embedded_tables.h"

namespace policylint {

/// What the offsets of rows count from.
struct DataTable {
  const EmbeddedRow* rows = nullptr;
  const char* text = nullptr;
  /// Whether the rows have `sorted_hash`.
  bool is_indexed = false;
};

/// A node of a file under checks/ or schemas/, compiled into the binary, or of a project's catalog.
/// A node that is absent is false, has no text and no children, so look-ups chain without tests.
class Data {
 public:
  Data() = default;
  Data(const DataTable* table, const EmbeddedRow* row) : table_(table), row_(row) {}

  explicit operator bool() const { return row_ != nullptr; }
  bool operator==(const Data&) const = default;

  /// Its name in the enclosing map.
  std::string_view key() const {
    return row_ ? std::string_view(table_->text + row_->key_offset, row_->key_size) : "";
  }
  std::string_view text() const {
    return row_ ? std::string_view(table_->text + row_->text_offset, row_->text_size) : "";
  }
  bool is_true() const { return text() == "true"; }

  Data operator[](std::string_view key) const;
  /// Whether this list has the scalar `item`.
  bool contains(std::string_view item) const;
  /// The scalars of this list.
  std::vector<std::string> texts() const;
  /// The keys of this map.
  std::vector<std::string> keys() const;

  struct Iterator {
    const DataTable* table;
    const EmbeddedRow* row;
    Data operator*() const { return {table, row}; }
    void operator++() { ++row; }
    bool operator==(const Iterator&) const = default;
  };
  Iterator begin() const { return {table_, row_ ? table_->rows + row_->first_child : nullptr}; }
  Iterator end() const { return {table_, begin().row + size()}; }
  std::size_t size() const { return row_ ? row_->child_count : 0; }

 private:
  /// The first child that `name_of` gives this name.
  template <typename NameOf>
  Data find(std::string_view name, bool is_indexed, NameOf name_of) const;

  const DataTable* table_ = nullptr;
  const EmbeddedRow* row_ = nullptr;
};

/// All embedded files, keyed by their path in the repository.
Data embedded_files();

/// The root of one file, such as "checks/catalogs/programs.yaml".
inline Data embedded(std::string_view path) { return embedded_files()[path]; }

}  // namespace policylint
