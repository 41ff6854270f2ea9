#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace policylint {

/// Where the project and the home folder are in the graph's paths. Unless a real home is given,
/// both get stand-in paths, so that answers do not depend on where a checkout lies.
struct Places {
  std::string cwd;
  std::string project;
  std::string home;
  /// Empty where the real place is not being read.
  std::string project_on_disk;
  std::string home_on_disk;
};

inline constexpr std::string_view kStandInProject = "/.checkouts/project";
inline constexpr std::string_view kStandInHome = "/home/.user";

/// The graph's path for one as a person writes it: absolute, from `~`, or relative to `base`.
std::string resolve_path(const Places& places, std::string_view path, std::string_view base);

/// The reverse: relative to the start folder or to `~` where the path lies near them.
std::string show_path(const Places& places, std::string_view path);

/// Where to look at a path of the graph; nothing if it lies outside what is being read.
std::optional<std::string> path_on_disk(const Places& places, std::string_view path);

}  // namespace policylint
