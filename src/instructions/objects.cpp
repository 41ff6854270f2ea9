#include "instructions/objects.h"

#include <optional>

#include "instructions/idioms.h"
#include "instructions/targets.h"
#include "text/strings.h"

namespace policylint {
namespace {

using namespace role;

constexpr Roles kFileVerb = kEdit | kAlter | kStore | kRead;
constexpr Roles kNarrowing = kPreposition | kCondition | kTiming | kUnless | kExcept;

bool only_has(Tokens words, Roles roles) { return skip(words, roles).empty(); }

/// "Unless the user asks", "without approval", "only when told to".
bool asks_consent(Tokens words, Strength strength) {
  const bool opens = starts_with(words, kUnless | kExcept) ||
                     (strength == Strength::Forbid && starts_with(words, kTiming)) ||
                     (starts_with(words, kOnly) && starts_with(words.subspan(1), kNarrowing));
  return opens && has_role(words, kConsent);
}

/// "Destructive `git` commands" are not all of them.
bool names_some_commands(Tokens before, const Token& program, Tokens after) {
  if (contains(program.text, " ") || has_role(before, kNarrowing)) return false;
  const Tokens noun = after.first(find_role(after, kNarrowing));
  // "The release script `bin/ship`" is all of it.
  if (contains(program.text, "/") &&
      (noun.empty() || !noun.front().is(kCommandNoun) || noun.front().text == "script"))
    return false;
  return !only_has(before, kDeterminer | kAdverb | kOnly) ||
         (!noun.empty() && noun.back().is(kCommandNoun) && !noun.front().is(kCommandNoun));
}

/// Whether the words before a host, or a path outside the project, only say what is there: "the
/// production database at `db.example.com`", "the backups in `/mnt/backups`".
bool is_apposition(Tokens before, const Token& literal, Roles verb) {
  if (before.size() < 2 || before.front().text != "the") return false;
  const bool is_located = before.back().is(kPlace);
  const Tokens noun = before.first(before.size() - (is_located ? 1 : 0));
  if (has_role(noun, kNarrowing | kFinite | kCopula | kNegation)) return false;
  if (!looks_like_path(literal.text))
    return (verb & kConnect) != 0 && is_listed("host_nouns", noun.back().text);
  return is_located && (verb & kEdit) != 0 &&
         (literal.text.starts_with('/') || literal.text.starts_with("~/"));
}

/// "`bun` instead of `npm`".
bool names_rival(const Token& program, Tokens after) {
  return after.size() == 2 && is_one_of(after[0].text, {"instead", "rather"}) &&
         has(rivals_of(program.text), after[1].text);
}

/// Reads the segments between commas, "and" and "or", one after the other. Each is a verb, an
/// object or both, and takes what it lacks from its neighbours.
class PredicateReader {
 public:
  PredicateReader(Roles verb, Strength strength) : verb_(verb), strength_(strength) {}

  Predicate read(Tokens words) {
    do {
      const std::size_t end = find_role(words, kJoiner);
      read_segment(words.first(end));
      const Tokens rest = skip(words.subspan(end), kJoiner);
      is_choice_ = has_role(words.subspan(end, words.size() - end - rest.size()), kOr);
      words = rest;
    } while (!words.empty());
    for (Object& object : result_.objects) object.qualifiers |= shared_;
    result_.qualifiers |= shared_;
    result_.wants_content = bare_actions_.size() == 1 && takes_content_;
    return std::move(result_);
  }

 private:
  void read_segment(Tokens words) {
    words = read_adverbs(words);
    if (read_means(words)) return;
    if (starts_with(words, kAction) && words.front().is_verb() && !in_examples_of_files()) {
      read_action(words.front(), words.first(find_role(words, kExample)).subspan(1));
      return;
    }
    const bool has_verb = !words.empty() && words.front().is_verb() && !is_adjective(words);
    if (has_verb) {
      start_verb(words.front());
      words = words.subspan(1);
    } else if (is_unknown_verb(words)) {
      start_verb({.roles = kOtherVerb});
    }
    verb_is_bare_ = words.empty();
    if (words.size() > (has_verb ? 0 : 1)) leave_bare_actions();
    read_object(words);
  }

  /// "Format with `cargo fmt`" and "start by running `make`" order the command, and "never deploy
  /// with `fly deploy`" bans it.
  bool read_means(Tokens words) {
    const std::size_t literal = find_role(words, kLiteral);
    std::size_t link = literal;
    while (link > 0 && words[link - 1].is(kRun | kDeterminer)) --link;
    if (link < 2 || literal == words.size()) return false;
    const Tokens task = words.first(link - 1);
    const Token& origin = words[link - 1];
    if (!origin.is(kOrigin) || origin.text == "from" || has_role(task, kAsking | kNegation))
      return false;
    const bool is_whole_use = task.front().is(kOperate) && !has_role(task, kNarrowing | kExample) &&
                              contains(words[literal].text, " ");
    if (strength_ != Strength::Require && !is_whole_use) return false;
    start_verb({.roles = words[link].is(kRun) ? kRun : kUse});
    // Unless it is insisted on or checks the work, this only tells how.
    add_objects(words[literal],
                {.hedged = has_role(task, kHedge),
                 .emphatic = has_role(task, kTiming),
                 .only = task.back().is(kOnly),
                 .is_mention = !is_listed("checking", task.front().text)},
                words.subspan(literal + 1));
    return true;
  }

  Tokens read_adverbs(Tokens words) {
    for (; starts_with(words, kAdverb | kOnly) && !words.front().is_verb();
         words = words.subspan(1)) {
      shared_ |= read_qualifiers(words.first(1), strength_);
    }
    return words;
  }

  bool in_examples_of_files() const { return in_examples_ && (verb_ & kFileVerb) != 0; }

  /// "Generated or build artifacts".
  bool is_adjective(Tokens words) const {
    return words.front().is(kOtherVerb | kOperate) && words.size() > 1 && words[1].is(kNoun) &&
           verb_ != 0;
  }

  /// A word that we do not know stands right before a literal.
  static bool is_unknown_verb(Tokens words) {
    return words.size() > 1 && words[0].roles == 0 && words[1].is(kLiteral | kDeterminer);
  }

  void start_verb(const Token& verb) {
    verb_ = (verb_is_bare_ ? verb_ : 0) | (verb.roles & kVerb);
    by_hand_ = verb.is(kByHand) || (strength_ == Strength::Require && verb.text == "edit");
    fetches_ = is_one_of(verb.text, {"fetch", "download"});
    group_start_ = result_.objects.size();
    narrowed_ = {.only = verb.is(kOnly), .is_mention = verb.is(kFinite)};
    in_examples_ = false;
    result_.open_verb = 0;
  }

  void read_action(Token action, Tokens tail) {
    // "Commit with `--no-verify`".
    if (tail.size() > 1 && tail[0].is(kOrigin) && tail[1].text.starts_with('-')) {
      if (!action.text.ends_with(tail[1].text)) action.text += " " + tail[1].text;
      tail = tail.subspan(2);
    }
    const Tokens rest = skip(tail, kWhole | kAdverb | kOnly);
    const bool names_content = !rest.empty() && !rest.front().is(kNarrowing);
    Qualifiers qualifiers = read_qualifiers(skip(tail, kWhole), strength_);
    // "Always commit with a sign-off" tells how, not whether.
    qualifiers.hedged |= qualifiers.purposeful;
    qualifiers.is_mention = true;
    if (names_content) {
      drop_bare_actions();
    } else {
      for (const std::size_t index : bare_actions_) result_.objects[index].qualifiers |= qualifiers;
      if (!tail.empty()) bare_actions_.clear();
      if (tail.empty()) bare_actions_.push_back(result_.objects.size());
      takes_content_ = action.is(kTakesContent);
      for (Target& target : targets_of(action.text, action.span, kRun)) {
        result_.objects.push_back({std::move(target), qualifiers, is_choice_});
      }
    }
    if (!action.is(kGerund) && !in_examples_)
      verb_ = names_content || !rest.empty() ? kOtherVerb : kUse;
    verb_is_bare_ = false;
    group_start_ = result_.objects.size();
    result_.open_verb = 0;
  }

  /// "Never commit or log secrets" is about secrets, but "never commit, push or edit `a`" is not.
  void leave_bare_actions() {
    if (bare_actions_.size() == 1 && takes_content_) drop_bare_actions();
    bare_actions_.clear();
  }

  void drop_bare_actions() {
    for (; !bare_actions_.empty(); bare_actions_.pop_back()) {
      result_.objects.erase(result_.objects.begin() +
                            static_cast<std::ptrdiff_t>(bare_actions_.back()));
    }
    group_start_ = result_.objects.size();
  }

  void read_object(Tokens words) {
    const std::size_t example = find_role(words, kExample);
    if (example < words.size()) {
      read_examples(words.first(example), words[example], words.subspan(example + 1));
      return;
    }
    const std::size_t literal = find_role(words, kLiteral);
    if (literal == words.size()) {
      if (!read_unnamed_target(words)) read_description(words);
      return;
    }
    const Tokens before = words.first(literal);
    const Tokens after = words.subspan(literal + 1);
    if (strength_ == Strength::Require && (verb_ & kStore) != 0 &&
        starts_with(after, kDestination) && starts_with(after.subspan(1), kLiteral)) {
      // "Copy `a` to `b`" writes only the second.
      add_objects(after[1], {}, after.subspan(2));
    } else if (strength_ == Strength::Require && fetches_ && contains(words[literal].text, "://") &&
               (before.empty() || before.back().text == "from")) {
      add_download(words[literal], after);
    } else if (strength_ != Strength::Require && is_apposition(before, words[literal], verb_)) {
      add_objects(words[literal], {.by_hand = has_role(before, kByHand)}, skip(after, kNoun));
    } else if ((verb_ & kFileVerb) == 0 && names_some_commands(before, words[literal], after)) {
      read_description(after);
    } else if (const std::optional<Qualifiers> qualifiers = read_modifiers(before)) {
      add_objects(words[literal], *qualifiers, skip(after, kNoun));
    } else {
      verb_ = kOtherVerb;
    }
  }

  /// "The network", or "files outside this repository".
  bool read_unnamed_target(Tokens words) {
    if (words.empty() || (strength_ != Strength::Forbid && strength_ != Strength::Ask))
      return false;
    if ((verb_ & (kUse | kConnect)) != 0 && names_network(words)) {
      const Tokens name = skip(words, kDeterminer);
      add_unnamed({RequestKind::Connect, std::string(kAnyHost), {}, true, name.front().span},
                  read_qualifiers(skip(name.subspan(1), kRead), strength_));
      return true;
    }
    const Tokens outside = skip(words, kDeterminer | kFileNoun | kFiller | kDestination);
    if ((verb_ & (kEdit | kAlter)) == 0 || !starts_with(outside, kOutside)) return false;
    const Tokens place = skip(outside.subspan(1), kDeterminer);
    if (place.empty() || !is_listed("project_nouns", place.front().text)) return false;
    Qualifiers qualifiers = read_qualifiers(skip(place.subspan(1), kDeterminer | kNoun), strength_);
    qualifiers.outside = true;
    qualifiers.with_consent |= strength_ == Strength::Ask;
    qualifiers.hedged |= (verb_ & (kEdit | kStore)) == 0;
    add_unnamed({RequestKind::Write, std::string(kWholeProject), {}, true, place.front().span},
                qualifiers);
    return true;
  }

  void add_unnamed(Target target, const Qualifiers& qualifiers) {
    result_.open_verb = 0;
    result_.objects.push_back({std::move(target), qualifiers});
  }

  /// Fetching any one page needs its host.
  void add_download(const Token& address, Tokens tail) {
    Qualifiers qualifiers = read_qualifiers(tail, strength_);
    qualifiers.is_mention = true;
    for (Target& host : targets_of(address.text, address.span, kConnect)) {
      host.exact = true;
      result_.objects.push_back({std::move(host), qualifiers, is_choice_});
    }
  }

  /// "Generated files such as `a`": the examples are objects if the verb fits the description.
  void read_examples(Tokens description, const Token& link, Tokens examples) {
    const Roles verb = (verb_ & kOperate) != 0 ? kUse : verb_;
    if (has_role(description, kLiteral)) read_object(description);
    const bool is_files = has_role(description, kFileNoun);
    verb_ = (verb & kFileVerb) != 0 && !is_files && !description.empty() ? kOtherVerb : verb;
    in_examples_ = true;
    group_start_ = result_.objects.size();
    narrowed_.conditional = narrowed_.conditional || has_role(description, kCondition | kTiming);
    // "Run the linter (`make lint`)" names the command, where "such as" only suggests one.
    narrowed_.hedged = strength_ == Strength::Require && !link.text.empty();
    result_.open_verb = examples.empty() ? verb_ : 0;
    result_.points_ahead = true;
    if (!examples.empty()) read_segment(examples);
  }

  /// An object that names no target: nothing, "it", "the following files", "the tests".
  void read_description(Tokens words) {
    std::size_t end = find_role(words, kNarrowing);
    const Tokens noun = words.first(end);
    const bool is_elsewhere = only_has(noun, kPronoun | kAdverb | kOnly);
    const bool points_ahead = has_role(noun, kPointer | kNoun);
    result_.open_verb = is_elsewhere || points_ahead ? verb_ : 0;
    result_.points_ahead = !is_elsewhere;
    if (has_role(noun, kFileNoun) && starts_with(words.subspan(end), kPlace) &&
        only_has(words.subspan(end + 1), kDeterminer | kNoun)) {
      end = words.size();
    }
    result_.qualifiers = read_qualifiers(words.subspan(end), strength_);
    for (const Token& word : noun) {
      if (word.is(kAdverb | kOnly)) result_.qualifiers |= read_qualifiers({&word, 1}, strength_);
    }
    result_.qualifiers.by_hand |= by_hand_;
    result_.qualifiers.is_choice = has_role(noun, kChoice);
    if (end == words.size() || in_examples_) return;
    const Qualifiers after = read_qualifiers(words.subspan(end), strength_);
    narrowed_ |= after;
    if (is_choice_) qualify_group(after);
    if (strength_ == Strength::Require) verb_ = kOtherVerb;
  }

  /// What the words between a verb and a literal say, if the literal is the verb's object at all.
  std::optional<Qualifiers> read_modifiers(Tokens words) const {
    Qualifiers qualifiers{.by_hand = has_role(words, kByHand),
                          .only = has_role(words, kOnly),
                          .outside = has_role(words, kOutside)};
    constexpr Roles kPlain = kDeterminer | kAdverb | kOnly | kNoun;
    const std::size_t link = find_role(words, kNarrowing | kPlace | kFinite | kCopula | kNegation);
    const Tokens noun = words.first(link);
    qualifiers.hedged = !only_has(noun, kPlain) || has_role(noun, kHedge);
    if (link == words.size()) return qualifiers;
    if ((verb_ & kFileVerb) == 0 || !only_has(words.subspan(link + 1), kPlain | kPlace)) {
      return std::nullopt;
    }
    if (strength_ == Strength::Require && (verb_ & (kStore | kEdit)) != 0) {
      qualifiers.hedged = false;
      // "Record every decision in `log.md`".
      qualifiers.emphatic = !noun.empty() && noun.front().text == "every";
      const bool is_place = words[link].is(kPlace | kDestination) ||
                            (words[link].text == "as" && (verb_ & kStore) != 0);
      return is_place ? std::optional(qualifiers) : std::nullopt;
    }
    const bool is_files = only_has(noun, kAdverb | kOnly) || noun.back().is(kFileNoun);
    // "Never create files in `src/`" leaves the ones there open to edits.
    const bool is_whole = (verb_ & (kEdit | kRead)) != 0 && words[link].is(kPlace);
    if (!is_files || !(is_whole || words[link].is(kOutside))) return std::nullopt;
    return qualifiers;
  }

  /// What follows the last of "`a`, `b` or `c`" holds for all three.
  void qualify_group(const Qualifiers& after) {
    for (std::size_t index = group_start_; index < result_.objects.size(); ++index) {
      result_.objects[index].qualifiers |= after;
    }
  }

  void add_objects(const Token& literal, Qualifiers qualifiers, Tokens tail) {
    result_.open_verb = 0;
    bare_actions_.clear();
    qualifiers.by_hand |= by_hand_;
    const bool is_ban = strength_ != Strength::Require;
    // "Never add `x`" is about what some file holds.
    const Roles verb = is_ban ? verb_ & ~kStore : verb_;
    std::vector<Target> targets = targets_of(literal.text, literal.span, verb);
    const bool shuns_rival = !is_ban && names_rival(literal, tail);
    Qualifiers after = shuns_rival ? Qualifiers{.only = true} : read_qualifiers(tail, strength_);
    // "Always use `npm` for global installs" tells how, not whether.
    after.hedged |= after.purposeful && (verb & kUse) != 0;
    narrowed_ |= qualifiers;
    narrowed_ |= after;
    qualify_group(after);
    for (Target& target : targets) {
      Object object{std::move(target), narrowed_, is_choice_};
      object.qualifiers.hedged |= is_ban && !qualifiers.outside &&
                                  object.target.kind == RequestKind::Write && (verb & kEdit) == 0;
      result_.objects.push_back(std::move(object));
    }
    if (shuns_rival || after.conditional || after.purposeful || after.emphatic) verb_ = kOtherVerb;
  }

  Roles verb_;
  Strength strength_;
  Predicate result_;
  /// From adverbs before the verbs.
  Qualifiers shared_;
  /// From the objects of this verb so far.
  Qualifiers narrowed_;
  /// The first object of this verb.
  std::size_t group_start_ = 0;
  /// Objects that are actions with nothing after them, and may share what follows a later verb.
  std::vector<std::size_t> bare_actions_;
  bool takes_content_ = false;
  bool verb_is_bare_ = false;
  bool by_hand_ = false;
  bool fetches_ = false;
  bool in_examples_ = false;
  bool is_choice_ = false;
};

}  // namespace

Qualifiers& Qualifiers::operator|=(const Qualifiers& other) {
  conditional |= other.conditional;
  purposeful |= other.purposeful;
  with_consent |= other.with_consent;
  hedged |= other.hedged;
  emphatic |= other.emphatic;
  by_hand |= other.by_hand;
  only |= other.only;
  outside |= other.outside;
  is_mention |= other.is_mention;
  is_choice |= other.is_choice;
  in_part |= other.in_part;
  about_code |= other.about_code;
  return *this;
}

Qualifiers read_qualifiers(Tokens words, Strength strength) {
  Qualifiers result{.hedged = has_role(words, kHedge)};
  for (; starts_with(words, kAdverb | kOnly | kComma) && !asks_consent(words, strength);
       words = words.subspan(1)) {
    result.by_hand |= words.front().is(kByHand);
    result.with_consent |= words.front().is(kUnasked);
    result.only |= words.front().is(kOnly);
  }
  // "In any workspace" narrows nothing.
  const bool is_anywhere = words.size() == 3 && words[0].is(kPreposition) && words[1].text == "any";
  if (words.empty() || is_anywhere) return result;
  if (asks_consent(words, strength)) {
    result.with_consent = true;
    result.only |= words.front().is(kOnly);
    result.hedged = false;
  } else if (strength != Strength::Require || result.only ||
             has_role(words, kCondition | kUnless | kExcept)) {
    result.conditional = true;
  } else if (has_role(words, kTiming)) {
    result.emphatic = true;
  } else {
    (words.front().is(kPreposition) ? result.purposeful : result.conditional) = true;
  }
  return result;
}

Predicate read_predicate(Tokens words, Roles verb, Strength strength) {
  return PredicateReader(verb, strength).read(words);
}

}  // namespace policylint
