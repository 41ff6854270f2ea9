#include "text/atomic_write.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <system_error>

#include "policylint/error.h"
#include "text/path.h"

namespace policylint {
namespace {

/// The umask narrows it.
constexpr mode_t kNewFileMode = 0666;
constexpr mode_t kPermissionBits = 0777;

[[noreturn]] void fail(const std::string& path, int code) {
  throw Error(fmt::format("cannot write {}: {}", path, std::generic_category().message(code)));
}

bool write_all(int descriptor, std::string_view text) {
  while (!text.empty()) {
    const ssize_t count = write(descriptor, text.data(), text.size());
    if (count < 0 && errno != EINTR) return false;
    if (count > 0) text.remove_prefix(static_cast<std::size_t>(count));
  }
  return true;
}

void write_in_place(const std::string& path, std::string_view text) {
  const int descriptor = open(path.c_str(), O_WRONLY | O_CLOEXEC);
  if (descriptor < 0) fail(path, errno);
  const int code = write_all(descriptor, text) ? 0 : errno;
  close(descriptor);
  if (code != 0) fail(path, code);
}

/// Only root may give a file away, and only a member may give it to a group.
bool copy_access(int descriptor, const struct stat& old) {
  constexpr auto kSameOwner = static_cast<uid_t>(-1);
  for (const uid_t owner : {old.st_uid, kSameOwner}) {
    if (fchown(descriptor, owner, old.st_gid) == 0) break;
  }
  return fchmod(descriptor, old.st_mode & kPermissionBits) == 0;
}

}  // namespace

void make_folders(const std::string& path) {
  if (access(path.c_str(), F_OK) == 0) return;
  make_folders(std::string(parent_path(path)));
  if (mkdir(path.c_str(), kPermissionBits) != 0) fail(path, errno);
}

void write_atomically(const std::string& path, std::string_view text) {
  struct stat old {};
  const bool exists = lstat(path.c_str(), &old) == 0;
  const bool is_file = exists && S_ISREG(old.st_mode);
  // The system's own links, such as /dev/stdout, stand for streams.
  if (exists && !is_file && (!S_ISLNK(old.st_mode) || path.starts_with("/dev/"))) {
    return write_in_place(path, text);
  }

  const mode_t mode = is_file ? old.st_mode & kPermissionBits : kNewFileMode;
  std::string draft;
  int descriptor = -1;
  for (int attempt = 0; descriptor < 0; ++attempt) {
    draft = fmt::format("{}.{}-{}.tmp", path, getpid(), attempt);
    descriptor = open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    if (descriptor < 0 && errno != EEXIST) fail(path, errno);
  }
  const bool is_done = (!is_file || copy_access(descriptor, old)) && write_all(descriptor, text) &&
                       fsync(descriptor) == 0 && std::rename(draft.c_str(), path.c_str()) == 0;
  const int code = errno;
  close(descriptor);
  if (is_done) return;
  unlink(draft.c_str());
  fail(path, code);
}

}  // namespace policylint
