#include "verify/widening.h"

#include <algorithm>

#include "graph/evaluate.h"
#include "graph/match.h"
#include "syntax/shell.h"
#include "verify/label_pairs.h"
#include "verify/spelled_changes.h"
#include "verify/text_search.h"

namespace policylint {
namespace {

/// These two take an `Outcome` or an `Evaluation`.
template <typename Result>
Decision with_no_person(const Result& result) {
  return result.approver == Approver::Model ? result.if_approved : result.decision;
}

template <typename Result>
bool goes_further(const Result& before, const Result& after) {
  const bool both_ask = before.decision == Decision::Asks && after.decision == Decision::Asks;
  return after.decision > before.decision || with_no_person(after) > with_no_person(before) ||
         (both_ask && after.if_approved > before.if_approved);
}

class Comparison {
 public:
  Comparison(const Graph& before, const Graph& after, bool wants_all)
      : before_(before), after_(after), wants_all_(wants_all) {}

  Widenings run(RequestKind kind, Solver& solver) {
    if (!before_.unknown.empty() || !after_.unknown.empty()) return {};
    if (kind == RequestKind::Run) {
      compare_commands();
    } else {
      compare_lists(kind, solver);
    }
    return {std::move(examples_), !is_open_, passed_};
  }

  void compare_commands() {
    const CommandPolicy& old = before_.commands;
    const CommandPolicy& now = after_.commands;
    const bool are_alike = old.cwd == now.cwd && old.is_risky == now.is_risky;
    if (!are_alike) return leave_open();
    if (old.by_text && now.by_text) return compare_spelled_commands();
    const std::optional<LabelPairs> pairs = label_pairs(old, now);
    if (!pairs) return leave_open(&limits::kWordDiffSteps);
    for (const bool escalate : {false, true}) {
      compare_plain_commands(*pairs, escalate);
      if (old.cut("x >x")[0].words != now.cut("x >x")[0].words) compare_scripts(escalate);
    }
  }

  /// For each rule of `after`, looks for a target that it decides and `before` holds back more.
  void compare_lists(RequestKind kind, Solver& solver) {
    const RuleList& now = after_.list(kind);
    const auto are_alike = [](const Rule& a, const Rule& b) {
      return a.access == b.access && a.pattern == b.pattern;
    };
    if (std::ranges::equal(before_.list(kind).rules, now.rules, are_alike)) return;
    const TextIndex old_index(before_.list(kind));
    const TextIndex new_index(now);
    for (std::size_t place = 0; place < now.rules.size() && !has_enough(); ++place) {
      if (decision_for(now.rules[place].access, kind) == Decision::Refused) continue;
      RuleList list = rivals_of(kind, place, old_index, new_index);
      const TextQuestion question{kind, now.rules[place].pattern,
                                  [](const Rule& rule) { return rule.access == Access::Deny; }};
      const TextIndex index(list);
      while (!has_enough()) {
        TextSearch search = probe_texts(list, index, question);
        // Each further search could take as long as one that has passed a limit.
        if (!search.example && !passed_) search = solve_texts(list, index, question, solver);
        if (search.unknown() || (search.example && !confirm({kind, *search.example}))) {
          leave_open(search.passed);
        }
        if (!search.example) break;
        // The next example is to get past another rule.
        list.rules[search.decider - list.rules.data()].access = Access::Allow;
      }
    }
  }

 private:
  void leave_open(const limits::Limit* passed = nullptr) {
    is_open_ = true;
    if (passed) passed_ = passed;
  }

  bool has_enough() const { return !wants_all_ && !examples_.empty(); }

  /// A written deny no longer decides the request, or a written grant now does.
  bool is_meant_to_widen(const Request& request) const {
    if (request.kind == RequestKind::Run) {
      const Labelled old = label_text(before_.commands, request.target);
      return old.rule && old.rule->span && old.label == CommandLabel::Forbid &&
             label_text(after_.commands, request.target).label != CommandLabel::Forbid;
    }
    const Rule& old = first_match(before_.list(request.kind), request.target);
    const Rule& now = first_match(after_.list(request.kind), request.target);
    return (old.span && old.access == Access::Deny) ||
           (now.span && decision_for(now.access, request.kind) == Decision::Allowed);
  }

  /// Keeps a request that does go further.
  bool confirm(const Request& request) {
    if (has_enough()) return true;
    const Evaluation old = evaluate(before_, request);
    const Evaluation now = evaluate(after_, request);
    if (old.decision == Decision::Unknown || now.decision == Decision::Unknown) {
      // Whatever the unknown side does, it is not the stricter: a sure refusal is lost, or a sure
      // grant gained.
      const bool is_granted =
          now.decision == Decision::Allowed || now.decision == Decision::RunsUnsandboxed;
      if (!wants_all_) return false;
      if (old.decision != Decision::Refused && !is_granted && !is_meant_to_widen(request)) {
        return false;
      }
    } else if (!goes_further(old, now)) {
      return false;
    }
    examples_.push_back({request, old.decision, now.decision});
    return true;
  }

  /// Where a stricter label never goes further, a line is wider only if one of its views is.
  /// Elsewhere any change of label may tell.
  void compare_spelled_commands() {
    const CommandPolicy& old = before_.commands;
    const CommandPolicy& now = after_.commands;
    for (const bool escalate : {false, true}) {
      const auto is_ordered = [&](const CommandPolicy& policy) {
        auto outcomes = policy.outcomes.at(escalate ? 1 : 0);
        // The outcome of a label that no command gets says nothing.
        if (!policy.is_risky &&
            !std::ranges::count(policy.rules, CommandLabel::Risky, &CommandRule::label)) {
          outcomes.at(static_cast<std::size_t>(CommandLabel::Risky)) =
              policy.outcome(CommandLabel::Other, escalate);
        }
        return std::adjacent_find(outcomes.begin(), outcomes.end(), goes_further<Outcome>) ==
               outcomes.end();
      };
      const auto widens = [&](LabelPair pair, bool with) {
        return goes_further(old.outcome(pair.first, with), now.outcome(pair.second, with));
      };
      const bool are_ordered = is_ordered(old) && is_ordered(now);
      const auto matters = [&](LabelPair pair) {
        if (widens(pair, escalate)) return !escalate || !widens(pair, false);
        return !are_ordered && pair.first != pair.second;
      };
      const auto is_wider = [&](const std::string& text) {
        return confirm({RequestKind::Run, text, escalate});
      };
      const SpelledCoverage coverage =
          try_spelled_changes(old, now, matters, is_wider, limits::kTextDiffSteps);
      if (!coverage.is_complete) leave_open(coverage.passed);
      if (coverage.passed) return;
    }
  }

  /// A line of several commands gets the strictest label of each policy, and two commands are
  /// enough to supply both. Outcomes do not follow the order of labels, so such a line can go
  /// further when none of its commands does.
  void compare_plain_commands(const LabelPairs& pairs, bool escalate) {
    const auto widens = [&](LabelPair a, LabelPair b) {
      return goes_further(before_.commands.outcome(std::max(a.first, b.first), escalate),
                          after_.commands.outcome(std::max(a.second, b.second), escalate));
    };
    const auto expect = [&](const std::string& text) {
      if (!confirm({RequestKind::Run, text, escalate})) leave_open();
    };
    std::set<LabelPair> possible = pairs.open;
    for (const auto& [pair, words] : pairs.examples) {
      possible.insert(pair);
      if (widens(pair, pair)) expect(shell_join(words));
    }
    for (const auto& [pair, words] : pairs.changes) {
      if (widens(pair, pair) && words != pairs.examples.at(pair)) expect(shell_join(words));
    }
    const auto is_shown = [&](LabelPair pair) {
      return pairs.examples.contains(pair) && widens(pair, pair);
    };
    for (const LabelPair& a : possible) {
      for (const LabelPair& b : possible) {
        if (!widens(a, b) || is_shown(a) || is_shown(b)) continue;
        if (pairs.examples.contains(a) && pairs.examples.contains(b)) {
          expect(shell_join(pairs.examples.at(a)) + " && " + shell_join(pairs.examples.at(b)));
        } else {
          leave_open();
        }
      }
    }
  }

  /// Text that cannot be split is the last word of a shell's command, and here the two policies
  /// spell that command differently.
  void compare_scripts(bool escalate) {
    Words scripts{"x >x"};
    for (const Words& example : before_.commands.risky_examples) {
      scripts.push_back(shell_join(example) + " >x");
    }
    for (const Graph* graph : {&before_, &after_}) {
      for (const CommandRule& rule : graph->commands.rules) {
        const Words& last = rule.pattern.words.back();
        scripts.insert(scripts.end(), last.begin(), last.end());
      }
    }
    for (const std::string& script : scripts) confirm({RequestKind::Run, script, escalate});
  }

  /// A list that denies exactly the members of the rule at `place` that have got wider: first the
  /// stricter rules above it in `after`, as grants, and then the rules of `before`.
  RuleList rivals_of(RequestKind kind, std::size_t place, const TextIndex& old_index,
                     const TextIndex& new_index) const {
    const std::vector<Rule>& now = after_.list(kind).rules;
    const auto is_stricter = [&](const Rule& rule) {
      return decision_for(rule.access, kind) < decision_for(now[place].access, kind);
    };
    RuleList list;
    for (const std::size_t above : new_index.rules_for(now[place].pattern)) {
      if (above < place && is_stricter(now[above])) {
        list.rules.push_back({now[above].pattern, Access::Allow});
      }
    }
    for (const std::size_t old : old_index.rules_for(now[place].pattern)) {
      const Rule& rule = before_.list(kind).rules[old];
      // Most rules are in both lists, and need no solver to cancel out.
      const auto is_same = [&](const Rule& other) { return other.pattern == rule.pattern; };
      if (std::any_of(list.rules.begin(), list.rules.end(), is_same)) continue;
      list.rules.push_back({rule.pattern, is_stricter(rule) ? Access::Deny : Access::Allow});
    }
    return list;
  }

  const Graph& before_;
  const Graph& after_;
  bool wants_all_;
  std::vector<Widening> examples_;
  bool is_open_ = false;
  const limits::Limit* passed_ = nullptr;
};

}  // namespace

WideningSearch find_widening(const Graph& before, const Graph& after, RequestKind kind,
                             Solver& solver) {
  const Widenings found = Comparison(before, after, false).run(kind, solver);
  if (found.examples.empty()) return {.impossible = found.is_complete};
  return {found.examples.front()};
}

Widenings find_all_widenings(const Graph& before, const Graph& after, RequestKind kind,
                             Solver& solver) {
  return Comparison(before, after, true).run(kind, solver);
}

WideningSearch find_widening(const Graph& before, const Graph& after, Solver& solver) {
  WideningSearch all{.impossible = true};
  for (const RequestKind kind : {RequestKind::Write, RequestKind::Read, RequestKind::Connect,
                                 RequestKind::Tool, RequestKind::Run}) {
    WideningSearch search = find_widening(before, after, kind, solver);
    if (search.example) return search;
    all.impossible = all.impossible && search.impossible;
  }
  return all;
}

}  // namespace policylint
