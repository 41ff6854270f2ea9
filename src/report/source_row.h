#pragma once

#include <span>
#include <string>
#include <vector>

#include "report/terminal.h"

namespace policylint {

/// A place to underline.
struct Mark {
  const Location* location = nullptr;
  bool primary = false;
};

/// One row of an excerpt. Only source text has a line number.
struct Row {
  int line = 0;
  std::string text;
};

/// The source lines of `marks`, which are of one file and in order, with underlines and labels.
/// The primary mark is drawn in `ink`.
std::vector<Row> draw_marks(std::span<const Mark> marks, Ink ink, const Style& style);

}  // namespace policylint
