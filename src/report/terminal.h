#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "report/report.h"

// Colour and columns, for the formats that people read.
namespace policylint {

enum class Ink { Plain, Bold, Red, Yellow, Green, Cyan, Blue };

Ink ink_of(Severity severity);
Ink ink_of(Decision decision);

/// `text` made visible, in colour if the style has it.
std::string paint(const Style& style, Ink ink, std::string_view text);

struct Cell {
  std::string text;
  Ink ink = Ink::Plain;
};
using Table = std::vector<std::vector<Cell>>;

/// Rows in aligned columns.
std::string render_table(const Table& table, std::string_view indent, const Style& style);

}  // namespace policylint
