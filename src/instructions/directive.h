#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "policylint/request.h"
#include "syntax/markdown.h"

namespace policylint {

enum class Strength { Forbid, Ask, Require, Permit };

std::string_view name(Strength strength);

/// How firmly a directive is worded.
enum class Force {
  /// Advice ("avoid", "if possible"), or about less than all of the target ("never delete").
  Hedged,
  Plain,
  /// An order that is tied to the work: "always", "must", "before you finish".
  Emphatic,
};

/// A command, path or host that prose names.
struct Target {
  RequestKind kind = RequestKind::Run;
  /// A path or host as written; for an action such as "force-push", its command.
  std::string text;
  /// Of a command, its leading words.
  std::vector<std::string> words;
  /// False if the text says more than `words`: it has a placeholder, or several commands.
  bool exact = true;
  Span span;
};

/// One thing that an instruction file tells the agent. It states intent and decides nothing.
struct Directive {
  Strength strength = Strength::Forbid;
  Target target;
  /// Other targets that would do as well: "run A or B", "only edit A and B".
  std::vector<Target> alternatives;
  /// What a ban leaves out: "except `docker compose config`".
  std::vector<Target> exceptions;
  Span sentence;
  Force force = Force::Plain;
  /// It holds only in some situation that no request shows: "never push to main".
  bool conditional = false;
  /// A permission that rules out the rest: for a program its rivals ("only `pnpm`"), for a path all
  /// other paths ("only edit `src/`").
  bool exclusive = false;
  /// It is about editing, and leaves tools free to write the file.
  bool by_hand = false;
  /// Its paragraph calls itself an exception or override.
  bool overrides = false;
  /// The user can widen this scope: "not outside `src/` unless asked".
  bool waivable = false;

  /// The target, then its alternatives.
  std::vector<const Target*> targets() const;
  bool is_ban() const { return strength == Strength::Forbid || strength == Strength::Ask; }
  bool is_scope() const { return exclusive && target.kind == RequestKind::Write; }
  /// Whether it holds always and for all of its target, so that a finding may rest on it.
  bool is_firm() const { return !conditional && force != Force::Hedged; }
  /// Whether it is an order that the agent will come to: "always, when you change code" counts.
  bool is_owed() const {
    return strength == Strength::Require && (is_firm() || force == Force::Emphatic);
  }
};

/// What one instruction file says.
struct Directives {
  /// If not, there are no items.
  bool language_known = true;
  /// It says which file wins where files disagree.
  bool ranks_files = false;
  /// In the order written.
  std::vector<Directive> items;
};

Directives read_directives(const Block& document);

}  // namespace policylint
