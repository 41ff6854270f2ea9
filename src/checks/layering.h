#pragma once

#include "graph/places.h"
#include "text/path.h"
#include "text/source.h"

namespace policylint {

/// Whether a line of the project overrules a grant from outside it. A stricter project means to,
/// and the grant still serves in other projects.
inline bool is_project_tightening(const Places& places, Span winner, Span loser) {
  const auto is_in_project = [&](Span span) {
    return span && !places.project_on_disk.empty() &&
           is_within(span.file->path(), places.project_on_disk);
  };
  return is_in_project(winner) && !is_in_project(loser);
}

}  // namespace policylint
