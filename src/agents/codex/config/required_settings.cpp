#include "agents/codex/config/required_settings.h"

#include <fmt/core.h>

#include <algorithm>

#include "text/strings.h"

namespace policylint::codex {
namespace {

using Path = std::vector<std::string>;

bool is_same(const Value& a, const Value& b) {
  if (a.kind != b.kind || a.text != b.text || a.items.size() != b.items.size()) return false;
  if (!a.is_table()) return std::equal(a.items.begin(), a.items.end(), b.items.begin(), is_same);
  return std::all_of(a.items.begin(), a.items.end(),
                     [&](const Value& member) { return is_same(member, b[member.key]); });
}

/// Replaces what `table` says of `required`'s key. `depth` levels of tables are gone through key by
/// key, and what lies below them is replaced whole.
void pin(Session& session, Value& table, const Value& required, Path path, int depth) {
  path.push_back(required.key);
  Value* configured = table.find(required.key);
  // A feature's table stands for its `enabled`.
  if (configured && configured->is_table() && required.kind == Value::Kind::Boolean) {
    configured = configured->find("enabled");
    path.emplace_back("enabled");
  }
  if (!configured || is_same(*configured, required)) return;
  if (depth > 0 && required.is_table()) {
    for (const Value& member : required.items) pin(session, *configured, member, path, depth - 1);
    return;
  }
  session.diagnostics.push_back(
      {.check = "requirement-conflict",
       .span = configured->whole(),
       .message =
           fmt::format("the requirements pin {}{}, so this has no effect", code(join(path, ".")),
                       required.items.empty() ? " to " + code(required.text) : ""),
       .label = "replaced at start-up",
       .related = {{required.whole(), "required here"}},
       .fix = "remove this setting, or have the requirements changed"});
  session.config.overrides.push_back({path, *configured, required.whole()});
  *configured = required;
  configured->key = path.back();
}

void refuse_unlisted(Session& session, std::string_view key, std::string_view list_key) {
  const Value& chosen = session.config.table[key];
  const Value& allowed = session.requirements[list_key];
  if (!chosen || allowed.items.empty() || has(allowed.strings(), chosen.text)) return;
  // A pin that its own list lacks is a fault of the requirements alone.
  if (session.requirements[key]) return;
  session.refuse({.span = chosen.whole(),
                  .message = fmt::format("{} does not list {}", code(list_key), code(chosen.text)),
                  .related = {{allowed.whole(), "only these are allowed"}},
                  .fix = fmt::format("choose {}", code_list(allowed.strings(), "or"))});
}

}  // namespace

void apply_required_settings(Session& session) {
  const Value& requirements = session.requirements;
  for (const Data key : embedded("schemas/codex/vocabulary.yaml")["pinned_by_requirements"]) {
    if (const Value& required = requirements[key.key()]) {
      pin(session, session.config.table, required, {}, key.text() == "by-key" ? 1 : 0);
    }
  }
  refuse_unlisted(session, "model_provider", "allowed_model_providers");
  refuse_unlisted(session, "forced_login_method", "allowed_login_methods");
  if (const Value& local = requirements["allow_local"]; local.is_false()) {
    session.refuse({.span = local.whole(),
                    .message = "the requirements allow no local session",
                    .fix = "remove this, unless these machines may use only remote sessions"});
  }
}

}  // namespace policylint::codex
