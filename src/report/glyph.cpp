#include "report/glyph.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <span>

#include "text/strings.h"
#include "text/utf8.h"

namespace policylint {
namespace {

struct Range {
  char32_t first;
  char32_t last;
};

// Unicode's controls, separators and default-ignorable code points, and the blank Braille cell.
constexpr Range kInvisible[] = {
    {0x00, 0x1F},       {0x7F, 0xA0},       {0xAD, 0xAD},       {0x34F, 0x34F},    {0x61C, 0x61C},
    {0x115F, 0x1160},   {0x1680, 0x1680},   {0x17B4, 0x17B5},   {0x180B, 0x180F},  {0x2000, 0x200F},
    {0x2028, 0x202F},   {0x205F, 0x206F},   {0x2800, 0x2800},   {0x3000, 0x3000},  {0x3164, 0x3164},
    {0xFE00, 0xFE0F},   {0xFEFF, 0xFEFF},   {0xFFA0, 0xFFA0},   {0xFFF0, 0xFFFB},  {0xFFFE, 0xFFFF},
    {0x13430, 0x1343F}, {0x1BCA0, 0x1BCA3}, {0x1D173, 0x1D17A}, {0xE0000, 0xE0FFF}};

// `wcwidth` depends on the locale, and output must not. These are the common blocks: a miss only
// shifts an underline.
constexpr Range kCombining[] = {{0x300, 0x36F},   {0x483, 0x489},   {0x591, 0x5BD},
                                {0x64B, 0x65F},   {0xE31, 0xE31},   {0xE34, 0xE3A},
                                {0xE47, 0xE4E},   {0x1AB0, 0x1AFF}, {0x1DC0, 0x1DFF},
                                {0x20D0, 0x20FF}, {0x3099, 0x309A}, {0xFE20, 0xFE2F}};
constexpr Range kWide[] = {
    {0x1100, 0x115E},   {0x231A, 0x231B},   {0x23E9, 0x23EC},   {0x26A1, 0x26A1},
    {0x26D4, 0x26D4},   {0x2705, 0x2705},   {0x2728, 0x2728},   {0x274C, 0x274C},
    {0x2753, 0x2755},   {0x2757, 0x2757},   {0x2B50, 0x2B50},   {0x2B55, 0x2B55},
    {0x2E80, 0xA4CF},   {0xAC00, 0xD7A3},   {0xF900, 0xFAFF},   {0xFE30, 0xFE6F},
    {0xFF01, 0xFF60},   {0xFFE0, 0xFFE6},   {0x1F300, 0x1F64F}, {0x1F680, 0x1F6FF},
    {0x1F7E0, 0x1F7EB}, {0x1F90C, 0x1F9FF}, {0x1FA70, 0x1FAFF}, {0x20000, 0x3FFFD}};

constexpr char32_t kEmojiPresentation = 0xFE0F;

bool is_in(std::span<const Range> sorted, char32_t code_point) {
  const auto range = std::partition_point(sorted.begin(), sorted.end(),
                                          [&](Range each) { return each.last < code_point; });
  return range != sorted.end() && range->first <= code_point;
}

Glyph ascii(const std::string& text) { return {text, text.size()}; }

}  // namespace

bool is_invisible(char32_t code_point) { return is_in(kInvisible, code_point); }

bool opens_log_command(std::string_view text, std::size_t offset) {
  if (text[offset] != '[') return false;
  const std::string before =
      ascii_lower(text.substr(0, offset).substr(std::max<std::size_t>(offset, 5) - 5));
  return before.ends_with("##") || before.ends_with("##vso");
}

Glyph next_glyph(std::string_view text, std::size_t& offset) {
  const std::size_t start = offset;
  const char32_t code_point = next_code_point(text, offset);
  if (code_point == '\n') return ascii("\\n");
  if (code_point == '\r') return ascii("\\r");
  if (code_point == '\t') return ascii("\\t");
  if (opens_log_command(text, start)) return ascii("\\[");
  // Prose is full of symbols that carry this mark, and they read the same without it.
  const bool follows_symbol = start > 0 && static_cast<unsigned char>(text[start - 1]) >= 0x80;
  if (code_point == kEmojiPresentation && follows_symbol) return {};
  if (is_invisible(code_point)) {
    return ascii(fmt::format("\\u{{{:x}}}", static_cast<std::uint32_t>(code_point)));
  }
  Glyph glyph{.width = 1};
  if (is_in(kWide, code_point)) glyph.width = 2;
  if (is_in(kCombining, code_point)) glyph.width = 0;
  append_utf8(glyph.text, code_point);
  return glyph;
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  for (std::size_t offset = 0; offset < text.size();) width += next_glyph(text, offset).width;
  return width;
}

}  // namespace policylint
