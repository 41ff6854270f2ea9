#include "text/overlay.h"

#include "text/path.h"

namespace policylint {

void Overlay::put(const std::string& path, std::string text) {
  texts_[path] = std::move(text);
  kinds_[path] = Kind::File;
  for (std::string_view folder = parent_path(path); folder != "/"; folder = parent_path(folder)) {
    kinds_[std::string(folder)] = Kind::Folder;
  }
}

FileSystem::Kind Overlay::kind(const std::string& path) const {
  const auto own = kinds_.find(path);
  return own == kinds_.end() ? base_.kind(path) : own->second;
}

std::vector<FileSystem::Entry> Overlay::list(const std::string& path) const {
  std::map<std::string, Kind> by_name;
  for (const Entry& entry : base_.list(path)) by_name[entry.name] = entry.kind;
  for (const auto& [own, kind] : kinds_) {
    if (parent_path(own) == path) by_name[std::string(base_name(own))] = kind;
  }
  std::vector<Entry> entries;
  entries.reserve(by_name.size());
  for (const auto& [name, kind] : by_name) entries.push_back({name, kind});
  return entries;
}

std::optional<std::string> Overlay::real_path(const std::string& path) const {
  return kinds_.contains(path) ? path : base_.real_path(path);
}

std::string Overlay::read(const std::string& path, std::size_t max_bytes) const {
  const auto own = texts_.find(path);
  return own == texts_.end() ? base_.read(path, max_bytes) : own->second.substr(0, max_bytes);
}

}  // namespace policylint
