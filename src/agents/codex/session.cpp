#include "agents/codex/session.h"

#include "agents/codex/config/key_table.h"

namespace policylint::codex {

bool Session::may_differ_on_macos() const {
  return !sandbox.is_legacy || !sandbox.profile.writable_roots.empty() || network.proxy ||
         requirements["permissions"];
}

const LoadedLayer* Session::layer_of(Span span) const {
  for (auto loaded = layers.rbegin(); loaded != layers.rend(); ++loaded) {
    if (loaded->layer->file == span.file) return &*loaded;
  }
  return nullptr;
}

bool Session::is_in_project(Span span) const {
  const LoadedLayer* loaded = layer_of(span);
  return loaded && loaded->layer->kind == LayerKind::Project;
}

void Session::refuse(Diagnostic diagnostic) {
  diagnostic.check = "invalid-value";
  diagnostic.severity = Severity::Error;
  diagnostic.message += ", so Codex refuses to start";
  graph.unknown.push_back({diagnostic.span, diagnostic.message});
  diagnostics.push_back(std::move(diagnostic));
}

void Session::refuse_unless_cured(Diagnostic diagnostic) {
  refuse(std::move(diagnostic));
  if (user_layer_seen()) return;
  diagnostics.back().severity = Severity::Warning;
  diagnostics.back().message += " unless the user's own config makes up for it";
  graph.unknown.back().message = diagnostics.back().message;
}

Feature feature(const Session& session, std::string_view name) {
  if (const Value& pin = session.requirements["features"][name]) {
    return {pin.is_true(), pin.whole(), true};
  }
  const Value& flag = session.config.table["features"][name];
  if (const Value& value = flag.is_table() ? flag["enabled"] : flag) {
    return {value.is_true(), value.whole()};
  }
  return {feature_default(name).value_or(false)};
}

}  // namespace policylint::codex
