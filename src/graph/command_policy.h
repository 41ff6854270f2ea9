#pragma once

#include <array>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "graph/doubt.h"
#include "graph/edge.h"
#include "graph/text_expression.h"
#include "policylint/request.h"
#include "text/diagnostic.h"

namespace policylint {

using Words = std::vector<std::string>;

/// The commands that start with one of the alternatives for each word.
struct WordPattern {
  std::vector<Words> words;
  bool ignore_case = false;

  bool operator==(const WordPattern&) const = default;
};

/// Weakest first. A command that no rule matches is `Other` or `Risky`.
enum class CommandLabel { Allow, Other, Risky, Prompt, PromptPerson, Forbid };
inline constexpr std::size_t kCommandLabelCount = 6;

/// One command as the rules see it: a whole line, a part of it, or a part without its wrappers.
struct View {
  enum class Seen {
    ByAll,
    /// If no ban matches, the view has no say. For policies whose bans all come before allows.
    ByBans,
    /// Of the allows, only an exact one counts.
    ByBansAndExact,
  };

  Words words;
  /// The agent could not split the text, so this is its shell with the text as one word.
  bool unsplit = false;
  /// What rules on text are compared with. Empty: `words`, quoted only where needed.
  std::string text;
  Seen seen = Seen::ByAll;
  /// A weaker label is raised to this one. With `Other`, no allow approves the view.
  CommandLabel at_least = CommandLabel::Allow;
  /// Why, as a clause: "a redirect needs approval".
  Remark raised_by;
  /// It is one part of a longer line. Only the `condition` of a rule looks at this.
  bool is_part = false;
  /// Counts where it changes the line's label. For a view of which it is unsure whether the agent
  /// has it, or raises it.
  Doubt doubt;
};

/// What a rule on text matches. graph/text_rules.h makes these.
struct CommandText {
  /// The text is written as the inside of a JSON string, between these two.
  struct Json {
    std::string before;
    std::string after;

    bool operator==(const Json&) const = default;
  };

  /// For messages.
  std::string shown;
  TextExpression expression;
  /// Every command that matches starts with this.
  std::string head;
  std::optional<Json> json;

  bool operator==(const CommandText&) const = default;
};

struct CommandRule {
  enum class Shape {
    /// Every command that starts with `pattern`, if it is spelled plainly.
    Prefix,
    /// One text. That is `pattern`, unless it has quotes or shell syntax.
    Exact,
    /// Some of the commands that start with `pattern`.
    Refined,
  };

  /// The words that all matches start with. A rule on text may have none.
  WordPattern pattern;
  CommandLabel label = CommandLabel::Allow;
  /// Absent for a built-in rule, such as one for a command that the agent takes to be safe.
  Span span;
  /// Absent when the label is the agent's default for a rule.
  Span label_span;
  std::string justification;
  /// An administrator's rule, which no lower layer is meant to undo.
  bool managed = false;
  /// Shell text that the author says the rule matches, each with its place.
  std::vector<Remark> examples;

  Shape shape = Shape::Prefix;
  /// If set, this is matched in place of `pattern`.
  std::shared_ptr<const CommandText> text;
  /// The agent's own code, which must hold too. For built-in rules; the verifier can only try it.
  std::function<bool(const View&)> condition;
  /// It allows a view whatever its `at_least`, unless that is `unsplit`: it admits redirects.
  bool is_never_raised = false;
  Doubt doubt;

  bool is_ban() const { return label >= CommandLabel::Prompt; }
  /// Whether `pattern` has words, and says all that the rule matches.
  bool is_prefix() const { return shape == Shape::Prefix && !condition && !pattern.words.empty(); }
};

struct LostCommandRule {
  CommandRule rule;
  Edge edge;
};

/// One place in the order of rules.
struct CommandEntry {
  std::size_t rule = 0;
  /// The first word is compared with the file name of the program, not with its spelling.
  bool by_file_name = false;
};

/// The only paths at which a program counts as its file name.
struct ProgramPin {
  std::vector<std::string> paths;
  Span span;
};

enum class Approver { Nobody, Person, Model };

struct Outcome {
  Decision decision = Decision::Refused;
  Approver approver = Approver::Nobody;
  Decision if_approved = Decision::Refused;
  /// The settings that lead from the label to this outcome.
  std::vector<Remark> because;
  /// For an outcome that is not known, set this and not `Decision::Unknown`.
  Doubt doubt;
};

/// How the agent's files say things, for the remedies that general checks give.
struct RuleWording {
  /// Orders: "make it ask", "move it to `permissions.ask`".
  std::string make_it_ask = "make it ask";
  /// Why one rule beats another.
  std::string ranking = "the strictest match wins, not the longest";
  /// How to let a rule that never decides do so. Empty: narrow the stricter rule.
  std::string outrank;
};

struct CommandPolicy {
  std::vector<CommandRule> rules;
  /// The first match labels a view.
  std::vector<CommandEntry> order;
  std::vector<LostCommandRule> lost;
  std::map<std::string, ProgramPin, std::less<>> pins;
  /// Where a relative program path starts.
  std::string cwd = "/";

  /// Never gives an empty list. The strictest label among the views is the command's.
  std::function<std::vector<View>(std::string_view text)> cut;
  /// Null if nothing is.
  bool (*is_risky)(std::span<const std::string> words) = nullptr;
  /// A risky command for each program that can start one.
  std::vector<Words> risky_examples;

  /// By whether the model asks to leave the sandbox, then by label.
  std::array<std::array<Outcome, kCommandLabelCount>, 2> outcomes;
  /// If set: the line by which this text runs outside the sandbox whatever its label, if any does.
  std::function<Span(std::string_view text)> exclusion;
  /// Set when an allow rule cannot take a command out of the sandbox.
  std::optional<Edge> allow_confined;

  /// The agent compares text, and may rewrite even a plain command while cutting. Such a policy
  /// has no pins and no entries `by_file_name`.
  bool by_text = false;
  /// With `by_text`: the settings that `cut` and the rules' conditions hang on, in any spelling.
  /// Two policies of one agent that agree in this cut every text alike.
  std::string cut_settings;
  /// Whether commands have a sandbox to leave, or would have one by default. Words the messages.
  bool has_sandbox = true;
  RuleWording wording;

  const Outcome& outcome(CommandLabel label, bool escalate = false) const {
    return outcomes.at(escalate ? 1 : 0).at(static_cast<std::size_t>(label));
  }
};

/// For messages: `git push --force|-f`.
std::string to_string(const WordPattern& pattern);

/// The same for a rule, which may be on text: `git * main`.
std::string to_string(const CommandRule& rule);

/// Beyond the first of each word.
std::size_t count_alternatives(const WordPattern& pattern);

/// The first alternative of each word.
Words first_member(const WordPattern& pattern);

}  // namespace policylint
