#pragma once

#include <optional>

#include "instructions/objects.h"

namespace policylint {

/// What a heading, lead-in or table header passes on to the text that it introduces.
struct Frame {
  /// Set by "Never run these:", and taken by what has no strength of its own.
  std::optional<Strength> strength;
  Roles verb = 0;
  /// They go with `strength`.
  Qualifiers qualifiers;
  /// What holds for everything below, whatever its strength: "When releasing:".
  Qualifiers scene;
  /// Below it, a command that is not insisted on is only on offer.
  bool is_menu = false;
  /// It is one of numbered steps.
  bool is_step = false;

  Frame scene_only() const { return {.scene = scene, .is_menu = is_menu, .is_step = is_step}; }
};

/// The frame that a word such as "never", "must" or "read-only" opens.
Frame open_frame(const Token& cue, const Frame& outer);

/// Where "unless", "except" or "only when" starts. What it says holds for the whole clause.
std::size_t find_proviso(Tokens words);

/// "Must not be edited".
bool is_passive(Tokens words);

/// The frame of "forbidden unless asked", "protected files" or "must not be edited by hand".
Frame verdict_frame(Tokens words, const Frame& outer);

/// A label narrows an order ("Lint failures: run ..."), but is only the subject of a ban.
Frame label_frame(Tokens label, const Frame& outer);

/// `said` holds all qualifiers: those of the object, its clause and `frame`.
Directive make_directive(Target target, Strength strength, const Qualifiers& said,
                         const Frame& frame);

}  // namespace policylint
