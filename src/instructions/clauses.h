#pragma once

#include <vector>

#include "instructions/tokens.h"

namespace policylint {

/// A part of a sentence that has at most one strength.
struct Clause {
  Tokens tokens;
  /// It follows "and", "but" or a comma, and so may share the subject of the clause before.
  bool joined = false;
  /// A colon follows.
  bool introduces = false;
};

/// Rewrites what stands in parentheses as a clause, a qualifier or examples, or drops it.
std::vector<Token> without_parentheses(Tokens tokens);

std::vector<Clause> split_clauses(Tokens tokens);

/// Whether the clause only sets the scene for the next: "before you finish", "if asked".
bool is_lead(Tokens clause);

}  // namespace policylint
