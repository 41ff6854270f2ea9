#include "instructions/idioms.h"

#include <algorithm>

#include "text/strings.h"

namespace policylint {
namespace {

using namespace role;

bool has_listed(Tokens words, std::string_view list) {
  return std::any_of(words.begin(), words.end(),
                     [&](const Token& word) { return is_listed(list, word.text); });
}

Tokens leading_literals(Tokens words) {
  return words.first(words.size() - skip(words, kLiteral | kJoiner).size());
}

/// The commands in "`a` and `b` both pass".
Tokens passing_commands(Tokens words) {
  const Tokens commands = leading_literals(words);
  const Tokens verb = skip(words.subspan(commands.size()), kDeterminer | kFiller | kFinite);
  return !verb.empty() && is_listed("success", verb.front().text) ? commands : Tokens{};
}

/// "The task is not done" is about the agent's work, and "the server is not ready" is not.
bool denies_finishing(Tokens claim) {
  const auto denies = [](const Token& word) {
    return word.is(kBan | kNegation) || word.text.ends_with("n't");
  };
  const auto denial = std::find_if(claim.begin(), claim.end(), denies);
  const Tokens subject = skip(Tokens(claim.begin(), denial), kCopula);
  return denial != claim.end() && has_listed(claim, "finishing") &&
         (subject.empty() || has_listed(subject, "work_nouns"));
}

/// "Not done until `a` passes", "never report success without running `a`".
Tokens commands_before_finishing(Tokens words) {
  const std::size_t until = find_role(words, kUnless);
  const Tokens claim = words.first(until);
  if (until == words.size() || has_role(claim, kLiteral | kHedge | kCondition) ||
      !denies_finishing(claim))
    return {};
  const Tokens proof = skip(words.subspan(until + 1), kAgent | kFinite | kFiller);
  if (!starts_with(proof, kRun)) return passing_commands(proof);
  const Tokens commands = proof.subspan(1);
  return skip(commands, kLiteral | kJoiner | kFiller).empty() ? commands : Tokens{};
}

}  // namespace

Tokens commands_to_pass(Tokens words, const Frame& frame) {
  if (frame.strength == Strength::Forbid) return {};
  words = skip(words, kOrder);
  if (words.empty()) return {};
  // An item under "Definition of done".
  if (words.front().is(kLiteral))
    return frame.strength == Strength::Require ? passing_commands(words) : Tokens{};
  if (!is_listed("ensuring", words.front().text)) return commands_before_finishing(words);
  return passing_commands(skip(words.subspan(1), kCopula));
}

Tokens left_to_others(Tokens words) {
  if (words.size() < 3 || words.front().text != "leave" || !is_listed("left_to", words.back().text))
    return {};
  const std::size_t end = find_role(words, kDestination);
  if (end == words.size() && words.back().text != "alone") return {};
  return words.first(std::min(end, words.size() - 1)).subspan(1);
}

bool names_other_tools(Tokens words) {
  words = skip(words, kUse | kDeterminer);
  return words.size() >= 3 && is_one_of(words[0].text, {"other", "another"}) &&
         words[1].text == "package" && skip(words.subspan(3), kCopula | kAllowed | kFiller).empty();
}

Tokens sole_manager(Tokens words) {
  const std::size_t copula = find_role(words, kCopula);
  const Tokens rest = skip(words.subspan(copula), kCopula);
  const bool is_sole = has_role(rest, kOnly) && rest.front().text == "managed";
  // "Frontend dependencies" are only some.
  const bool is_all = is_sole && copula <= 2 && !has_listed(words, "parts") &&
                      !has_role(words.first(copula), kNoun | kLiteral);
  return is_all ? rest : Tokens{};
}

bool names_network(Tokens words) {
  words = skip(words, kDeterminer);
  if (words.empty() || !is_listed("networks", words.front().text)) return false;
  const Tokens rest = skip(words.subspan(1), kRead | kFiller);
  return rest.empty() || rest.front().is(kPreposition | kCondition | kUnless);
}

bool speaks_of_code(Tokens words) { return has_listed(words, "code_subjects"); }

bool reserves_use(Tokens words) {
  if (words.size() < 4 || !words[1].is(kPronoun)) return false;
  if (words[2].is(kOnly)) return words[0].is(kRun | kUse);
  return words[2].text == "for" && is_listed("reserving", words[0].text);
}

bool leaves_way_out(Tokens words) {
  const Tokens rest = skip(words.subspan(find_role(words, kOr)), kJoiner);
  return !rest.empty() && (rest.front().is(kCondition) || is_listed("telling", rest.front().text));
}

std::optional<Question> read_question(const Block& header, const Frame& outer) {
  if (header.inlines.empty()) return std::nullopt;
  // With its mark, a question would not be read at all.
  std::vector<Inline> text = header.inlines;
  if (text.back().span.text().ends_with('?')) --text.back().span.end;
  const std::vector<Sentence> sentences = read_sentences(text);
  if (sentences.size() != 1) return std::nullopt;
  const Tokens words = sentences[0].tokens;
  constexpr Roles kLeave = kAllowed | kPermission;
  constexpr Roles kPlain = kAgent | kRequestVerb | kDestination | kCopula | kFiller;
  const bool asks_leave = has_role(words, kLeave);
  const Roles asked = asks_leave ? kLeave : kForbidden | kGuarded | kConsent;
  // "Can run" may ask what works, unless it is the agent that can.
  const bool asks_ability = words.front().text == "can" && !has_role(words, kAgent | kEdit);
  // "Confirmation" alone may ask whether the command prompts.
  const bool is_clear =
      has_role(words, kLeave | kForbidden | kGuarded | kAsking) || words.back().text == "approval";
  if (asks_ability || !is_clear || !skip(words, asked | kPlain).empty()) return std::nullopt;
  Token cue{.roles = asks_leave || has_role(words, kForbidden) ? kBan : kGuarded};
  for (const Token& word : words) cue.roles |= word.roles & kRequestVerb;
  if (!cue.is(kRequestVerb)) cue.roles |= kUse | kEdit;
  if (cue.is(kAlter)) cue.roles |= kEdit;
  return Question{asks_leave ? "refusals" : "assents", open_frame(cue, outer)};
}

bool answer_restricts(const Question& question, const Block& cell) {
  bool has_answer = false;
  for (const Inline& piece : cell.inlines) {
    for (const std::string_view word : split(piece.span.text(), ' ')) {
      if (word.empty()) continue;
      if (!is_listed(question.restricting_answers, ascii_lower(word))) return false;
      has_answer = true;
    }
  }
  return has_answer;
}

}  // namespace policylint
