#include "agents/codex/tools/tool_rules.h"

#include <fmt/core.h>

#include "text/strings.h"

namespace policylint::codex {
namespace {

/// When a mode other than `approve` asks.
std::string_view when_it_asks(std::string_view mode) {
  if (mode == "prompt") return "`prompt` asks before every call";
  if (mode == "writes") return "`writes` asks unless the tool claims to be read-only";
  return "`auto` asks unless the tool claims to be read-only, or neither destructive nor "
         "open-world";
}

Rule rule_for(const Tools& tools, Access access, Span span, std::string note = "") {
  return {tools.pattern, access, span, tools.name, std::move(note)};
}

}  // namespace

Tools one_tool(std::string_view owner, std::string_view tool) {
  const std::string name = fmt::format("{}/{}", owner, tool);
  return {exactly(name), name};
}

Tools all_tools(std::string_view owner) { return tools_under(fmt::format("{}/", owner)); }

Tools tools_under(std::string_view start) {
  return {starting_with(start), fmt::format("{}*", start)};
}

bool skips_every_question(const Session& session) {
  return session.approvals.policy == Approvals::Policy::Never &&
         session.sandbox.sandbox_class == SandboxClass::Full;
}

void hide_tools(Session& session, const Tools& tools, Span span, std::string why) {
  session.graph.tools.rules.push_back(rule_for(tools, Access::Deny, span, std::move(why)));
}

void expose_tools(Session& session, const Tools& tools, const Value& mode, Span exposed_by) {
  const Approvals& approvals = session.approvals;
  Rule rule = rule_for(tools, Access::Ask, mode ? mode.whole() : exposed_by,
                       std::string(when_it_asks(mode.text)));
  if (mode.text == "approve") {
    rule.access = Access::Allow;
    rule.note = "`approve` means approved beforehand";
  } else if (skips_every_question(session)) {
    constexpr const char* kReason =
        "under `never` with full access, a call that would ask just runs";
    if (is_one_of(mode.text, {"prompt", "writes"})) {
      session.graph.tools.lost.push_back(
          {rule,
           true,
           {Edge::Kind::Unenforced, approvals.span, kReason,
            "set `approval_policy = \"on-request\"`, or disable the tool"}});
    }
    rule.access = Access::Allow;
    rule.note = kReason;
  } else if (approvals.policy == Approvals::Policy::Never) {
    rule.access = Access::Deny;
    rule.note += ", and `never` refuses a call that would ask";
  } else if (approvals.auto_review) {
    rule.note += "; a model answers";
  }
  session.graph.tools.rules.push_back(std::move(rule));
}

void lose_tool_ban(Session& session, const Tools& tools, Span span, Edge edge) {
  session.graph.tools.lost.push_back({rule_for(tools, Access::Deny, span), true, std::move(edge)});
}

void lose_tool_grant(Session& session, const Tools& tools, Span span, Edge edge) {
  session.graph.tools.lost.push_back({rule_for(tools, Access::Ask, span), false, std::move(edge)});
}

}  // namespace policylint::codex
