#include "graph/text_pattern.h"

#include "text/path.h"

namespace policylint {

ByteSet bytes_of(std::string_view bytes) {
  ByteSet set;
  for (const unsigned char byte : bytes) set.set(byte);
  return set;
}

void split_groups(std::vector<ByteSet>& groups, const ByteSet& bytes) {
  for (std::size_t index = 0, count = groups.size(); index < count; ++index) {
    const ByteSet inside = groups[index] & bytes;
    if (inside.none() || inside == groups[index]) continue;
    groups[index] ^= inside;
    groups.push_back(inside);
  }
}

void TextPattern::Branch::add_literal(std::string_view text) {
  (steps.empty() ? head : tail) += text;
}

void TextPattern::Branch::add(Step::Kind kind, const ByteSet& bytes) {
  for (const char byte : tail) steps.push_back({Step::Kind::One, bytes_of({&byte, 1})});
  tail.clear();
  steps.push_back({kind, bytes});
}

TextPattern exactly(std::string_view text) { return {.branches = {{.head = std::string(text)}}}; }

TextPattern starting_with(std::string_view text) {
  TextPattern pattern = exactly(text);
  pattern.branches[0].add(TextPattern::Step::Kind::Many, any_byte());
  return pattern;
}

TextPattern subtree(std::string_view path) {
  TextPattern pattern = starting_with(join_path(path, ""));
  if (path != "/") pattern.branches.insert(pattern.branches.begin(), {.head = std::string(path)});
  return pattern;
}

}  // namespace policylint
