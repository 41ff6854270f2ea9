#include "agents/codex/network/web_search.h"

#include "text/strings.h"

namespace policylint::codex {
namespace {

constexpr std::string_view kIndexedByDefault = "web_search_indexed_default";

}  // namespace

WebSearch wanted_web_search(const Session& session) {
  if (const Value& mode = session.config.table["web_search"]) return {mode.text, mode.whole()};
  for (const auto& [flag, mode] :
       {std::pair<std::string_view, const char*>{"web_search_cached", "cached"},
        {"web_search_request", "live"},
        {kIndexedByDefault, "indexed"}}) {
    if (const Feature found = feature(session, flag); found.enabled) return {mode, found.span};
  }
  return {"cached"};
}

std::string fallback_web_search(const Value& allowed_modes) {
  for (const char* mode : {"cached", "indexed", "live"}) {
    if (has(allowed_modes.strings(), mode)) return mode;
  }
  return "disabled";
}

bool allows_web_search(const Session& session, std::string_view mode) {
  const Value& allowed = session.requirements["allowed_web_search_modes"];
  return !allowed || mode == "disabled" || has(allowed.strings(), mode);
}

WebSearch web_search_of(const Session& session) {
  WebSearch search = wanted_web_search(session);
  if (!allows_web_search(session, search.mode)) {
    const Value& allowed = session.requirements["allowed_web_search_modes"];
    search = {fallback_web_search(allowed), allowed.whole()};
  }
  const Profile& profile = session.sandbox.profile;
  const bool is_raised =
      search.mode == "cached" ||
      (search.mode == "indexed" && search.span == feature(session, kIndexedByDefault).span);
  if (!profile.sandboxed && is_raised && allows_web_search(session, "live")) {
    return {"live", profile.span};
  }
  return search;
}

}  // namespace policylint::codex
