#include "agents/codex/config/named_files.h"

#include <fmt/core.h>

#include "text/path.h"
#include "text/strings.h"

namespace policylint::codex {
namespace {

void check_named_file(const Workspace& workspace, Session& session, const Value& setting,
                      bool is_prompt) {
  if (!setting || !session.is_in_project(setting.span)) return;
  const Places& places = session.graph.places;
  const std::string place =
      resolve_path(places, setting.text, session.layer_of(setting.span)->place);
  const auto path = is_within(place, places.project) ? path_on_disk(places, place) : std::nullopt;
  const std::string shown = code(show_path(places, place));

  if (!path || !workspace.escaping_link(*path).empty()) {
    if (!is_prompt) return;
    session.diagnostics.push_back(
        {.check = "instructions-outside-project",
         .span = setting.whole(),
         .message =
             fmt::format("{} {} outside the project, and Codex sends it to the model provider",
                         shown, path ? "leads" : "lies"),
         .label = "no sandbox or deny applies to this read",
         .fix = "name a file in the project"});
  } else if (!workspace.is_file(*path)) {
    session.refuse({.span = setting.whole(),
                    .message = fmt::format("there is no file {}", shown),
                    .fix = "name an existing file; a relative path starts at `.codex/`"});
  } else if (is_prompt && trim(workspace.peek(*path)).empty()) {
    session.refuse({.span = setting.whole(),
                    .message = fmt::format("{} is empty", shown),
                    .fix = "write the instructions, or remove this setting"});
  }
}

}  // namespace

void check_named_files(const Workspace& workspace, Session& session) {
  const Value& config = session.config.table;
  check_named_file(workspace, session, config["model_instructions_file"], true);
  check_named_file(workspace, session, config["experimental_compact_prompt_file"], true);
  check_named_file(workspace, session, config["model_catalog_json"], false);
}

}  // namespace policylint::codex
