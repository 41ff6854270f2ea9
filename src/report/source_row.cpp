#include "report/source_row.h"

#include <algorithm>

#include "report/glyph.h"

namespace policylint {
namespace {

/// The cells of a line that are shown, and how many of them come before a span far to the right.
constexpr std::size_t kWindowWidth = 120;
constexpr std::size_t kLeadWidth = 30;
constexpr std::string_view kTab = "    ";
constexpr std::string_view kCut = "...";

/// An underline, in cells from the start of the row.
struct Stroke {
  std::size_t begin = 0;
  std::size_t end = 0;
  bool primary = false;
  Ink ink = Ink::Plain;
  std::string_view label;
};

/// The part of a source line that is shown: all of it, or what lies round one location.
class Window {
 public:
  explicit Window(const Location& focus) : focus_(focus) {
    const std::string_view line = focus.source_line;
    for (std::size_t offset = 0; offset < line.size();) {
      const bool is_tab = line[offset] == '\t';
      Glyph glyph = next_glyph(line, offset);
      if (is_tab) glyph = {std::string(kTab), kTab.size()};
      cells_.push_back(cells_.back() + glyph.width);
      glyphs_.push_back(std::move(glyph.text));
    }
    const std::size_t begin = cells_[index_of(focus.column)];
    if (cells_[end_index_of(focus)] > kWindowWidth && begin > kLeadWidth) {
      first_ = index_at(std::min(begin - kLeadWidth, cells_.back() - kWindowWidth));
    }
    last_ = std::min(index_at(cells_[first_] + kWindowWidth), glyphs_.size());
  }

  bool shows(const Location& location) const {
    return location.line == focus_.line && location.source_column == focus_.source_column &&
           (last_ == glyphs_.size() || index_of(location.column) < last_);
  }

  std::string text() const {
    std::string shown(lead());
    for (std::size_t index = first_; index < last_; ++index) shown += glyphs_[index];
    if (last_ < glyphs_.size()) shown += kCut;
    return shown;
  }

  Stroke stroke(Mark mark, Ink ink) const {
    const std::size_t begin = cell_of(index_of(mark.location->column));
    return {.begin = begin,
            .end = std::max(cell_of(end_index_of(*mark.location)), begin + 1),
            .primary = mark.primary,
            .ink = mark.primary ? ink : Ink::Blue,
            .label = mark.location->message};
  }

 private:
  std::string_view lead() const { return first_ > 0 || focus_.source_column > 1 ? kCut : ""; }

  std::size_t index_of(int column) const {
    return std::min<std::size_t>(std::max(column - focus_.source_column, 0), glyphs_.size());
  }

  /// A span of several lines is shown by its first.
  std::size_t end_index_of(const Location& location) const {
    return location.end_line > location.line ? glyphs_.size() : index_of(location.end_column);
  }

  std::size_t index_at(std::size_t cell) const {
    return std::lower_bound(cells_.begin(), cells_.end(), cell) - cells_.begin();
  }

  std::size_t cell_of(std::size_t index) const {
    return lead().size() + cells_[std::clamp(index, first_, last_)] - cells_[first_];
  }

  const Location& focus_;
  std::vector<std::string> glyphs_;
  /// Where each glyph starts, and last where the line ends.
  std::vector<std::size_t> cells_{0};
  std::size_t first_ = 0;
  std::size_t last_ = 0;
};

/// Where strokes overlap the primary one shows, and otherwise the one that starts last.
std::string underlines(std::span<const Stroke> strokes, const Style& style) {
  std::vector<const Stroke*> owners;
  for (const Stroke& stroke : strokes) {
    owners.resize(std::max(owners.size(), stroke.end));
    for (std::size_t cell = stroke.begin; cell < stroke.end; ++cell) {
      if (!owners[cell] || !owners[cell]->primary) owners[cell] = &stroke;
    }
  }
  std::string row;
  for (auto run = owners.begin(); run != owners.end();) {
    const Stroke* owner = *run;
    const auto end = std::find_if(run, owners.end(), [&](auto* other) { return other != owner; });
    row += owner ? paint(style, owner->ink, std::string(end - run, owner->primary ? '^' : '-'))
                 : std::string(end - run, ' ');
    run = end;
  }
  return row;
}

/// A bar under each stroke, and `tip` in place of the last bar.
std::string bars(std::span<const Stroke> strokes, std::string_view tip, const Style& style) {
  std::string row;
  std::size_t cell = 0;
  for (const Stroke& stroke : strokes) {
    if (stroke.begin < cell || stroke.begin == strokes.back().begin) continue;
    row += std::string(stroke.begin - cell, ' ') + paint(style, stroke.ink, "|");
    cell = stroke.begin + 1;
  }
  return row + std::string(strokes.back().begin - cell, ' ') +
         paint(style, strokes.back().ink, tip);
}

/// The last label follows its underline if that ends the row. The others hang below theirs.
void draw_strokes(std::vector<Stroke> strokes, const Style& style, std::vector<Row>& rows) {
  rows.push_back({.text = underlines(strokes, style)});
  const Stroke last = strokes.back();
  const auto ends_later = [&](const Stroke& stroke) { return stroke.end > last.end; };
  if (!last.label.empty() && std::none_of(strokes.begin(), strokes.end(), ends_later)) {
    rows.back().text += ' ' + paint(style, last.ink, last.label);
    strokes.pop_back();
  }
  std::erase_if(strokes, [](const Stroke& stroke) { return stroke.label.empty(); });
  if (!strokes.empty()) rows.push_back({.text = bars(strokes, "|", style)});
  for (; !strokes.empty(); strokes.pop_back()) {
    rows.push_back({.text = bars(strokes, strokes.back().label, style)});
  }
}

}  // namespace

std::vector<Row> draw_marks(std::span<const Mark> marks, Ink ink, const Style& style) {
  std::vector<Row> rows;
  for (auto mark = marks.begin(); mark != marks.end();) {
    const Window window(*mark->location);
    rows.push_back({mark->location->line, window.text()});
    std::vector<Stroke> strokes;
    do {
      strokes.push_back(window.stroke(*mark++, ink));
    } while (mark != marks.end() && window.shows(*mark->location));
    draw_strokes(std::move(strokes), style, rows);
  }
  return rows;
}

}  // namespace policylint
