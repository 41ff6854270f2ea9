#include "text/line_edit.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "text/unified_diff.h"
#include "text/utf8.h"

namespace policylint {
namespace {

constexpr std::size_t kContextLines = 2;

}  // namespace

LineEdit::LineEdit(const SourceFile* original) : is_new_(original == nullptr) {
  for (std::string_view rest = original ? original->text() : ""; !rest.empty();) {
    lines_.push_back(rest.substr(0, std::min(rest.find('\n'), rest.size() - 1) + 1));
    rest.remove_prefix(lines_.back().size());
  }
}

std::string LineEdit::result() const {
  const std::string end = !lines_.empty() && lines_[0].ends_with("\r\n") ? "\r\n" : "\n";
  std::string result;
  for (int line = 1; line <= line_count() + 1; ++line) {
    const std::string_view old = line <= line_count() ? lines_[line - 1] : "";
    // A byte-order mark stays first, whatever line it then stands on.
    std::string mark(line == 1 && old.starts_with(kByteOrderMark) ? kByteOrderMark : "");
    if (const auto inserted = inserted_.find(line); inserted != inserted_.end()) {
      for (const std::string& text : inserted->second) {
        result += std::exchange(mark, "") + text + end;
      }
    }
    if (old.empty()) break;
    std::string now =
        mark + std::string(old.substr(
                   line == 1 && old.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0));
    if (const auto replaced = replaced_.find(line); replaced != replaced_.end()) {
      now = mark + replaced->second + end;
    }
    if (!now.ends_with('\n') && inserted_.contains(line + 1)) now += end;
    result += now;
  }
  return result;
}

std::string LineEdit::unified_diff(const std::string& name) const {
  std::string original;
  for (const std::string_view line : lines_) original += line;
  return fmt::format("--- {}\n+++ b/{}\n{}", is_new_ ? "/dev/null" : "a/" + name, name,
                     diff_hunks(original, result(), kContextLines));
}

}  // namespace policylint
