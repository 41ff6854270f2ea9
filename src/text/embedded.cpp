#include "text/embedded.h"

#include <algorithm>
#include <span>

#include "text/hash.h"

namespace policylint {

template <typename NameOf>
Data Data::find(std::string_view name, bool is_indexed, NameOf name_of) const {
  constexpr std::size_t kFewChildren = 8;
  if (size() <= kFewChildren || !table_->is_indexed || !is_indexed) {
    for (const Data child : *this) {
      if (name_of(child) == name) return child;
    }
    return {};
  }
  const std::span rows(begin().row, size());
  const auto hash = static_cast<std::uint32_t>(stable_hash(name));
  for (auto row = std::ranges::lower_bound(rows, hash, {}, &EmbeddedRow::sorted_hash);
       row != rows.end() && row->sorted_hash == hash; ++row) {
    const Data child(table_, &rows[row->child_with_hash]);
    if (name_of(child) == name) return child;
  }
  return {};
}

Data Data::operator[](std::string_view key) const {
  return find(key, true, [](Data child) { return child.key(); });
}

bool Data::contains(std::string_view item) const {
  const bool is_list = size() > 0 && (*begin()).key().empty();
  return static_cast<bool>(find(item, is_list, [](Data child) { return child.text(); }));
}

std::vector<std::string> Data::texts() const {
  std::vector<std::string> items;
  items.reserve(size());
  for (const Data child : *this) items.emplace_back(child.text());
  return items;
}

std::vector<std::string> Data::keys() const {
  std::vector<std::string> names;
  names.reserve(size());
  for (const Data child : *this) names.emplace_back(child.key());
  return names;
}

Data embedded_files() {
  static constexpr DataTable kTable{kEmbeddedRows, kEmbeddedText, true};
  return {&kTable, kTable.rows};
}

}  // namespace policylint
