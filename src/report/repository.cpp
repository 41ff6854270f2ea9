#include "report/repository.h"

#include <algorithm>

#include "text/path.h"

namespace policylint {
namespace {

bool is_in_repository(const Location& location, const Style& style) {
  return !location.file.empty() && !repository_path(location.file, style).starts_with('/');
}

}  // namespace

std::string repository_path(std::string_view file, const Style& style) {
  const std::string root = absolute_path("/", style.repository_root);
  const std::string path = absolute_path(join_path(root, style.working_directory), file);
  const bool is_rootless = style.repository_root.empty() && file.starts_with('/');
  return is_within(path, root) && !is_rootless ? relative_path(path, root) : path;
}

Location in_repository(const Location& location, const Style& style) {
  Location place = location;
  place.file = repository_path(location.file, style);
  place.line = std::max(place.line, 1);
  place.column = std::max(place.column, 1);
  place.end_line = std::max(place.end_line, place.line);
  place.end_column = std::max(place.end_column, place.end_line == place.line ? place.column : 1);
  return place;
}

Location anchor(const Finding& finding, const Report& report, const Style& style) {
  if (is_in_repository(finding.location, style)) return in_repository(finding.location, style);
  for (const Location& place : finding.related) {
    if (is_in_repository(place, style)) return in_repository(place, style);
  }
  if (!finding.location.file.empty() || report.files.empty()) {
    return in_repository(finding.location, style);
  }
  return in_repository({.file = report.files.front()}, style);
}

std::vector<Location> other_places(const Finding& finding, const Style& style) {
  std::vector<Location> places = finding.related;
  if (!finding.location.file.empty() && !is_in_repository(finding.location, style)) {
    places.insert(places.begin(), finding.location);
  }
  return places;
}

}  // namespace policylint
