#include "agents/misnamed_files.h"

#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "text/embedded.h"
#include "text/path.h"
#include "text/strings.h"

namespace policylint {
namespace {

/// What Notepad and TextEdit add, and file managers hide.
constexpr std::string_view kAddedEnding = ".txt";

/// `steps` in the letter case of `pattern`, if that is all that keeps them from matching.
std::optional<std::string> spelled_as(const std::vector<std::string_view>& steps,
                                      std::string_view pattern) {
  const std::vector<std::string_view> wanted = split(pattern, '/');
  if (wanted.size() != steps.size()) return std::nullopt;
  std::vector<std::string> spelled;
  for (std::size_t index = 0; index < steps.size(); ++index) {
    const bool is_open = wanted[index].starts_with('*');
    const std::string_view end = wanted[index].substr(is_open ? 1 : 0);
    const std::string_view step = steps[index];
    const std::size_t stem = is_open ? step.size() - std::min(step.size(), end.size()) : 0;
    if (ascii_lower(step.substr(stem)) != ascii_lower(end)) return std::nullopt;
    spelled.push_back(fmt::format("{}{}", step.substr(0, stem), end));
  }
  return join(spelled, "/");
}

/// `written` is the file's path from the root.
void add_if_misnamed(Workspace& workspace, const Project& project, std::string_view written,
                     std::string_view agent, Diagnostics& found) {
  const Data facts = embedded("schemas/file_names.yaml")[agent];
  const std::size_t slash = written.find('/');
  if (slash != std::string_view::npos &&
      !facts["folders"].contains(ascii_lower(written.substr(0, slash)))) {
    return;
  }
  const std::string path = join_path(project.root, written);
  const bool has_ending = written.ends_with(kAddedEnding);
  const std::vector<std::string_view> steps =
      split(written.substr(0, written.size() - (has_ending ? kAddedEnding.size() : 0)), '/');
  for (const Data pattern : facts["files"]) {
    const std::optional<std::string> meant = spelled_as(steps, pattern.text());
    if (!meant || workspace.files().contains(path) ||
        std::binary_search(project.files.begin(), project.files.end(),
                           join_path(project.root, *meant))) {
      continue;
    }
    found.push_back(
        {.check = "unread-file",
         .span = workspace.mention(path),
         .message = fmt::format("{} looks for {}, so {}", facts["name"].text(), code(*meant),
                                has_ending ? "with `.txt` at its end this file is not read"
                                           : "this file is not read where letter case counts"),
         .fix = "rename it to " + code(*meant),
         .agent = agent});
  }
}

}  // namespace

Diagnostics find_misnamed_files(Workspace& workspace, const Project& project,
                                std::span<const std::unique_ptr<Agent>> agents) {
  const std::size_t root_size = join_path(project.root, "x").size() - 1;
  Diagnostics found;
  for (const std::string& path : project.files) {
    const std::string_view written = std::string_view(path).substr(root_size);
    if (!written.starts_with('.') && contains(written, "/")) continue;
    for (const auto& agent : agents)
      add_if_misnamed(workspace, project, written, agent->id(), found);
  }
  return found;
}

}  // namespace policylint
