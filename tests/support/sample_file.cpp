#include "support/sample_file.h"

#include <deque>

namespace policylint {

const SourceFile& sample_file(std::string text, const std::string& name) {
  static std::deque<SourceFile> files;
  return files.emplace_back("/project/" + name, name, std::move(text));
}

}  // namespace policylint
