#include "report/excerpt.h"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "report/escape.h"
#include "report/wording.h"

namespace policylint {
namespace {

bool has_line(Mark mark) { return mark.location->line > 0 && !mark.location->file.empty(); }

/// The marks of each file, with the files in order of first mention.
std::vector<std::vector<Mark>> by_file(std::span<const Mark> marks) {
  std::vector<std::vector<Mark>> files;
  for (const Mark mark : marks) {
    if (!has_line(mark) && (!mark.primary || mark.location->file.empty())) continue;
    auto file = std::find_if(files.begin(), files.end(), [&](const std::vector<Mark>& others) {
      return others.front().location->file == mark.location->file;
    });
    if (file == files.end()) file = files.emplace(file);
    file->push_back(mark);
  }
  return files;
}

std::size_t gutter_width(std::span<const Mark> marks) {
  std::size_t width = 2;
  for (const Mark mark : marks) width = std::max(width, std::to_string(mark.location->line).size());
  return width;
}

std::string render_row(const Row& row, std::size_t gutter, const Style& style) {
  const std::string number = row.line > 0 ? std::to_string(row.line) : "";
  return paint(style, Ink::Blue, fmt::format("{:>{}} |", number, gutter)) +
         (row.text.empty() ? "" : " ") + row.text + '\n';
}

std::string render_file(std::vector<Mark> marks, std::size_t gutter, Ink ink, const Style& style) {
  // Not rustc's `:::` for further files: GitHub's runner takes that for a command.
  std::string out = fmt::format("{:{}}{} {}\n", "", gutter, paint(style, Ink::Blue, "-->"),
                                visible(position_name(*marks.front().location)));
  std::erase_if(marks, [](Mark mark) { return !has_line(mark); });
  std::stable_sort(marks.begin(), marks.end(), [](Mark a, Mark b) {
    return std::tie(a.location->line, a.location->column) <
           std::tie(b.location->line, b.location->column);
  });
  if (!marks.empty()) out += render_row({}, gutter, style);
  for (const Row& row : draw_marks(marks, ink, style)) out += render_row(row, gutter, style);
  return out;
}

std::string render_footnote(const Footnote& footnote, std::size_t gutter, const Style& style) {
  if (footnote.text.empty()) return "";
  return fmt::format("{:{}} {} {}: {}\n", "", gutter, paint(style, Ink::Blue, "="),
                     paint(style, Ink::Bold, footnote.title), visible(footnote.text));
}

}  // namespace

std::string render_excerpt(std::span<const Mark> marks, std::span<const Footnote> footnotes,
                           Ink ink, const Style& style) {
  const std::size_t gutter = gutter_width(marks);
  std::string out;
  for (std::vector<Mark>& file : by_file(marks)) {
    if (!out.empty()) out += render_row({}, gutter, style);
    out += render_file(std::move(file), gutter, ink, style);
  }
  for (const Mark mark : marks) {
    if (has_line(mark)) continue;
    const Location& place = *mark.location;
    out +=
        render_footnote({"note", mark.primary ? place.message : remark_text(place)}, gutter, style);
  }
  for (const Footnote& footnote : footnotes) out += render_footnote(footnote, gutter, style);
  return out;
}

}  // namespace policylint
