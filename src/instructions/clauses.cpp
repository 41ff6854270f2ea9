#include "instructions/clauses.h"

namespace policylint {
namespace {

using namespace role;

void append(std::vector<Token>& tokens, Tokens more) {
  for (const Token& token : more) {
    if (!token.is(kOpen)) tokens.push_back(token);
  }
}

void add_aside(std::vector<Token>& tokens, Tokens aside) {
  const Roles named = starts_with(aside, kExample) ? kAction : kAction | kLiteral;
  const bool follows_target = !tokens.empty() && tokens.back().is(named);
  if (has_role(aside, kBan) || starts_with(aside, kAsking | kVerdict) ||
      (starts_with(aside, kNegation) && starts_with(aside.subspan(1), kLiteral))) {
    tokens.push_back({.roles = kPause});
    append(tokens, aside);
    tokens.push_back({.roles = kPause});
  } else if (starts_with(aside, kUnless | kExcept | kCondition | kOnly | kOr)) {
    append(tokens, aside);
  } else if (starts_with(aside, kExample | kLiteral) && !follows_target) {
    if (!aside.front().is(kExample)) tokens.push_back({.roles = kExample});
    append(tokens, aside);
  } else if (starts_with(aside, kHedge)) {
    tokens.push_back(aside.front());
  }
}

/// Whether the verb at the start of `rest` goes on a list of verbs that ends in "or".
bool continues_list(Tokens rest) {
  rest = rest.first(find_role(rest, kPause | kColon | kTurn | kReason | kCue));
  for (std::size_t at = 0; at + 1 < rest.size(); ++at) {
    if (!rest[at].is(kOr)) continue;
    if (rest[at - 1].is(kComma) || rest[at - 1].is_verb() || rest[at + 1].is_verb()) return true;
  }
  return false;
}

/// Whether a new clause starts at `rest`, which follows `clause` and `joiner`.
bool starts_clause(Tokens clause, const Token& joiner, Tokens rest) {
  rest = skip(rest, kFiller | kAgent);
  // "Never, ever, run" has only begun.
  if (rest.empty() || joiner.is(kOr) || skip(clause, kCue | kAgent | kFiller | kComma).empty())
    return false;
  const Token& next = rest.front();
  if (next.is(kCue | kNegation)) return true;
  if (next.is(kOnly)) return rest.size() > 1 && rest[1].is_verb();
  if (!next.is_verb() && !next.is(kAsking)) return false;
  if (next.is(kGerund)) return false;
  if (is_lead(clause)) return joiner.is(kComma);
  if (next.is(kAsking) && has_role(rest, kTiming)) return true;
  // "Never use `yarn`, use `pnpm`" and "do not edit `a` and run `b`" turn to the remedy.
  if (!has_role(clause, kBan | kNegation)) return has_role(clause, kLiteral) && !next.is(kAction);
  if (joiner.is(kAnd)) return !clause.back().is_verb();
  return !continues_list(rest) && !(clause.back().is(kAction) && next.is(kAction));
}

}  // namespace

std::vector<Token> without_parentheses(Tokens tokens) {
  std::vector<Token> result;
  result.reserve(tokens.size());
  while (!tokens.empty()) {
    std::size_t size = 1;
    if (tokens.front().is(kOpen)) {
      size = find_role(tokens, kClose);
      add_aside(result, tokens.subspan(1, size - 1));
      size = std::min(size + 1, tokens.size());
    } else if (!tokens.front().is(kClose)) {
      result.push_back(tokens.front());
    }
    tokens = tokens.subspan(size);
  }
  return result;
}

std::vector<Clause> split_clauses(Tokens tokens) {
  std::vector<Clause> clauses;
  std::size_t start = 0;
  bool joined = false;
  const auto close = [&](std::size_t end, bool introduces) {
    while (end > start && tokens[end - 1].is(kJoiner)) --end;
    if (end > start) clauses.push_back({tokens.subspan(start, end - start), joined});
    if (!clauses.empty()) clauses.back().introduces |= introduces;
  };
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const Token& token = tokens[at];
    const bool joins =
        token.is(kJoiner) && at > start &&
        starts_clause(tokens.subspan(start, at - start), token, tokens.subspan(at + 1));
    if (!joins && !token.is(kPause | kColon | kTurn | kReason)) continue;
    close(at, token.is(kColon));
    // These stay, since they tell what kind of clause follows.
    start = token.is(kReason | kTurn) ? at : at + 1;
    joined = joins || token.text == "but";
  }
  close(tokens.size(), false);
  return clauses;
}

bool is_lead(Tokens clause) {
  clause = skip(clause, kFiller | kComma | kTurn | kAnd | kOnly);
  return starts_with(clause, kCondition | kUnless | kExcept | kTiming | kPreposition) &&
         !clause.front().is(kAsking) &&
         // "Every task must ...".
         !(clause.front().is(kTiming) && starts_with(clause.subspan(1), kOrder)) &&
         !(clause.size() > 1 && clause.front().text == "first" && clause[1].is_verb());
}

}  // namespace policylint
