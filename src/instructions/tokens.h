#pragma once

#include <span>
#include <string>
#include <vector>

#include "instructions/vocabulary.h"
#include "syntax/markdown.h"

namespace policylint {

/// A word, a phrase of the vocabulary, a literal or a mark.
struct Token {
  Roles roles = 0;
  /// A literal's content, an action's command, or the first word in lower case.
  std::string text;
  Span span;

  bool is(Roles any) const { return (roles & any) != 0; }
  /// Whether it can open a verb phrase. A participle is an adjective there.
  bool is_verb() const { return is(role::kVerb) && !is(role::kParticiple | role::kVerdict); }
};

using Tokens = std::span<const Token>;

struct Sentence {
  std::vector<Token> tokens;
  Span span;
};

/// Leaves out what is struck out, and questions. A sentence has a bounded number of tokens.
std::vector<Sentence> read_sentences(std::span<const Inline> inlines);

/// The index of the first token that has one of `roles`, or the size.
std::size_t find_role(Tokens tokens, Roles roles);

inline bool has_role(Tokens tokens, Roles roles) {
  return find_role(tokens, roles) < tokens.size();
}
inline bool starts_with(Tokens tokens, Roles roles) {
  return !tokens.empty() && tokens[0].is(roles);
}

/// What follows the leading tokens that have one of `roles`.
Tokens skip(Tokens tokens, Roles roles);

}  // namespace policylint
