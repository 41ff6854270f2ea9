#pragma once

#include <bitset>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace policylint {

using ByteSet = std::bitset<256>;

ByteSet bytes_of(std::string_view bytes);
inline ByteSet any_byte() { return ByteSet().set(); }
inline ByteSet any_byte_but_slash() { return any_byte().reset('/'); }
/// Splits each group that is partly in `bytes`.
void split_groups(std::vector<ByteSet>& groups, const ByteSet& bytes);

/// A set of paths, hosts or tool names. Every agent's globs lower to this regular form.
struct TextPattern {
  struct Step {
    enum class Kind {
      /// One byte of `bytes`.
      One,
      /// Any run of `bytes`, also an empty one.
      Many,
      /// Nothing, or any text that ends in `/`.
      Folders,
    };
    Kind kind = Kind::One;
    ByteSet bytes;

    bool operator==(const Step&) const = default;
  };
  /// `head`, then `steps`, then `tail`. Literal ends are kept apart because most patterns are
  /// little else.
  struct Branch {
    std::string head;
    std::vector<Step> steps;
    std::string tail;

    void add_literal(std::string_view text);
    void add(Step::Kind kind, const ByteSet& bytes = {});
    bool operator==(const Branch&) const = default;
  };

  std::vector<Branch> branches;
  /// Members hold at most this many `/`.
  std::optional<std::size_t> most_slashes;

  bool operator==(const TextPattern&) const = default;
};

TextPattern exactly(std::string_view text);
TextPattern starting_with(std::string_view text);
inline TextPattern anything() { return starting_with(""); }
/// An absolute path and all below it.
TextPattern subtree(std::string_view path);

}  // namespace policylint
