#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "agents/codex/config/faults.h"

namespace policylint::codex {

/// A key that its table does not have, or has with another kind of value.
struct StrayKey {
  const Value& member;
  const Value& table;
  Shape table_shape;
  /// That of the table.
  const KeyPath& path;
};

/// What the author of a stray key probably meant.
struct Advice {
  /// Set if the key is real and stands in the wrong place: what is wrong with the place, in words
  /// that hold for one key or several.
  std::string misplacement;
  std::string fix;
  std::vector<Remark> related;
  Repair repair;
  /// In its right place, the value is the default.
  bool restates_default = false;
};

/// Whether `name` is written in the table.
bool has_key(const Value& table, std::string_view name);

/// Guesses at stray keys, for one kind of file.
class Adviser {
 public:
  Adviser(Shape root, const Value& file);

  /// Advice if this is a top-level key that was written below a table's header.
  std::optional<Advice> if_swallowed(const StrayKey& key) const;

  /// Empty if nothing is near.
  Advice on_unknown(const StrayKey& key);

 private:
  struct Home {
    KeyPath table;
    Shape shape;
  };

  std::optional<Advice> if_wrapper(const StrayKey& key) const;
  std::optional<Advice> if_in_other_file(const StrayKey& key) const;
  std::optional<Advice> if_in_other_table(const StrayKey& key);
  void index_homes(Shape table, const KeyPath& path);

  Shape root_;
  std::set<std::string> top_level_keys_;
  /// The tables that have a key of each name. Filled on first need.
  std::multimap<std::string_view, Home> homes_;
};

}  // namespace policylint::codex
