#pragma once

#include <string>
#include <string_view>

#include "agents/codex/session.h"

// What MCP servers, plugins and apps share on their way into `Graph::tools`.
namespace policylint::codex {

/// Some tools, as a pattern and as a person would write it.
struct Tools {
  TextPattern pattern;
  std::string name;
};

Tools one_tool(std::string_view owner, std::string_view tool);
Tools all_tools(std::string_view owner);
/// The tools of every owner whose name starts so.
Tools tools_under(std::string_view start);

/// Whether a call that would ask runs without a question.
bool skips_every_question(const Session& session);

void hide_tools(Session& session, const Tools& tools, Span span, std::string why);

/// Decides by an approval mode, for a tool that claims no hints. An absent `mode` is `auto`, and
/// the rule then lies at `exposed_by`.
void expose_tools(Session& session, const Tools& tools, const Value& mode, Span exposed_by);

/// Keeps a line that was to hide these tools, or to offer them, and does not.
void lose_tool_ban(Session& session, const Tools& tools, Span span, Edge edge);
void lose_tool_grant(Session& session, const Tools& tools, Span span, Edge edge);

}  // namespace policylint::codex
