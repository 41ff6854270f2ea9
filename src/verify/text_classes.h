#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "graph/text_pattern.h"
#include "policylint/request.h"

namespace policylint {

/// Texts that the same patterns match.
struct TextClass {
  /// A shortest one, of plain letters where possible.
  std::string member;
  /// Indices of the patterns that match, ascending.
  std::vector<std::size_t> patterns;
};

/// Splits the well-formed targets of `kind` that match `among` by which of `patterns` they match.
/// Shortest members first. Nothing if the automaton outgrows its budget.
std::optional<std::vector<TextClass>> split_into_classes(
    RequestKind kind, const TextPattern& among, std::span<const TextPattern* const> patterns);

/// Whether `text` is a normalised path, a host name or a `server/tool`.
bool is_well_formed(RequestKind kind, std::string_view text);

/// The member of `bytes` that reads best in an example.
char plainest_byte(const ByteSet& bytes);

}  // namespace policylint
