#include "text/line_edit.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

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

std::vector<LineEdit::Row> LineEdit::rows() const {
  const std::string end = !lines_.empty() && lines_[0].ends_with("\r\n") ? "\r\n" : "\n";
  std::vector<Row> rows;
  for (int line = 1; line <= line_count() + 1; ++line) {
    const std::string_view old = line <= line_count() ? lines_[line - 1] : "";
    // A byte-order mark stays first, whatever line it then stands on.
    std::string mark(line == 1 && old.starts_with(kByteOrderMark) ? kByteOrderMark : "");
    if (const auto inserted = inserted_.find(line); inserted != inserted_.end()) {
      for (const std::string& text : inserted->second) {
        rows.push_back({'+', std::exchange(mark, "") + text + end});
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
    rows.push_back({now == old ? ' ' : '-', std::string(old)});
    if (now != old) rows.push_back({'+', now});
  }
  return rows;
}

std::string LineEdit::result() const {
  std::string text;
  for (const Row& row : rows()) {
    if (row.sign != '-') text += row.text;
  }
  return text;
}

std::string LineEdit::unified_diff(const std::string& name) const {
  const std::vector<Row> all = rows();
  const auto is_shown = [&](std::size_t at) {
    const std::size_t last = std::min(at + kContextLines, all.size() - 1);
    for (std::size_t near = at - std::min(at, kContextLines); near <= last; ++near) {
      if (all[near].sign != ' ') return true;
    }
    return false;
  };
  std::string diff = fmt::format("--- {}\n+++ b/{}\n", is_new_ ? "/dev/null" : "a/" + name, name);
  int old_lines = 0;
  int new_lines = 0;
  for (std::size_t at = 0; at < all.size();) {
    std::string hunk;
    int old_count = 0;
    int new_count = 0;
    const bool shown = is_shown(at);
    for (; at < all.size() && is_shown(at) == shown; ++at) {
      old_count += all[at].sign != '+' ? 1 : 0;
      new_count += all[at].sign != '-' ? 1 : 0;
      hunk += all[at].sign + all[at].text;
      if (!hunk.ends_with('\n')) hunk += "\n\\ No newline at end of file\n";
    }
    if (shown) {
      diff += fmt::format("@@ -{},{} +{},{} @@\n{}", old_lines + std::min(old_count, 1), old_count,
                          new_lines + 1, new_count, hunk);
    }
    old_lines += old_count;
    new_lines += new_count;
  }
  return diff;
}

}  // namespace policylint
