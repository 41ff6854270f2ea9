#include "graph/places.h"

#include "text/path.h"

namespace policylint {
namespace {

std::string rebase(std::string_view path, std::string_view from, std::string_view to) {
  return absolute_path(to, relative_path(path, from));
}

}  // namespace

std::string resolve_path(const Places& places, std::string_view path, std::string_view base) {
  if (path == "~" || path.starts_with("~/")) {
    return absolute_path("/", places.home + std::string(path.substr(1)));
  }
  std::string absolute = absolute_path(base, path);
  const std::string& real = places.project_on_disk;
  if (path.starts_with('/') && real.size() > 1 && is_within(absolute, real)) {
    return rebase(absolute, real, places.project);
  }
  return absolute;
}

std::string show_path(const Places& places, std::string_view path) {
  if (is_within(path, places.project) || is_within(path, parent_path(kStandInProject))) {
    const std::string relative = relative_path(path, places.cwd);
    return relative.starts_with('~') ? "./" + relative : relative;
  }
  if (path == places.home) return "~";
  if (is_within(path, places.home)) return "~/" + relative_path(path, places.home);
  return std::string(path);
}

std::optional<std::string> path_on_disk(const Places& places, std::string_view path) {
  if (!places.project_on_disk.empty() && is_within(path, places.project)) {
    return rebase(path, places.project, places.project_on_disk);
  }
  if (!places.home_on_disk.empty() && is_within(path, places.home)) {
    return rebase(path, places.home, places.home_on_disk);
  }
  return std::nullopt;
}

}  // namespace policylint
