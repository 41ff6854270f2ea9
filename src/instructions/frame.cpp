#include "instructions/frame.h"

namespace policylint {
namespace {

using namespace role;

Strength strength_of(const Token& cue) {
  if (cue.is(kBan | kNegation | kForbidden)) return Strength::Forbid;
  if (cue.is(kGuarded)) return Strength::Ask;
  return cue.is(kOrder | kRequired) ? Strength::Require : Strength::Permit;
}

}  // namespace

Frame open_frame(const Token& cue, const Frame& outer) {
  Frame frame = outer.scene_only();
  frame.strength = strength_of(cue);
  frame.verb = cue.roles & kRequestVerb;
  frame.qualifiers.hedged = cue.is(kHedge);
  frame.qualifiers.emphatic = frame.strength == Strength::Require;
  return frame;
}

std::size_t find_proviso(Tokens words) {
  for (std::size_t at = 0; at < words.size(); ++at) {
    const Tokens next = words.subspan(at + 1);
    if (words[at].is(kUnless | kExcept | kCondition)) return at;
    // "Only run it after the user agrees".
    if (words[at].text == "after" && starts_with(words, kOnly) && has_role(next, kConsent))
      return at;
    // "Only with `uv`" chooses a tool.
    if (starts_with(next, kOrigin) && next.size() > 1 && !rivals_of(next[1].text).empty()) continue;
    if (words[at].is(kOnly) && starts_with(next, kCondition | kTiming | kPreposition) &&
        !starts_with(next, kPlace))
      return at;
  }
  return words.size();
}

bool is_passive(Tokens words) {
  return starts_with(words, kCue) && starts_with(words.subspan(1), kCopula) &&
         has_role(words, kParticiple | kRun | kEdit);
}

Frame verdict_frame(Tokens words, const Frame& outer) {
  Frame frame = open_frame(words.front(), outer);
  Tokens rest = words.subspan(1);
  if (is_passive(words)) {
    frame.verb = kOtherVerb;
    for (rest = rest.subspan(1); starts_with(rest, kAdverb | kVerb | kJoiner);
         rest = rest.subspan(1)) {
      frame.verb |= rest.front().roles & kRequestVerb;
      frame.qualifiers.by_hand |= rest.front().is(kByHand);
    }
  } else if (words.front().is(kGuarded | kOnly)) {
    frame.qualifiers.only = words.front().is(kOnly);
    rest = rest.subspan(find_proviso(rest));
  } else {
    const Tokens noun =
        rest.first(find_role(rest, kCondition | kUnless | kExcept | kTiming | kPreposition));
    if (has_role(noun, kFileNoun) && frame.strength == Strength::Forbid) frame.verb = kEdit;
    if (!noun.empty() && noun.back().is(kNoun)) rest = rest.subspan(noun.size());
  }
  frame.qualifiers |= read_qualifiers(rest, frame.strength.value_or(Strength::Forbid));
  return frame;
}

Frame label_frame(Tokens label, const Frame& outer) {
  Frame frame = outer.scene_only();
  frame.is_menu = true;
  frame.scene.conditional |= has_role(label, kCondition);
  return frame;
}

Directive make_directive(Target target, Strength strength, const Qualifiers& said,
                         const Frame& frame) {
  Directive directive{.strength = strength,
                      .target = std::move(target),
                      .conditional = said.conditional,
                      .by_hand = said.by_hand};
  const bool is_order = strength == Strength::Require;
  if (said.outside || (said.only && !said.with_consent && !directive.is_ban())) {
    directive.strength = Strength::Permit;
    directive.exclusive = said.outside ? strength != Strength::Require : true;
    directive.conditional |= said.purposeful;
    directive.waivable = said.with_consent;
    directive.by_hand = false;
  } else if (said.with_consent && (said.only || strength == Strength::Forbid)) {
    directive.strength = Strength::Ask;
  } else if (is_order) {
    // Where things go is mostly told as part of a recipe.
    const bool on_offer = frame.is_menu || directive.target.kind == RequestKind::Write ||
                          (said.purposeful && !frame.is_step);
    directive.conditional |= said.with_consent || (on_offer && !said.emphatic);
    if (said.emphatic) directive.force = Force::Emphatic;
    if (said.with_consent || (said.is_mention && !said.emphatic)) directive.force = Force::Hedged;
  }
  // "Do not edit only `a`" asks for more edits.
  directive.conditional |= said.only && directive.strength == Strength::Forbid;
  directive.conditional |= said.in_part && directive.strength != Strength::Require &&
                           !rivals_of(directive.target.text).empty();
  directive.conditional |= said.about_code && directive.target.text == kAnyHost;
  if (said.hedged) directive.force = Force::Hedged;
  return directive;
}

}  // namespace policylint
