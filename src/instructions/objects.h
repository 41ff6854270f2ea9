#pragma once

#include <vector>

#include "instructions/directive.h"
#include "instructions/tokens.h"

namespace policylint {

/// The targets of "no network access" and "never write outside this repository".
inline constexpr std::string_view kAnyHost = "*";
inline constexpr std::string_view kWholeProject = "the project";

/// What the words around a target do to its directive.
struct Qualifiers {
  bool conditional = false;
  /// It names a purpose or place, which narrows all but an emphatic order.
  bool purposeful = false;
  /// The user can lift it.
  bool with_consent = false;
  bool hedged = false;
  bool emphatic = false;
  bool by_hand = false;
  bool only = false;
  /// It is about everything outside the target.
  bool outside = false;
  /// It is an order only with "always", "must" or a time for it, like "push" or "we use `make`".
  bool is_mention = false;
  /// Any one of the targets will do: "run one of these".
  bool is_choice = false;
  /// It stands in a section on one part of the project.
  bool in_part = false;
  /// It stands in a section on tests or on the product.
  bool about_code = false;

  Qualifiers& operator|=(const Qualifiers& other);
};

/// Reads the words after a target, or a lead such as "before you finish".
Qualifiers read_qualifiers(Tokens words, Strength strength);

struct Object {
  Target target;
  Qualifiers qualifiers;
  /// "Or" stands before it.
  bool is_choice = false;
};

/// Verbs and their objects: "edit `a` or `b`, or force-push".
struct Predicate {
  std::vector<Object> objects;
  /// The roles of the last verb, if its object is elsewhere: "never edit it", "never run these".
  Roles open_verb = 0;
  /// Of the open verb.
  Qualifiers qualifiers;
  /// The object of the open verb can only come later: "generated files such as".
  bool points_ahead = false;
  /// It ends in an action that may lack its object: "never commit".
  bool wants_content = false;
};

/// `verb` governs objects that come before any verb of `words`.
Predicate read_predicate(Tokens words, Roles verb, Strength strength);

}  // namespace policylint
