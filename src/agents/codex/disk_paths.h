#pragma once

#include <optional>
#include <string>

#include "agents/codex/session.h"
#include "text/path.h"

namespace policylint::codex {

/// Where to look at a path of the graph. Unlike `path_on_disk`, it knows that a config folder may
/// be kept elsewhere than Codex would see it. Nothing if the path is outside what is being read.
inline std::optional<std::string> find_on_disk(const Session& session, std::string_view path) {
  for (const ConfigFolder& folder : session.folders) {
    if (is_within(path, folder.place)) {
      return absolute_path(folder.path, relative_path(path, folder.place));
    }
  }
  return path_on_disk(session.graph.places, path);
}

}  // namespace policylint::codex
