#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "text/source.h"

// The scripts and tasks that an order can name.
namespace policylint {

/// Whether `path` names a script that a checkout would hold, and no build or install makes.
bool is_checked_in_script(std::string_view path);

struct TaskCall {
  /// The names that the file may have, such as "package.json".
  std::vector<std::string> manifests;
  std::string task;
};

/// Nothing unless the command surely takes its task from a manifest in the working folder.
std::optional<TaskCall> task_called_by(std::span<const std::string> command);

/// Sorted. Nothing if the manifest is empty, is malformed or may get tasks from elsewhere.
std::optional<std::vector<std::string>> tasks_in(const SourceFile& manifest);

}  // namespace policylint
