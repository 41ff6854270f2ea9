#include "text/embedded.h"

namespace policylint {

std::string_view Data::key() const {
  return row_ ? std::string_view(table_->text + row_->key_offset, row_->key_size) : "";
}

std::string_view Data::text() const {
  return row_ ? std::string_view(table_->text + row_->text_offset, row_->text_size) : "";
}

Data Data::operator[](std::string_view key) const {
  for (const Data child : *this) {
    if (child.key() == key) return child;
  }
  return {};
}

bool Data::contains(std::string_view item) const {
  for (const Data child : *this) {
    if (child.text() == item) return true;
  }
  return false;
}

std::vector<std::string> Data::texts() const {
  std::vector<std::string> items;
  items.reserve(size());
  for (const Data child : *this) items.emplace_back(child.text());
  return items;
}

Data embedded_files() {
  static constexpr DataTable kTable{kEmbeddedRows, kEmbeddedText};
  return {&kTable, kTable.rows};
}

}  // namespace policylint
