#include "agents/codex/lower.h"

namespace policylint::codex {

void lower_tools(Session& session) {
  session.graph.tools.rules.push_back({anything(), Access::Deny, {}, "any other tool"});
}

}  // namespace policylint::codex
