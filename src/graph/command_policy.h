#pragma once

#include <array>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "graph/edge.h"
#include "policylint/request.h"
#include "text/diagnostic.h"

namespace policylint {

using Words = std::vector<std::string>;

/// The commands that start with one of the alternatives for each word.
struct WordPattern {
  std::vector<Words> words;
  bool ignore_case = false;
};

/// Weakest first. A command that no rule matches is `Other` or `Risky`.
enum class CommandLabel { Allow, Other, Risky, Prompt, PromptPerson, Forbid };
inline constexpr std::size_t kCommandLabelCount = 6;

struct CommandRule {
  WordPattern pattern;
  CommandLabel label = CommandLabel::Allow;
  Span span;
  /// Absent when the label is the agent's default for a rule.
  Span label_span;
  std::string justification;
  /// An administrator's rule, which no lower layer is meant to undo.
  bool managed = false;
  /// Shell text that the author says the rule matches, each with its place.
  std::vector<Remark> examples;

  bool is_ban() const { return label >= CommandLabel::Prompt; }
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
};

/// One command as the rules see it.
struct View {
  Words words;
  /// The agent could not split the text, so this is its shell with the text as one word.
  bool unsplit = false;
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
  std::vector<View> (*cut)(std::string_view text) = nullptr;
  bool (*is_risky)(std::span<const std::string> words) = nullptr;
  /// A risky command for each program that can start one.
  std::vector<Words> risky_examples;

  /// By whether the model asks to leave the sandbox, then by label.
  std::array<std::array<Outcome, kCommandLabelCount>, 2> outcomes;
  /// Set when an allow rule cannot take a command out of the sandbox.
  std::optional<Edge> allow_confined;

  const Outcome& outcome(CommandLabel label, bool escalate = false) const {
    return outcomes.at(escalate ? 1 : 0).at(static_cast<std::size_t>(label));
  }
};

/// For messages: `git push --force|-f`.
std::string to_string(const WordPattern& pattern);

/// The first alternative of each word.
Words first_member(const WordPattern& pattern);

}  // namespace policylint
