#include "agents/codex/side_effects.h"

#include <algorithm>
#include <map>

#include "agents/codex/config/faults.h"
#include "text/strings.h"

namespace policylint::codex {
namespace {

using Leaves = std::map<KeyPath, std::string>;

bool covers(std::string_view pattern, const KeyPath& path) {
  const std::vector<std::string_view> parts = split(pattern, '.');
  const auto fits = [](std::string_view part, const std::string& key) {
    return part == "*" || part == key;
  };
  return parts.size() <= path.size() && std::equal(parts.begin(), parts.end(), path.begin(), fits);
}

bool is_tightest(const KeyPath& path, const Value& value) {
  for (const Data setting : embedded("schemas/codex/looseness.yaml")) {
    if (covers(setting.key(), path)) return (*setting.begin()).text() == value.text;
  }
  return false;
}

/// Adds the values that are neither among `known` nor as tight as they can be.
void collect(const Value& value, const KeyPath& path, Data known, Leaves& leaves) {
  for (const Data pattern : known) {
    if (covers(pattern.text(), path)) return;
  }
  if (!value.is_table() && !value.is_array()) {
    if (value && !is_tightest(path, value)) leaves[path] += value.text + '\n';
    return;
  }
  if (value.is_array()) leaves.try_emplace(path);
  for (const Value& item : value.items) {
    collect(item, value.is_table() ? path + item.key : path, known, leaves);
  }
}

Leaves unseen_by_graph(const Session& session) {
  const Data effects = embedded("schemas/codex/effects.yaml");
  Leaves leaves;
  collect(session.config.table, {}, effects["config"], leaves);
  collect(session.requirements, {}, effects["requirements"], leaves);
  for (const FileUse& use : session.files) {
    if (!use.skipped.empty() || use.file->text().empty()) continue;
    for (const char* kind : {"hooks", "role"}) {
      if (contains(use.role, kind)) leaves[{kind}] += use.file->text();
    }
  }
  return leaves;
}

}  // namespace

std::string find_side_effect(const Session& before, const Session& after) {
  const Leaves old = unseen_by_graph(before);
  const Leaves now = unseen_by_graph(after);
  const auto [lost, gained] = std::mismatch(old.begin(), old.end(), now.begin(), now.end());
  if (lost != old.end() && !now.contains(lost->first)) return dotted(lost->first);
  return gained == now.end() ? "" : dotted(gained->first);
}

}  // namespace policylint::codex
