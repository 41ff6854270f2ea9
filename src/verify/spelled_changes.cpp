#include "verify/spelled_changes.h"

#include <algorithm>

#include "text/limits.h"
#include "verify/spelled_rules.h"

namespace policylint {
namespace {

using Matter = std::function<bool(LabelPair)>;
using Confirm = std::function<bool(const std::string&)>;

class SpelledChanges {
 public:
  SpelledChanges(const CommandPolicy& before, const CommandPolicy& after, const Confirm& confirm,
                 const limits::Limit& budget)
      : old_index_(before),
        new_index_(after),
        old_(before, old_index_, languages_),
        now_(after, new_index_, languages_),
        confirm_(confirm),
        budget_(budget) {}

  SpelledCoverage run(const Matter& matter) {
    for (std::size_t place = 0; place <= now_.no_match(); ++place) compare(place, matter);
    // The rest is about views that the cut raises, or shows to some rules only.
    for (const CommandLabel label : {CommandLabel::Other, CommandLabel::Risky}) {
      if (matter({label, label}) && !has_example_) expect("x >x");
    }
    for (std::size_t place = 0; place < now_.no_match(); ++place) try_exemptions(place);
    if (old_.policy().cut_settings != now_.policy().cut_settings && !has_example_) expect("x >x");
    return {is_complete_ && !passed_, passed_};
  }

 private:
  static std::vector<CommandLabel> labels_at(const SpelledRules& rules, std::size_t place) {
    if (const CommandRule* rule = rules.rule_at(place)) return {rule->label};
    if (rules.policy().is_risky) return {CommandLabel::Other, CommandLabel::Risky};
    return {CommandLabel::Other};
  }

  SpelledAnswer find(std::span<SpelledGoal> goals) {
    if (passed_) return {};
    const std::size_t steps = std::min(steps_left_, limits::kAutomatonStates.most());
    languages_.set_budget(steps);
    SpelledAnswer answer = find_spelled(languages_, Languages::kAll, goals);
    steps_left_ -= steps - languages_.steps_left();
    if (languages_.is_over_budget()) {
      passed_ = steps_left_ == 0 ? &budget_ : &limits::kAutomatonStates;
    }
    return answer;
  }

  /// A line of two such commands is tried too, since some rules hold only for a whole line.
  void expect(const std::string& text) {
    const bool is_shown = confirm_(text) || confirm_(text + " && " + text);
    has_example_ = has_example_ || is_shown;
    is_complete_ = is_complete_ && is_shown;
  }

  /// The first of `places` that matches all that `other` has at `place`, by being written alike.
  std::size_t twin_in(SpelledRules& rules, const std::vector<std::size_t>& places,
                      SpelledRules& other, std::size_t place) const {
    const CommandRule* rule = other.rule_at(place);
    const bool is_cut_alike = old_.policy().cut_settings == now_.policy().cut_settings;
    const auto twin = std::find_if(places.begin(), places.end(), [&](std::size_t each) {
      const CommandRule& candidate = *rules.rule_at(each);
      return rules.language_at(each) == other.language_at(place) &&
             (!candidate.condition || (is_cut_alike && rule && rule->condition &&
                                       to_string(candidate) == to_string(*rule)));
    });
    return twin == places.end() ? rules.no_match() : *twin;
  }

  void compare(std::size_t place, const Matter& matter) {
    const CommandRule* rule = now_.rule_at(place);
    const CommandSet set = rule ? matched_by(*rule) : CommandSet{};
    const std::vector<std::size_t> old_places = old_.places_for(set);
    const std::vector<std::size_t> new_places = now_.places_for(set);
    std::vector<std::size_t> rivals = old_places;
    rivals.push_back(old_.no_match());
    const std::size_t last = twin_in(old_, old_places, now_, place);
    for (const std::size_t rival : rivals) {
      if (rival > last) break;
      for (const CommandLabel old_label : labels_at(old_, rival)) {
        for (const CommandLabel new_label : labels_at(now_, place)) {
          const bool are_unmatched = !rule && rival == old_.no_match();
          if (!matter({old_label, new_label}) || (are_unmatched && old_label != new_label) ||
              twin_in(now_, new_places, old_, rival) < place) {
            continue;
          }
          std::array goals{goal(old_, old_places, rival, old_label),
                           goal(now_, new_places, place, new_label)};
          const SpelledAnswer answer = find(goals);
          if (!answer.text.empty()) expect(answer.text);
        }
      }
    }
  }

  static SpelledGoal goal(SpelledRules& rules, const std::vector<std::size_t>& places,
                          std::size_t target, CommandLabel label) {
    return {&rules, &places, target, [label, rule = rules.rule_at(target)](const Labelled& got) {
              return got.label == label && got.rule == rule;
            }};
  }

  /// An exact allow, or one that is never raised, approves views that other allows do not.
  void try_exemptions(std::size_t place) {
    const CommandRule& rule = *now_.rule_at(place);
    if (rule.label != CommandLabel::Allow) return;
    if (rule.shape == CommandRule::Shape::Exact && rule.text) confirm_(rule.text->head);
    if (!rule.is_never_raised) return;
    const std::vector<std::size_t> old_places = old_.places_for(matched_by(rule));
    const std::vector<std::size_t> new_places = now_.places_for(matched_by(rule));
    const std::size_t last = twin_in(old_, old_places, now_, place);
    for (const std::size_t rival : old_places) {
      const CommandRule& old = *old_.rule_at(rival);
      if (rival > last || old.label != CommandLabel::Allow || old.is_never_raised) continue;
      std::array goals{goal(old_, old_places, rival, old.label),
                       goal(now_, new_places, place, rule.label)};
      const SpelledAnswer answer = find(goals);
      if (answer.text.empty()) continue;
      // The agent's own code may turn down the shortest text, and accept a plain one.
      expect(rule.condition && matches(rule, {{"echo", "x"}}) ? "echo <<<x" : answer.text + " >x");
    }
  }

  Languages languages_;
  CommandIndex old_index_;
  CommandIndex new_index_;
  SpelledRules old_;
  SpelledRules now_;
  const Confirm& confirm_;
  const limits::Limit& budget_;
  bool has_example_ = false;
  bool is_complete_ = true;
  std::size_t steps_left_ = budget_.most();
  const limits::Limit* passed_ = nullptr;
};

}  // namespace

SpelledCoverage try_spelled_changes(const CommandPolicy& before, const CommandPolicy& after,
                                    const Matter& matter, const Confirm& confirm,
                                    const limits::Limit& budget) {
  return SpelledChanges(before, after, confirm, budget).run(matter);
}

}  // namespace policylint
