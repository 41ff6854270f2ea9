#pragma once

#include <cstdint>

namespace policylint {

/// One node of the embedded data. Offsets in place of pointers keep start-up free of relocations.
struct EmbeddedRow {
  std::uint32_t key_offset;
  std::uint32_t key_size;
  std::uint32_t text_offset;
  std::uint32_t text_size;
  std::uint32_t first_child;
  std::uint32_t child_count;
};

/// Written by tools/embed.cpp. Row 0 has one child for each file.
extern const EmbeddedRow kEmbeddedRows[];
extern const char kEmbeddedText[];

}  // namespace policylint
