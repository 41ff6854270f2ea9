#include "report/terminal.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "report/escape.h"
#include "report/glyph.h"

namespace policylint {
namespace {

/// A longer cell pushes its own row along, and leaves the others alone.
constexpr std::size_t kWidestColumn = 48;

std::vector<std::size_t> column_widths(const Table& table) {
  std::vector<std::size_t> widths;
  for (const std::vector<Cell>& row : table) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t column = 0; column < row.size(); ++column) {
      const std::size_t width = display_width(row[column].text);
      if (width <= kWidestColumn) widths[column] = std::max(widths[column], width);
    }
  }
  return widths;
}

}  // namespace

Ink ink_of(Severity severity) {
  constexpr std::array kInks{Ink::Cyan, Ink::Yellow, Ink::Red};
  return kInks.at(static_cast<std::size_t>(severity));
}

Ink ink_of(Decision decision) {
  constexpr std::array kInks{Ink::Red, Ink::Yellow, Ink::Green, Ink::Cyan, Ink::Green, Ink::Bold};
  return kInks.at(static_cast<std::size_t>(decision));
}

std::string paint(const Style& style, Ink ink, std::string_view text) {
  if (!style.colour || ink == Ink::Plain || text.empty()) return visible(text);
  constexpr std::array kCodes{"0", "1", "1;31", "1;33", "1;32", "1;36", "1;34"};
  return fmt::format("\x1b[{}m{}\x1b[0m", kCodes.at(static_cast<std::size_t>(ink)), visible(text));
}

std::string render_table(const Table& table, std::string_view indent, const Style& style) {
  const std::vector<std::size_t> widths = column_widths(table);
  std::string out;
  for (const std::vector<Cell>& row : table) {
    std::string line(indent);
    for (std::size_t column = 0; column < row.size(); ++column) {
      const std::size_t width = display_width(row[column].text);
      line += paint(style, row[column].ink, row[column].text) + "  ";
      line.append(std::max(widths[column], width) - width, ' ');
    }
    out += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  }
  return out;
}

}  // namespace policylint
