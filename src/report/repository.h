#pragma once

#include <string>
#include <vector>

#include "report/report.h"

// What code hosts need of a finding: a place in the repository.
namespace policylint {

/// Relative to the repository root, or absolute for a file outside it.
std::string repository_path(std::string_view file, const Style& style);

/// `location` with its repository path and a range that starts no earlier than 1:1.
Location in_repository(const Location& location, const Style& style);

/// Where to show a finding, `in_repository`. A host shows only its own files, so this is the first
/// of the finding's places that is one; failing that, the nearest thing to a place.
Location anchor(const Finding& finding, const Report& report, const Style& style);

/// The related places of a finding, after its own if the `anchor` lies elsewhere.
std::vector<Location> other_places(const Finding& finding, const Style& style);

}  // namespace policylint
