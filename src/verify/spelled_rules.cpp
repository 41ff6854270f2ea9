#include "verify/spelled_rules.h"

#include <algorithm>

#include "syntax/shell.h"
#include "text/ascii.h"
#include "text/limits.h"
#include "text/strings.h"

namespace policylint {
namespace {

using Term = Languages::Term;
using Spelling = TextExpression;
using Status = SpelledAnswer::Status;

Spelling one_or_more(const Spelling& part) {
  return Spelling::sequence({part, Spelling::repeat(part)});
}

Spelling words_apart(const Spelling& word) {
  return Spelling::sequence(
      {word, Spelling::repeat(Spelling::sequence({Spelling::text(" "), word}))});
}

Spelling bare_words() {
  return words_apart(one_or_more(Spelling::one_of(word_bytes() | bytes_of("-+=/.,:@%"))));
}

/// Words with quotes, globs and variables, and no operator between them.
Spelling one_command() {
  const auto quoted = [](std::string_view quote, std::string_view special) {
    return Spelling::sequence({Spelling::text(quote),
                               Spelling::repeat(Spelling::one_of(~bytes_of(special))),
                               Spelling::text(quote)});
  };
  return words_apart(one_or_more(Spelling::choice(
      {Spelling::one_of(~bytes_of(" \t\r\n'\"\\|&;<>()`#")), quoted("'", "'"),
       quoted("\"", "\"\\`"),
       Spelling::sequence({Spelling::text("\\"), Spelling::one_of(any_byte())})})));
}

Spelling any_word_of(const Words& alternatives, bool ignore_case) {
  Spelling choice = Spelling::choice({});
  for (const std::string& word : alternatives) {
    Spelling& letters = choice.parts.emplace_back(Spelling::sequence({}));
    for (const char letter : shell_join(Words{"x", word}).substr(2)) {
      const char other = ignore_case && is_ascii_letter(letter) ? char(letter ^ ' ') : letter;
      letters.parts.push_back(Spelling::one_of(bytes_of(std::string{letter, other})));
    }
  }
  return choice;
}

Spelling further_words() {
  return Spelling::choice(
      {Spelling::text(""), Spelling::sequence({Spelling::text(" "), Spelling::any_text()})});
}

Spelling start_of(const CommandSet& set) {
  Spelling start = Spelling::sequence({});
  if (set.by_path) {
    start.parts = {Spelling::repeat(Spelling::one_of(~bytes_of(" "))), Spelling::text("/")};
  }
  for (const Words& alternatives : set.start.words) {
    if (&alternatives != set.start.words.data()) start.parts.push_back(Spelling::text(" "));
    start.parts.push_back(any_word_of(alternatives, set.start.ignore_case));
  }
  if (set.start.words.empty()) start.parts.push_back(one_or_more(Spelling::one_of(~bytes_of(" "))));
  return start;
}

/// What a goal's target and obstacles leave of all texts.
Term room_for(Languages& languages, const SpelledGoal& goal) {
  std::vector<Term> terms{goal.rules->language_at(goal.target)};
  for (const std::size_t place : goal.obstacles) {
    terms.push_back(languages.complement(goal.rules->language_at(place)));
  }
  return languages.all_of(terms);
}

class SpelledSearch {
 public:
  SpelledSearch(Languages& languages, Term among, std::span<SpelledGoal> goals)
      : languages_(languages), among_(among), goals_(goals) {}

  SpelledAnswer run() {
    static const Spelling bare = bare_words();
    static const Spelling command = one_command();
    // No view is empty, or starts or ends with a blank.
    static const Spelling trimmed = [] {
      const Spelling ink = Spelling::one_of(~bytes_of(" \t\r\n"));
      return Spelling::choice({ink, Spelling::sequence({ink, Spelling::any_text(), ink})});
    }();
    if (room() == Languages::kNone) return {};
    std::optional<std::string> text = within(bare);
    if (!text && (text = within(trimmed))) text = within(command).value_or(*text);
    if (text) return {Status::Found, *text};
    if (languages_.is_over_budget()) return {Status::OverBudget};
    return {guess_.empty() ? Status::Impossible : Status::UpToAgent, guess_};
  }

 private:
  Term room() {
    std::vector<Term> terms{among_};
    for (const SpelledGoal& goal : goals_) terms.push_back(room_for(languages_, goal));
    return languages_.all_of(terms);
  }

  bool meets_goals(const std::string& text) const {
    return std::all_of(goals_.begin(), goals_.end(), [&](const SpelledGoal& goal) {
      return goal.wanted(goal.rules->decide(text, *goal.places).second);
    });
  }

  /// The agent's own code spoilt `text`. Such code mostly looks at arguments, so try a few.
  std::optional<std::string> with_other_arguments(const std::string& text) {
    if (guess_.empty()) guess_ = text;
    for (const char* more : {" x", " /", " -f x", " --output=x"}) {
      const Term longer = languages_.of(Spelling::text(text + more));
      if (languages_.shortest(languages_.all_of({among_, longer})) && meets_goals(text + more)) {
        return text + more;
      }
    }
    return std::nullopt;
  }

  std::optional<std::string> within(const Spelling& form) {
    const Term texts = languages_.of(form);
    while (auto text = languages_.shortest(languages_.all_of({texts, room()}))) {
      bool is_met = true;
      bool has_learnt = false;
      bool is_up_to_agent = false;
      for (SpelledGoal& goal : goals_) {
        const auto [place, got] = goal.rules->decide(*text, *goal.places);
        if (goal.wanted(got)) continue;
        is_met = false;
        const bool is_new = place < goal.target && !has(goal.obstacles, place);
        if (is_new) goal.obstacles.push_back(place);
        has_learnt = has_learnt || is_new;
        is_up_to_agent = is_up_to_agent || !is_new || got.rule->condition;
      }
      if (is_met) return text;
      if (auto other = is_up_to_agent ? with_other_arguments(*text) : std::nullopt) return other;
      if (!has_learnt) break;
    }
    return std::nullopt;
  }

  Languages& languages_;
  Term among_;
  std::span<SpelledGoal> goals_;
  std::string guess_;
};

/// Leaves only obstacles of which none can be spared.
void spare_obstacles(Languages& languages, Term among, SpelledGoal& goal) {
  for (std::size_t at = goal.obstacles.size(); at-- > 0 && goal.obstacles.size() > 1;) {
    SpelledGoal without = goal;
    without.obstacles.erase(without.obstacles.begin() + static_cast<std::ptrdiff_t>(at));
    if (!languages.shortest(languages.all_of({among, room_for(languages, without)})) &&
        !languages.is_over_budget()) {
      goal = std::move(without);
    }
  }
}

/// The rules had their say on one view. The agent's cut may make more of the text, or another.
CommandSearch confirm_spelled(const SpelledRules& rules, const CommandQuestion& question,
                              const std::string& found) {
  const Words words = words_of_text(found);
  for (const std::string& text : {shell_join(words), found}) {
    if (words.empty() || (text != found && question.among.text)) continue;
    const Labelled got = label_text(rules.policy(), text, &rules.index());
    if (question.wanted(got)) return {.example = words, .decider = got.rule, .text = text};
    if (!question.among.text) break;
  }
  return {.is_up_to_agent = true};
}

}  // namespace

SpelledRules::SpelledRules(const CommandPolicy& policy, const CommandIndex& index,
                           Languages& languages)
    : policy_(policy), index_(index), languages_(languages), terms_(policy.order.size()) {}

const CommandRule* SpelledRules::rule_at(std::size_t place) const {
  return place == no_match() ? nullptr : &policy_.rules[policy_.order[place].rule];
}

Term SpelledRules::language_at(std::size_t place) {
  if (place == no_match()) return Languages::kAll;
  std::optional<Term>& term = terms_[place];
  if (!term) term = language_of(matched_by(*rule_at(place)), languages_);
  return *term;
}

std::vector<std::size_t> SpelledRules::places_for(const CommandSet& set) const {
  std::vector<std::size_t> places =
      index_.entries_for(set.by_path ? WordPattern{} : set.start, set.rule);
  if (!set.text) return places;
  std::erase_if(places, [&](std::size_t place) {
    const CommandText* text = rule_at(place)->text.get();
    return text && !text->head.starts_with(set.text->head) &&
           !set.text->head.starts_with(text->head);
  });
  return places;
}

std::pair<std::size_t, Labelled> SpelledRules::decide(
    const std::string& text, const std::vector<std::size_t>& places) const {
  const Labelled got = label_view(policy_, {.words = words_of_text(text), .text = text}, &places)
                           .value_or(Labelled{});
  const auto place = std::find_if(places.begin(), places.end(),
                                  [&](std::size_t each) { return rule_at(each) == got.rule; });
  return {place == places.end() ? no_match() : *place, got};
}

Words words_of_text(const std::string& text) {
  Words words;
  const std::optional<ShellScript> script = parse_shell(text);
  if (script && !script->commands.empty()) {
    for (const ShellWord& word : script->commands[0].assignments) words.push_back(word.text);
    for (const ShellWord& word : script->commands[0].words) words.push_back(word.text);
  }
  return words.empty() ? Words{text} : words;
}

Term language_of(const CommandSet& set, Languages& languages) {
  const auto with_later = [&](const Words& alternatives) {
    return languages.of(Spelling::sequence({start_of(set), further_words(), Spelling::text(" "),
                                            any_word_of(alternatives, false), further_words()}));
  };
  std::vector<Term> terms{set.text
                              ? languages.of(set.text->expression, set.text->json)
                              : languages.of(Spelling::sequence({start_of(set), further_words()}))};
  for (const Words& alternatives : set.later) terms.push_back(with_later(alternatives));
  if (!set.without.empty()) terms.push_back(languages.complement(with_later(set.without)));
  return languages.all_of(terms);
}

SpelledAnswer find_spelled(Languages& languages, Term among, std::span<SpelledGoal> goals) {
  return SpelledSearch(languages, among, goals).run();
}

CommandSearch solve_spelled(SpelledRules& rules, Languages& languages,
                            const CommandQuestion& question) {
  languages.set_budget(limits::kAutomatonStates.most());
  const Term among = language_of(question.among, languages);
  const std::vector<std::size_t> places = rules.places_for(question.among);
  std::vector<std::size_t> targets = places;
  std::erase_if(targets, [&](std::size_t place) {
    return !question.wanted({rules.rule_at(place)->label, rules.rule_at(place)});
  });
  if (question.wanted({CommandLabel::Other}) ||
      (rules.policy().is_risky && question.wanted({CommandLabel::Risky}))) {
    targets.push_back(rules.no_match());
  }

  // Any rule may decide the first try, which spares most questions a search for each target.
  if (targets.size() > 1) {
    SpelledGoal goal{&rules, &places, rules.no_match(), question.wanted};
    const SpelledAnswer answer = find_spelled(languages, among, {&goal, 1});
    const auto is_above_all = [&](std::size_t place) { return place < targets.front(); };
    if (answer.status == Status::Found) {
      CommandSearch found = confirm_spelled(rules, question, answer.text);
      if (found.example) return found;
    } else if (answer.status == Status::Impossible &&
               std::all_of(goal.obstacles.begin(), goal.obstacles.end(), is_above_all)) {
      targets = {rules.no_match()};
    }
  }

  CommandSearch result;
  for (const std::size_t target : targets) {
    SpelledGoal goal{&rules, &places, target, question.wanted};
    const SpelledAnswer answer = find_spelled(languages, among, {&goal, 1});
    if (answer.status == Status::OverBudget) return {.passed = &limits::kAutomatonStates};
    if (answer.status == Status::Found) {
      CommandSearch found = confirm_spelled(rules, question, answer.text);
      if (found.example) return found;
    }
    if (answer.status != Status::Impossible) result.is_up_to_agent = true;
    if (result.is_up_to_agent) continue;
    spare_obstacles(languages, among, goal);
    for (const std::size_t place : goal.obstacles) {
      if (!has(result.obstacles, rules.rule_at(place))) {
        result.obstacles.push_back(rules.rule_at(place));
      }
    }
  }
  result.impossible = !result.is_up_to_agent;
  return result;
}

}  // namespace policylint
