#include "verify/label_pairs.h"

#include <algorithm>
#include <array>
#include <deque>
#include <tuple>

#include "graph/command_index.h"
#include "graph/match.h"
#include "syntax/shell.h"
#include "text/limits.h"
#include "text/path.h"
#include "text/strings.h"
#include "verify/word_classes.h"

namespace policylint {
namespace {

using Entries = std::vector<std::size_t>;
using Literals = std::vector<WordClasses::Literal>;

struct Side {
  const CommandPolicy& policy;
  CommandIndex index{policy};

  const WordPattern& pattern(std::size_t entry) const {
    return policy.rules[policy.order[entry].rule].pattern;
  }

  Labelled label(const Words& words) const {
    return first_match(policy, words, index.entries_for(words));
  }

  /// A program with a space in its name needs quotes, and an agent may not read past those.
  bool never_sees(const std::string& program) const {
    return contains(program, " ") && policy.cut(shell_join(Words{program})).front().unsplit;
  }

  /// The entries that match some command that starts with `start`.
  Entries live_entries(const Words& start, std::size_t& steps) const {
    WordPattern as_pattern;
    for (const std::string& word : start) as_pattern.words.push_back({word});
    Entries entries = index.entries_for(as_pattern);
    steps += (entries.size() + 1) * start.size();
    std::erase_if(entries, [&](std::size_t entry) {
      Words words = first_member(pattern(entry));
      words.resize(std::max(words.size(), start.size()));
      std::copy(start.begin(), start.end(), words.begin());
      return !first_match(policy, words, {&entry, 1}).rule;
    });
    return entries;
  }
};

void add_literals(const WordPattern& pattern, std::size_t at, Literals& literals) {
  if (at >= pattern.words.size()) return;
  for (const std::string& word : pattern.words[at]) literals.push_back({word, pattern.ignore_case});
}

bool is_unmatched(CommandLabel label) {
  return label == CommandLabel::Other || label == CommandLabel::Risky;
}

/// Goes through commands word by word, shortest first. Two starts that leave the same entries
/// live have the same future, so only one of them is followed.
class Walk {
 public:
  Walk(const CommandPolicy& first, const CommandPolicy& second) : sides_{{{first}, {second}}} {}

  std::optional<LabelPairs> run() {
    push_programs();
    for (; !pending_.empty(); pending_.pop_front()) {
      if (steps_ > limits::kWordDiffSteps.most()) return std::nullopt;
      visit(pending_.front());
    }
    return std::move(pairs_);
  }

 private:
  const std::vector<Words>& risky_examples() const { return sides_[0].policy.risky_examples; }

  void push(const Words& start, const WordClasses& next) {
    for (std::size_t index = 0; index < next.ended(); ++index) {
      pending_.push_back(start);
      pending_.back().push_back(next.member(index));
    }
  }

  void push_programs() {
    Literals literals;
    CommandPolicy both{.cwd = sides_[0].policy.cwd};
    for (const Side& side : sides_) {
      for (const CommandRule& rule : side.policy.rules) add_literals(rule.pattern, 0, literals);
      for (const auto& [name, pin] : side.policy.pins) {
        Words& paths = both.pins[name].paths;
        paths.insert(paths.end(), pin.paths.begin(), pin.paths.end());
      }
    }
    for (const Words& example : risky_examples()) literals.push_back({example[0]});
    push({}, WordClasses(literals, both));
    // And a program that nothing names.
    push({}, WordClasses(literals));
  }

  LabelPair record(const Words& words) {
    const Labelled first = sides_[0].label(words);
    const Labelled second = sides_[1].label(words);
    const LabelPair pair{first.label, second.label};
    if (first.label != second.label && changed_.emplace(first.rule, second.rule, pair).second) {
      pairs_.changes.emplace_back(pair, words);
    }
    pairs_.examples.try_emplace(pair, words);
    return pair;
  }

  /// The example for this program, which may be spelled with a folder or an extension.
  const Words* risky_example_for(const std::string& program) const {
    for (const Words& example : risky_examples()) {
      if (split(base_name(program), '.').front() == example[0]) return &example;
    }
    return nullptr;
  }

  /// Further words can make an unmatched command risky, or harmless. If any do, so do a plain word
  /// or the end of some risky example. It stays open only if rules match all that do.
  void record_other_risk(const Words& words, LabelPair pair) {
    if (!is_unmatched(pair.first) && !is_unmatched(pair.second)) return;
    for (CommandLabel* label : {&pair.first, &pair.second}) {
      if (!is_unmatched(*label)) continue;
      *label = *label == CommandLabel::Other ? CommandLabel::Risky : CommandLabel::Other;
    }
    const auto is_risky = sides_[0].policy.is_risky;
    const auto try_with = [&](std::span<const std::string> tail) {
      Words longer = words;
      longer.insert(longer.end(), tail.begin(), tail.end());
      if (is_risky(longer) == is_risky(words)) return;
      pairs_.open.insert(pair);
      record(longer);
    };
    try_with(Words{"x"});
    for (const Words& example : risky_examples()) {
      for (std::size_t size = 1; size <= example.size(); ++size) {
        try_with(std::span(example).last(size));
      }
    }
  }

  void visit(const Words& words) {
    if (sides_[0].never_sees(words[0]) && sides_[1].never_sees(words[0])) return;
    const Words* example = risky_example_for(words[0]);
    const std::array live{sides_[0].live_entries(words, steps_),
                          sides_[1].live_entries(words, steps_)};
    const LabelPair pair = record(words);
    // What is risky hangs on the very words, and not only on the entries that they leave live.
    if (example) {
      record_other_risk(words, pair);
    } else if (!seen_.emplace(words.size(), live).second) {
      return;
    }

    Literals literals;
    for (std::size_t side = 0; side < sides_.size(); ++side) {
      for (const std::size_t entry : live.at(side)) {
        add_literals(sides_.at(side).pattern(entry), words.size(), literals);
      }
    }
    if (!literals.empty()) push(words, WordClasses(literals));
  }

  std::array<Side, 2> sides_;
  std::deque<Words> pending_;
  std::set<std::pair<std::size_t, std::array<Entries, 2>>> seen_;
  std::set<std::tuple<const CommandRule*, const CommandRule*, LabelPair>> changed_;
  /// Counted in entries tried and words passed.
  std::size_t steps_ = 0;
  LabelPairs pairs_;
};

}  // namespace

std::optional<LabelPairs> label_pairs(const CommandPolicy& first, const CommandPolicy& second) {
  return Walk(first, second).run();
}

}  // namespace policylint
