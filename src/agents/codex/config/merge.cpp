#include "agents/codex/config/merge.h"

#include <unordered_map>

#include "text/strings.h"

namespace policylint::codex {
namespace {

std::string normal_host(std::string_view pattern) {
  pattern = trim(pattern);
  if (pattern.starts_with('[')) {
    pattern = pattern.substr(1, pattern.find(']') - 1);
  } else if (std::count(pattern.begin(), pattern.end(), ':') == 1) {
    pattern = pattern.substr(0, pattern.find(':'));
  }
  return ascii_lower(pattern.substr(0, pattern.find_last_not_of('.') + 1));
}

/// What two keys of a table have in common if they are the same to Codex.
std::string identity_of(const std::string& key, Shape table) {
  const std::string_view names = table["names"].text();
  return names == "host" ? normal_host(key) : names == "caseless" ? ascii_lower(key) : key;
}

/// `flag = true` as `flag = { enabled = true }`.
void widen_to_table(Value& flag) {
  if (flag.kind != Value::Kind::Boolean) return;
  Value enabled = flag;
  enabled.key = "enabled";
  flag.kind = Value::Kind::Table;
  flag.text.clear();
  flag.items.push_back(std::move(enabled));
}

void merge_member(Value& lower, Value higher, Shape shape, const KeyPath& table_path,
                  std::vector<Override>& overrides) {
  const KeyPath path = table_path + lower.key;
  if (shape["merge"].text() == "enabled" && lower.is_table() != higher.is_table()) {
    widen_to_table(lower);
    widen_to_table(higher);
  }
  if (lower.is_table() && higher.is_table()) {
    merge_tables(lower, std::move(higher), shape, path, overrides);
    return;
  }
  overrides.push_back({path, std::move(lower), higher.whole()});
  lower = std::move(higher);
}

void drop_displaced(Value& lower, const Value& higher, Shape shape, const KeyPath& path,
                    std::vector<Override>& overrides) {
  for (const Value& member : higher.items) {
    for (const std::string& name : shape.member(member.key)["displaces"].texts()) {
      if (!lower[name]) continue;
      overrides.push_back({path + name, lower[name], member.whole()});
      erase_member(lower, name);
    }
  }
}

}  // namespace

void merge_tables(Value& lower, Value higher, Shape shape, const KeyPath& path,
                  std::vector<Override>& overrides) {
  drop_displaced(lower, higher, shape, path, overrides);
  std::vector<Value> merged;
  std::unordered_map<std::string, std::size_t> places;
  for (Value* layer : {&lower, &higher}) {
    for (Value& member : layer->items) {
      const auto [place, is_new] =
          places.try_emplace(identity_of(member.key, shape), merged.size());
      if (is_new) {
        merged.push_back(std::move(member));
      } else {
        const Shape inner = shape.member(member.key);
        merge_member(merged[place->second], std::move(member), inner, path, overrides);
      }
    }
  }
  lower.items = std::move(merged);
}

void drop_synonyms(Value& table, Shape shape, const KeyPath& path,
                   std::vector<Override>& overrides) {
  if (!table.is_table()) return;
  const auto meaning = [&](const Value& member) {
    const Shape inner = shape.member(member.key);
    return inner["alias_of"] && !inner["clash"] ? std::string(inner["alias_of"].text())
                                                : identity_of(member.key, shape);
  };
  struct Winner {
    Span span;
    std::string key;
  };
  std::unordered_map<std::string, Winner> winners;
  for (const Value& member : table.items) {
    const std::string name = meaning(member);
    Winner& winner = winners[name];
    const bool wins = shape["names"] ? member.key > winner.key : member.key == name;
    if (wins || !winner.span) winner = {member.whole(), member.key};
  }
  keep_items(table, [&](Value& member) {
    const Winner& winner = winners[meaning(member)];
    if (winner.key != member.key) {
      overrides.push_back({path + member.key, member, winner.span});
      return false;
    }
    drop_synonyms(member, shape.member(member.key), path + member.key, overrides);
    return true;
  });
}

}  // namespace policylint::codex
