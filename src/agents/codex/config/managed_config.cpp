#include "agents/codex/config/managed_config.h"

namespace policylint::codex {
namespace {

/// Sets the requirements' list `key` to `items`, all located at `source`.
void require(Session& session, const std::string& key, const Value& source,
             std::vector<Value> items) {
  const Value list{.kind = Value::Kind::Array,
                   .span = source.span,
                   .key = key,
                   .key_span = source.key_span,
                   .items = std::move(items)};
  session.requirements.kind = Value::Kind::Table;
  if (Value* earlier = session.requirements.find(key)) {
    session.replaced_requirements.push_back({{key}, *earlier, source.whole()});
    *earlier = list;
  } else {
    session.requirements.items.push_back(list);
  }
}

Value with_text(Value value, std::string text) {
  value.text = std::move(text);
  return value;
}

}  // namespace

void apply_managed_config(Session& session) {
  const auto managed = [&](std::string_view key) -> const Value* {
    const Value& value = session.config.table[key];
    const LoadedLayer* loaded = session.layer_of(value.span);
    return loaded && loaded->layer->kind == LayerKind::Managed ? &value : nullptr;
  };
  if (const Value* policy = managed("approval_policy")) {
    require(session, "allowed_approval_policies", *policy, {*policy});
  }
  if (const Value* mode = managed("sandbox_mode")) {
    require(session, "allowed_sandbox_modes", *mode, {with_text(*mode, "read-only"), *mode});
  }
  if (const Value* reviewer = managed("approvals_reviewer")) {
    require(session, "allowed_approvals_reviewers", *reviewer,
            {*reviewer, with_text(*reviewer, "user")});
  }
}

}  // namespace policylint::codex
