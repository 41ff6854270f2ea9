#include "agents/codex/network/network.h"

#include "agents/codex/session.h"

namespace policylint::codex {

Network choose_network(const Session& session) {
  const Profile& profile = session.sandbox.profile;
  if (!profile.sandboxed) return {.on = true, .on_span = profile.span};

  const Value& enabled = profile.table["network"]["enabled"];
  const Feature proxy = feature(session, "network_proxy");
  const Value& required = session.requirements["network_proxy"]["enabled"];
  const bool by_feature = enabled.is_true() && proxy.enabled;
  return {.on = enabled.is_true(),
          .on_span = enabled.whole(),
          .proxy = required ? required.is_true() : by_feature,
          .proxy_span = required ? required.whole() : proxy.span,
          .uses_feature_table = by_feature};
}

}  // namespace policylint::codex
