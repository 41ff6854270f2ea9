#include "agents/workspace.h"

#include <fmt/core.h>

#include "text/path.h"
#include "text/strings.h"

namespace policylint {
namespace {

constexpr std::size_t kMebibyte = std::size_t{1} << 20;
constexpr std::size_t kLargestFile = 16 * kMebibyte;
constexpr std::size_t kPeekBytes = kMebibyte / 8;

}  // namespace

FileSystem::Kind Workspace::kind(const std::string& path) const {
  const FileSystem::Kind own = file_system_.kind(path);
  if (own != FileSystem::Kind::Symlink) return own;
  const auto target = file_system_.real_path(path);
  return target ? file_system_.kind(*target) : FileSystem::Kind::Missing;
}

const std::string* Workspace::root_of(const std::string& path) const {
  for (const std::string& root : roots_) {
    if (is_within(path, root)) return &root;
  }
  return nullptr;
}

std::string Workspace::escaping_link(const std::string& path) const {
  const std::string* root = root_of(path);
  if (!root) return "";
  std::string outermost;
  for (std::string step = path; step != *root; step = parent_path(step)) {
    if (file_system_.kind(step) != FileSystem::Kind::Symlink) continue;
    const auto target = file_system_.real_path(step);
    if (target && !is_within(*target, *root)) outermost = step;
  }
  return outermost;
}

bool Workspace::admits(const std::string& path, Diagnostics& diagnostics) {
  const std::string link = escaping_link(path);
  if (link.empty()) return true;
  diagnostics.push_back(
      {.check = "not-verified",
       .span = mention(link),
       .message = fmt::format("{} is a symlink out of the project, so what it holds is not checked",
                              code(base_name(link))),
       .fix = "move the target into the project, or check it by its own path"});
  return false;
}

const SourceFile* Workspace::read(const std::string& path, Diagnostics& diagnostics) {
  if (const auto known = files_.find(path); known != files_.end()) return &known->second;
  if (!exists(path) || !admits(path, diagnostics) || !is_file(path)) return nullptr;
  // Within a project, findings name the file that holds the text.
  const std::string real = root_of(path) ? file_system_.real_path(path).value_or(path) : path;
  if (const auto known = files_.find(real); known != files_.end()) return &known->second;
  std::string text = file_system_.read(real, kLargestFile + 1);
  if (text.size() > kLargestFile) {
    fail_limit(mention(real), fmt::format("a file larger than {} MiB", kLargestFile / kMebibyte));
  }
  return &files_.try_emplace(real, real, show(real), std::move(text)).first->second;
}

std::string Workspace::peek(const std::string& path) const {
  return is_file(path) && escaping_link(path).empty() ? file_system_.read(path, kPeekBytes) : "";
}

Span Workspace::mention(const std::string& path) {
  return {&mentioned_.try_emplace(path, path, show(path), "").first->second};
}

std::string Workspace::show(const std::string& path) const {
  return is_within(path, working_directory_) ? relative_path(path, working_directory_) : path;
}

}  // namespace policylint
