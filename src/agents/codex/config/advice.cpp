#include "agents/codex/config/advice.h"

#include <fmt/core.h>

#include "text/repairs.h"
#include "text/strings.h"

namespace policylint::codex {
namespace {

/// Deeper tables are too specialised to be what a stray key meant.
constexpr std::size_t kDeepestHome = 2;

bool is_file(Shape root, std::string_view type) {
  return root["keys"] == Shape::named(type)["keys"];
}

/// `[mcp.servers.x]` for `[mcp_servers.x]`, or `[sandbox] mode` for `sandbox_mode`.
std::optional<Advice> if_split_name(const StrayKey& key) {
  if (!key.member.is_table()) return std::nullopt;
  for (const Value& inner : key.member.items) {
    const std::string joined = key.member.key + '_' + inner.key;
    if (!key.table_shape["keys"][joined]) continue;
    return Advice{.fix = fmt::format("write {} in place of {}", code(joined),
                                     name_of({key.member.key, inner.key}))};
  }
  return std::nullopt;
}

/// `[permissions.network]` for `[permissions.NAME.network]`.
std::optional<Advice> if_name_left_out(const StrayKey& key) {
  if (key.path.size() < 2) return std::nullopt;
  const Shape meant(key.table_shape["keys"][key.path.back()]);
  if (!meant["keys"][key.member.key] && !meant["instead"][key.member.key]) return std::nullopt;
  KeyPath path = key.path;
  path.insert(path.end() - 1, "NAME");
  return Advice{.misplacement = fmt::format("in {}, {} is read as a name of your choice",
                                            name_of(key.path), code(key.path.back())),
                .fix = fmt::format("write `[{}]`", dotted(path))};
}

std::optional<Advice> if_slip(const StrayKey& key) {
  std::vector<std::string> names;
  for (const Data known : key.table_shape["keys"]) {
    if (!known["status"] && known["stage"].text() != "removed") names.emplace_back(known.key());
  }
  const auto nearest = nearest_name(key.member.key, names);
  if (!nearest) return std::nullopt;
  Advice advice{.fix = fmt::format("did you mean {}?", code(*nearest))};
  if (!has_key(key.table, *nearest)) {
    advice.repair = mend_slip(key.member.key_span, key.member.key, *nearest, names);
  }
  return advice;
}

/// In a table for one project, profile or role, the key may be meant for that one alone.
bool is_for_one_case(const KeyPath& table) {
  return !table.empty() && is_one_of(table[0], {"projects", "profiles", "agents"});
}

}  // namespace

bool has_key(const Value& table, std::string_view name) {
  // While a table is being checked, its earlier members have only their spans left.
  return std::any_of(table.items.begin(), table.items.end(), [&](const Value& member) {
    return member.key_span.text() == name || find_quoted(member.key_span, name);
  });
}

Adviser::Adviser(Shape root, const Value& file) : root_(root) {
  for (const Value& member : file.items) top_level_keys_.insert(member.key);
}

std::optional<Advice> Adviser::if_swallowed(const StrayKey& key) const {
  const Value& member = key.member;
  const bool is_below_header =
      key.table.span.text().starts_with('[') && key.table.span.begin < member.key_span.begin;
  const bool has_own_header = member.span.begin < member.key_span.begin;
  const Shape top_level = root_.member(member.key);
  if (!is_below_header || has_own_header || !top_level.resembles(member)) return std::nullopt;
  // Under another name, a server or a role may well be called `tools` or `history`.
  if (member.is_table() && key.table_shape["each"] && !top_level.is_choice()) return std::nullopt;
  const bool can_move = !top_level_keys_.contains(member.key) &&
                        (!member.is_table() || member.span.text().starts_with('{'));
  const Span setting{member.span.file, member.key_span.begin, member.span.end};
  return Advice{.misplacement = fmt::format("what stands below {} belongs to that table",
                                            code(key.table.span.text())),
                .fix = "put top-level keys above the first table header",
                .related = {{key.table.span, "this table lasts until the next header"}},
                .repair = can_move ? move_to_top(setting, !is_for_one_case(key.path)) : Repair{}};
}

std::optional<Advice> Adviser::if_wrapper(const StrayKey& key) const {
  if (!key.path.empty() || !key.member.is_table()) return std::nullopt;
  std::vector<std::string> wrapped;
  std::string fix = "remove the table's header: its keys belong at the top level";
  for (const Value& inner : key.member.items) {
    const bool is_own = root_.member(inner.key).resembles(inner);
    const Data instead = root_["instead"][inner.key];
    if (!is_own && !(instead && is_config_key(inner.key))) continue;
    if (!is_own && wrapped.empty()) fix = fmt::format("at the top level, {}", instead.text());
    wrapped.push_back(inner.key);
  }
  // A tool's own table may hold a `model` among much else.
  if (wrapped.empty() || wrapped.size() * 2 < key.member.items.size()) return std::nullopt;
  return Advice{
      .misplacement = fmt::format("there is no such table to hold {}", code_list(wrapped)),
      .fix = fix};
}

std::optional<Advice> Adviser::if_in_other_file(const StrayKey& key) const {
  const bool in_config = is_file(root_, "config");
  if (!in_config && !is_file(root_, "requirements")) return std::nullopt;
  Shape other = Shape::named(in_config ? "requirements" : "config");
  for (const std::string& step : key.path) other = other.member(step);
  if (!Shape(other["keys"][key.member.key]).takes(key.member.kind)) return std::nullopt;
  const std::string_view home = in_config ? "requirements.toml" : "config.toml";
  const Data instead = key.table_shape["instead"][key.member.key];
  return Advice{
      .misplacement = fmt::format("only {} has such a setting{}", home,
                                  key.path.empty() ? "" : " in " + name_of(key.path)),
      .fix = instead ? std::string(instead.text()) : fmt::format("the right place is {}", home)};
}

void Adviser::index_homes(Shape table, const KeyPath& path) {
  for (const Data known : table["keys"]) {
    const Shape shape(known);
    if (shape["status"] || shape["alias_of"] || shape["stage"].text() == "removed") continue;
    homes_.emplace(known.key(), Home{path, shape});
    if (path.size() < kDeepestHome) index_homes(shape, path + std::string(known.key()));
  }
  if (table["each"] && path.size() < kDeepestHome) index_homes(Shape(table["each"]), path + "NAME");
}

std::optional<Advice> Adviser::if_in_other_table(const StrayKey& key) {
  if (homes_.empty()) index_homes(root_, {});
  std::vector<std::string> tables;
  bool is_default = true;
  const auto [begin, end] = homes_.equal_range(key.member.key);
  for (auto home = begin; home != end; ++home) {
    const KeyPath& table = home->second.table;
    const bool is_near = key.path.empty() || table.size() < 2 || table.front() == key.path.front();
    const Shape shape = home->second.shape;
    if (!is_near || !shape.resembles(key.member)) continue;
    tables.push_back(dotted(table));
    is_default = is_default && shape["default"] && shape["default"].text() == key.member.text;
  }
  // A plain word such as `enabled` or `name` could have been meant for any table.
  const bool is_distinctive = contains(key.member.key, "_") ||
                              ascii_lower(key.member.key) != key.member.key ||
                              (key.path.empty() && tables.size() == 1 && tables[0] == "tui");
  if (tables.empty() || !is_distinctive) return std::nullopt;
  Advice advice{.misplacement = fmt::format("{} has no such setting",
                                            key.path.empty() ? "the top level" : name_of(key.path)),
                .fix = "the right place is the top level",
                .restates_default = is_default};
  if (!has(tables, "")) advice.fix = "the right place is " + code_list(tables, "or");
  return advice;
}

Advice Adviser::on_unknown(const StrayKey& key) {
  if (auto advice = if_swallowed(key)) return *advice;
  if (auto advice = if_name_left_out(key)) return *advice;
  if (auto advice = if_in_other_file(key)) return *advice;
  if (auto advice = if_split_name(key)) return *advice;
  if (auto advice = if_wrapper(key)) return *advice;
  if (const Data instead = key.table_shape["instead"][key.member.key]) {
    return {.fix = std::string(instead.text())};
  }
  if (auto advice = if_slip(key)) return *advice;
  if (auto advice = if_in_other_table(key)) return *advice;
  return {.fix = std::string(key.table_shape["advice"].text())};
}

}  // namespace policylint::codex
