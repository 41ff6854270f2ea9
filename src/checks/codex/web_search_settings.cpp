// Web search settings that something else silently changes.

#include <fmt/core.h>

#include "agents/codex/network/web_search.h"
#include "checks/codex/checks.h"
#include "text/strings.h"

namespace policylint::codex {
namespace {

void check_mode_holds(const Subject& subject, const Session& session, const WebSearch& in_force) {
  const WebSearch wanted = wanted_web_search(session);
  if (!session.layer_of(wanted.span) || wanted.mode == in_force.mode) return;
  if (!allows_web_search(session, wanted.mode)) {
    subject.report(
        {.check = "requirement-conflict",
         .span = wanted.span,
         .message = fmt::format("the requirements do not allow {} web search, so Codex uses {}",
                                code(wanted.mode), code(in_force.mode)),
         .label = "replaced at start-up",
         .related = {{session.requirements["allowed_web_search_modes"].whole(), "allowed here"}},
         .fix = "choose a mode that the requirements list, or `disabled`"});
  } else if (wanted.mode == "cached") {
    subject.report({.check = "setting-cancelled",
                    .span = wanted.span,
                    .message = "with no sandbox, `cached` web search silently becomes `live`",
                    .label = "pages are fetched from the web",
                    .related = {{in_force.span, "because of this"}},
                    .fix = "keep the sandbox on, or set `web_search = \"disabled\"`"});
  }
}

void check_older_flags(const Subject& subject, const Session& session, const WebSearch& in_force) {
  const Value& mode = session.config.table["web_search"];
  const Value& flags = session.config.table["features"];
  const Value& request = flags["web_search_request"];
  if (request.is_false() && !mode && !flags["web_search_cached"].is_true() &&
      in_force.mode != "disabled") {
    subject.report({.check = "setting-cancelled",
                    .span = request.whole(),
                    .message = fmt::format("this does not turn web search off: it stays {}",
                                           code(in_force.mode)),
                    .label = "has no effect",
                    .fix = "set `web_search = \"disabled\"` above the first table"});
  }
  for (const Value* flag : {&request, &flags["web_search_cached"]}) {
    const std::string_view asked = flag == &request && flag->is_true() ? "live"
                                   : flag->is_true()                   ? "cached"
                                                                       : "";
    // A higher layer's `web_search` is meant to win.
    if (!mode || asked.empty() || asked == mode.text ||
        session.layer_of(flag->span) < session.layer_of(mode.span)) {
      continue;
    }
    subject.report({.check = "setting-cancelled",
                    .span = flag->whole(),
                    .message = fmt::format("`web_search` wins over this flag, so search is {} and "
                                           "not {}",
                                           code(mode.text), code(asked)),
                    .label = "ignored",
                    .related = {{mode.whole(), "this one applies"}},
                    .fix = "remove the flag, and say it in `web_search`"});
  }
}

}  // namespace

void check_web_search_settings(const Subject& subject, const Session& session) {
  const WebSearch in_force = web_search_of(session);
  check_mode_holds(subject, session, in_force);
  check_older_flags(subject, session, in_force);
}

}  // namespace policylint::codex
