#include "instructions/statements.h"

#include <algorithm>
#include <utility>

#include "instructions/idioms.h"
#include "instructions/targets.h"
#include "text/strings.h"

namespace policylint {
namespace {

using namespace role;

/// With more exceptions than this, a ban counts as conditional.
constexpr std::size_t kMostExceptions = 8;

/// What follows "ask the user before" or "ask first", if `words` start so.
std::optional<Tokens> after_asking(Tokens words) {
  if (!starts_with(words, kAsking)) return std::nullopt;
  const std::size_t timing = find_role(words, kTiming);
  const Tokens request = words.first(std::min(timing + 1, words.size()));
  const bool is_request = has_role(request, kConsent) || request.front().text == "check";
  if (!is_request || has_role(request, kLiteral | kDestination | kCondition)) return std::nullopt;
  if (timing == words.size()) return words.size() <= 2 ? std::optional(Tokens{}) : std::nullopt;
  return words[timing].text == "after" ? std::nullopt : std::optional(words.subspan(timing + 1));
}

/// The targets after "except", or none if it says more than that.
std::vector<Target> exceptions_in(Tokens proviso, RequestKind kind) {
  if (!starts_with(proviso, kExcept)) return {};
  Tokens rest = skip(proviso.subspan(1), kDeterminer | kJoiner);
  std::vector<Target> exceptions;
  const Roles verb = kind == RequestKind::Run ? kUse : kEdit | kConnect;
  for (; starts_with(rest, kLiteral); rest = skip(rest.subspan(1), kDeterminer | kJoiner | kNoun)) {
    const std::vector<Target> targets = targets_of(rest.front().text, rest.front().span, verb);
    if (targets.empty() || exceptions.size() == kMostExceptions) return {};
    exceptions.push_back(targets.front());
    exceptions.back().kind = kind;
  }
  return has_role(rest, kLiteral) ? std::vector<Target>{} : exceptions;
}

/// Whether a clause without a cue tells about something, where an imperative tells the agent.
bool is_description(Tokens words) {
  return !words.empty() && !words.front().is_verb() &&
         (words.front().is(kLiteral | kDeterminer | kPronoun) || has_role(words, kFinite) ||
          words.front().text.ends_with('s') || (words.size() > 1 && words[1].text.ends_with('s')));
}

/// "Changes to" and "requests to" take objects as verbs do, but give no order.
bool is_plural(const Token& word) {
  return word.text.ends_with('s') && !word.text.ends_with("ss") && !word.is(kAction | kFinite);
}

/// "Files that you must not edit" says as much as "you must not edit".
Tokens without_antecedent(Tokens words) {
  const Tokens rest = skip(words, kNoun | kCopula | kDestination);
  const bool is_relative = starts_with(words, kNoun) && !has_role(words, kLiteral) &&
                           starts_with(skip(rest, kAgent), kBan) &&
                           !has_role(skip(rest, kAgent), kCopula);
  return is_relative ? rest : words;
}

bool is_plain_command(const Object& object) {
  return object.target.kind == RequestKind::Run && !object.qualifiers.conditional &&
         !object.qualifiers.purposeful;
}

/// "Always run the tests:" orders the commands that follow, where "Run the tests:" only shows them.
bool announces_order(Tokens label, const Frame& frame, const Qualifiers& said) {
  return frame.strength == Strength::Require && !label.empty() &&
         (label.front().is(kRun) || is_listed("checking", label.front().text)) &&
         (said.emphatic || frame.qualifiers.emphatic || frame.scene.emphatic) &&
         !has_role(label, kLiteral | kCondition | kUnless | kExcept | kHedge);
}

}  // namespace

Frame StatementReader::read(const Sentence& sentence, const Frame& frame) {
  sentence_ = sentence.span;
  chose_command_ = false;
  describes_ = false;
  const std::vector<Token> tokens = without_parentheses(sentence.tokens);
  Frame current = frame;
  Frame passed = frame.scene_only();
  for (const Clause& clause : split_clauses(tokens)) {
    passed = read_clause(clause, current);
    is_first_clause_ = false;
    current = clause.introduces ? passed : passed.scene_only();
  }
  return passed;
}

void StatementReader::read_command(const Inline& line, const Frame& frame) {
  sentence_ = line.span;
  std::vector<Object> objects;
  const std::string_view command = std::string_view(line.text).substr(0, line.text.find(" #"));
  for (Target& target : targets_of(command, line.span, frame.verb | kUse)) {
    objects.push_back({std::move(target)});
  }
  add(std::move(objects), frame, {});
}

Frame StatementReader::read_clause(const Clause& clause, Frame frame) {
  if (starts_with(clause.tokens, kReason)) return frame.scene_only();
  if (is_lead(clause.tokens)) return read_lead(clause, frame);
  frame.is_step |= clause.tokens.front().text == "then";
  Tokens words = skip(clause.tokens, kFiller | kTurn | kJoiner);
  if (starts_with(words, kTiming) && !words.front().is(kAsking)) words = words.subspan(1);
  if (words.empty()) return frame;
  if (reserves_use(words)) {
    narrow_earlier(has_role(words, kConsent));
    return frame.scene_only();
  }
  words = without_antecedent(words);
  const bool has_subject = starts_with(words, kAgent);
  const bool shares_subject = clause.joined && describes_ && !has_subject;
  words = skip(words, kAgent | kFiller);
  if (shares_subject || is_passive(words)) return read_description(clause, words, frame);
  describes_ = false;
  // A mark such as ❌ may stand before the real cue.
  if (starts_with(words, kNegation) && starts_with(words.subspan(1), kCue | kVerdict | kNegation)) {
    words = words.subspan(1);
  }
  if (starts_with(words, kNegation)) return read_negation(clause, words, frame);
  if (const Tokens commands = commands_to_pass(words, frame); !commands.empty())
    return read_body(clause, commands, open_frame({.roles = kOrder}, frame));
  if (const Tokens left = left_to_others(words);
      !left.empty() && frame.strength != Strength::Forbid)
    return read_body(clause, left, open_frame({.roles = kBan | kUse | kEdit}, frame));
  if (starts_with(words, kCue)) return read_cued(clause, words, frame);
  if (after_asking(words)) return read_request(clause, words, frame.scene_only());
  if (has_subject) return read_description(clause, words, frame);
  return read_uncued(clause, words, frame);
}

Frame StatementReader::read_cued(const Clause& clause, Tokens words, const Frame& outer) {
  const Token& cue = words.front();
  Frame frame = open_frame(cue, outer);
  words = skip(words.subspan(1), kFiller | kComma | kAgent | (cue.roles & kOrder));
  if (cue.is(kBan) && starts_with(words, kOmit)) {
    frame = open_frame({.roles = kOrder}, outer);
    words = words.subspan(1);
  }
  // Only "avoid" can take a noun. After the others, a strange word is a verb.
  const bool is_strange = !words.empty() && words.front().roles == 0 && !cue.is(kHedge);
  if (is_strange || starts_with(words, kOrder)) frame.verb = kOtherVerb;
  return read_request(clause, words, frame);
}

/// "No force pushes", or the end of "use `pnpm`, not `npm`".
Frame StatementReader::read_negation(const Clause& clause, Tokens words, const Frame& frame) {
  const bool is_contrast = words.front().text == "not";
  const Tokens object = words.subspan(1);
  // After other words, "no network access" mostly describes what they name.
  const bool stands_alone = !is_contrast && is_first_clause_ && !frame.is_menu;
  const bool has_object = has_role(words, kLiteral | kAction | kNoun) ||
                          names_other_tools(object) || (stands_alone && names_network(object));
  if (!has_object || (is_contrast && !(chose_command_ && starts_with(object, kLiteral)))) {
    return frame.scene_only();
  }
  return read_body(clause, object, open_frame(words.front(), frame));
}

/// A clause without a cue takes the frame's, or is an imperative, or describes something.
Frame StatementReader::read_uncued(const Clause& clause, Tokens words, Frame frame) {
  const Tokens rest =
      !words.empty() && words.front().is_verb() ? words : skip(words, kAdverb | kOnly);
  const bool has_verb = !rest.empty() && rest.front().is_verb();
  const bool is_imperative = has_verb && !rest.front().is(kGerund) && !is_plural(rest.front());
  const bool has_verdict = has_role(words.first(find_proviso(words)), kVerdict | kBan);
  // "Treat `vendor/` as read-only".
  if (has_verdict && starts_with(words, kOtherVerb) && words.back().is(kForbidden)) {
    return read_description(clause, words.subspan(1), frame);
  }
  if ((has_verdict && (!is_imperative || has_role(words, kGuarded))) ||
      (!frame.strength && !is_imperative)) {
    return read_description(clause, words, frame);
  }
  if (!frame.strength || (is_imperative && frame.verb != 0)) {
    frame = frame.scene_only();
    frame.strength = Strength::Require;
  }
  return read_body(clause, words, frame);
}

/// What follows a cue, where "ask before" may still change the strength.
Frame StatementReader::read_request(const Clause& clause, Tokens words, Frame frame) {
  const std::optional<Tokens> rest = after_asking(words);
  if (!rest) return read_body(clause, words, frame);
  const bool is_denied = frame.strength == Strength::Forbid;
  frame = frame.scene_only();
  if (is_denied) return frame;
  frame.strength = Strength::Ask;
  return read_body(clause, skip(*rest, kAgent), frame);
}

Frame StatementReader::read_lead(const Clause& clause, const Frame& frame) {
  const Tokens words = skip(clause.tokens, kTurn | kAnd);
  const Qualifiers said = read_qualifiers(words, Strength::Require);
  // "Unless you are asked to." and "Exception: ..." look back.
  const bool ends_sentence = words.back().span.end == sentence_.end;
  if (starts_with(words, kExcept) || (starts_with(words, kUnless) && ends_sentence))
    narrow_earlier(said.with_consent);
  Frame result = frame.scene_only();
  result.scene |= said;
  // "In CI" and "when the user asks" may well set an exception to what is said elsewhere.
  const bool is_place = starts_with(skip(words, kFiller | kComma), kPreposition);
  result.scene.conditional |= is_place;
  result.scene.hedged |= is_place || (said.conditional && has_role(words, kConsent));
  if (said.emphatic) result.strength = Strength::Require;
  return result;
}

/// A clause with a subject of its own, or with no verb: "`sudo` is forbidden", "Protected files".
Frame StatementReader::read_description(const Clause& clause, Tokens words, const Frame& frame) {
  const std::size_t at = find_role(words, kVerdict | kCue);
  const Tokens subject = words.first(at);
  const Tokens verdict = words.subspan(at);
  const bool is_verdict = starts_with(verdict, kVerdict) &&
                          (subject.empty() || subject.back().is(kCopula | kFiller | kLiteral |
                                                                kNoun | kAction | kPointer));
  // "All code must be formatted with `black`".
  if (is_passive(verdict) && verdict[0].is(kOrder) && is_listed("checking", verdict[2].text))
    return read_body(clause, verdict.subspan(2), open_frame(verdict[0], frame));
  if (const Tokens choice = sole_manager(words); !choice.empty())
    return read_body(clause, choice, open_frame({.roles = kOrder}, frame));
  // "All commits must pass `make lint`".
  if (starts_with(verdict, kRequired) && verdict[0].text == "must" &&
      !has_role(subject, kLiteral) && starts_with(verdict.subspan(1), kLiteral))
    return read_body(clause, verdict.subspan(1), open_frame(verdict[0], frame));
  if (is_verdict || is_passive(verdict)) {
    describes_ = true;
    Tokens object = subject;
    while (!object.empty() && object.back().is(kCopula | kFiller))
      object = object.first(object.size() - 1);
    Frame said = verdict_frame(verdict, frame);
    // "Nothing in `gen/` may be edited".
    if (!object.empty() && object.front().text == "nothing") {
      if (said.strength == Strength::Forbid || said.strength == Strength::Ask)
        return frame.scene_only();
      said.strength = Strength::Forbid;
    }
    return read_body(clause, object, said);
  }
  note_topic(words);
  describes_ = is_description(words);
  chose_command_ = false;
  return clause.introduces ? label_frame(words, frame) : frame.scene_only();
}

Frame StatementReader::read_body(const Clause& clause, Tokens words, Frame frame) {
  const Strength strength = frame.strength.value_or(Strength::Require);
  const std::size_t end = find_proviso(words);
  const Tokens proviso = words.subspan(end);
  if (strength == Strength::Forbid && names_other_tools(words)) make_choice_exclusive();
  frame.qualifiers.hedged |= strength == Strength::Require && leaves_way_out(words);
  Predicate predicate =
      read_predicate(words.first(end), frame.verb != 0 ? frame.verb : kUse, strength);
  if (clause.introduces && predicate.wants_content) predicate.objects.clear();
  if (!predicate.points_ahead && !clause.introduces) refer_to_topic(predicate);
  // "Use `a` in tests, not `b`" bans `b` only there.
  chose_command_ = strength == Strength::Require && proviso.empty() && !predicate.objects.empty() &&
                   is_plain_command(predicate.objects.back());
  if (!predicate.objects.empty() || predicate.open_verb == 0) {
    const bool is_label = clause.introduces && predicate.objects.empty();
    add(std::move(predicate.objects), frame, proviso);
    if (!is_label) return frame.scene_only();
    if (!announces_order(words, frame, predicate.qualifiers)) return label_frame(words, frame);
    frame.verb = kUse;
    frame.qualifiers |= predicate.qualifiers;
    return frame;
  }
  if (has_role(words.first(end), kRequestVerb & ~kUse) || predicate.points_ahead)
    frame.verb = predicate.open_verb;
  frame.qualifiers |= predicate.qualifiers;
  frame.qualifiers |= read_qualifiers(proviso, strength);
  return frame;
}

void StatementReader::narrow_earlier(bool with_consent) {
  for (; first_ < directives_.size(); ++first_) {
    Directive& earlier = directives_[first_];
    if (with_consent && earlier.is_ban()) {
      earlier.strength = Strength::Ask;
    } else {
      earlier.conditional = true;
    }
  }
}

/// "Use `pnpm`. Never use another package manager."
void StatementReader::make_choice_exclusive() {
  if (directives_.size() == first_) return;
  Directive& choice = directives_.back();
  if (choice.is_ban() || rivals_of(choice.target.text).empty()) return;
  choice.strength = Strength::Permit;
  choice.force = Force::Plain;
  choice.exclusive = true;
}

/// "`dist/` is built: never edit it" bans the edit, and "`.env`: never commit" not all commits.
void StatementReader::refer_to_topic(Predicate& predicate) {
  if (topic_.empty()) return;
  if (predicate.wants_content && looks_like_path(topic_.front().text)) predicate.objects.clear();
  if (predicate.open_verb == 0 || !predicate.objects.empty()) return;
  for (const Token& literal : std::exchange(topic_, {})) {
    for (Target& target :
         targets_of(literal.text, literal.span, predicate.open_verb & ~(kStore | kAlter))) {
      predicate.objects.push_back({std::move(target), predicate.qualifiers});
    }
  }
}

/// A description that starts with literals is about them, until it turns to something else.
void StatementReader::note_topic(Tokens words) {
  // "Generated code lives in `gen/`".
  const std::size_t literal = find_role(words, kLiteral);
  const bool is_located =
      literal > 0 && words[literal - 1].is(kPlace) && has_role(words.first(literal), kFileNoun);
  Tokens rest = is_located ? words.subspan(literal) : skip(words, kDeterminer | kNoun);
  if (starts_with(rest, kLiteral)) topic_.clear();
  const bool names_topic = starts_with(rest, kLiteral);
  for (; starts_with(rest, kLiteral); rest = skip(rest.subspan(1), kJoiner))
    topic_.push_back(rest.front());
  if (!names_topic && starts_with(words, kDeterminer) && !words.front().is(kPronoun))
    topic_.clear();
  for (const Token& word : rest.first(find_role(rest, kOrigin))) {
    if (word.is(kLiteral) && looks_like_path(word.text)) topic_.clear();
  }
}

void StatementReader::add(std::vector<Object> objects, const Frame& frame, Tokens proviso) {
  const Strength strength = frame.strength.value_or(Strength::Require);
  const bool is_order = strength == Strength::Require;
  const bool has_choice = frame.qualifiers.is_choice ||
                          std::any_of(objects.begin(), objects.end(),
                                      [](const Object& object) { return object.is_choice; });
  const std::size_t first = directives_.size();
  for (Object& object : objects) {
    std::vector<Target> exceptions = exceptions_in(proviso, object.target.kind);
    Qualifiers said = object.qualifiers;
    said |= frame.qualifiers;
    said |= frame.scene;
    if (said.only && has_role(proviso, kConsent)) {
      said.with_consent = true;
    } else if (exceptions.empty()) {
      said |= read_qualifiers(proviso, strength);
    }
    Directive directive = make_directive(std::move(object.target), strength, said, frame);
    directive.exceptions = std::move(exceptions);
    directive.sentence = sentence_;
    const bool is_alternative =
        directive.exclusive || (directive.strength == Strength::Require && has_choice);
    if (is_alternative && directives_.size() > first) {
      directives_.back().alternatives.push_back(std::move(directive.target));
    } else if (is_order && !is_alternative) {
      for (Target& command : commands_in(Target(directive.target))) {
        // After `cd`, paths start somewhere else.
        if (!command.words.empty() && command.words[0] == "cd") directive.force = Force::Hedged;
        directive.target = std::move(command);
        directives_.push_back(directive);
      }
    } else {
      directives_.push_back(std::move(directive));
    }
  }
}

}  // namespace policylint
