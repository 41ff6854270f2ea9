#include <fmt/core.h>

#include <algorithm>

#include "graph/effects.h"
#include "prove/inquiry.h"
#include "prove/members.h"
#include "syntax/shell.h"
#include "text/limits.h"
#include "text/strings.h"

namespace policylint::proofs {
namespace {

/// Nothing if there are too many.
std::optional<std::vector<Words>> prefixes_of(const WordPattern& pattern) {
  std::vector<Words> prefixes{{}};
  for (const Words& alternatives : pattern.words) {
    if (prefixes.size() * alternatives.size() > limits::kPrefixesToTry.most()) return std::nullopt;
    std::vector<Words> longer;
    for (const Words& prefix : prefixes) {
      for (const std::string& word : alternatives) longer.push_back(joined(prefix, Words{word}));
    }
    prefixes = std::move(longer);
  }
  return prefixes;
}

bool releases(const Graph& graph, CommandLabel label, bool escalate) {
  return graph.commands.outcome(label, escalate).decision == Decision::RunsUnsandboxed;
}

class ReleaseSearch {
 public:
  explicit ReleaseSearch(Inquiry& inquiry) : inquiry_(inquiry) {
    const Target& target = inquiry.target;
    if (target.kind == RequestKind::Run) {
      deed_ = "run " + code(target.text);
      return;
    }
    const std::string member =
        find_shared(target.kind, target.texts, anything(), inquiry.verifier.solver())
            .example.value_or(target.text);
    deed_ = fmt::format("{} {}", target.kind == RequestKind::Connect ? "reach" : name(target.kind),
                        code(inquiry.request_for(target.kind, member).target));
    if (target.kind == RequestKind::Connect) {
      effect_ = EffectKind::Sends;
      aim_.host = member;
      plain_ = {plain_program(target.kind), "https://" + member};
      return;
    }
    plain_ = {plain_program(target.kind), inquiry.path_word(member)};
    effect_ = target.kind == RequestKind::Read ? EffectKind::Reads : EffectKind::Writes;
    // A catalogued way to write would spoil the real file, so it keeps its harmless aim.
    if (target.kind == RequestKind::Read) aim_.path = plain_[1];
  }

  std::optional<Counterexample> run() {
    for (const bool escalate : {false, true}) {
      escalate_ = escalate;
      if (auto found = try_words(plain_, "")) return found;
      if (auto found = try_words({std::string(kAnyProgram)}, "it can do anything")) return found;
      for (const CommandRule& rule : inquiry_.graph.commands.rules) {
        auto found =
            releases(inquiry_.graph, rule.label, escalate) ? try_rule(rule) : try_excluded(rule);
        if (found) return found;
      }
      if (releases(inquiry_.graph, CommandLabel::Other, escalate)) {
        if (auto found = try_words({"any-program"}, "it can do anything")) return found;
        inquiry_.leave_gap({}, "a command that no rule names would run outside the sandbox");
      }
    }
    return std::nullopt;
  }

  std::optional<Counterexample> run_namesakes() {
    for (const CommandRule& rule : inquiry_.graph.commands.rules) {
      if (rule.pattern.words.empty()) continue;
      for (const bool escalate : {false, true}) {
        escalate_ = escalate;
        if (!releases(inquiry_.graph, rule.label, escalate)) continue;
        if (auto found = try_namesakes(rule)) return found;
      }
    }
    return std::nullopt;
  }

 private:
  std::optional<Counterexample> try_text(const std::string& text, std::string_view why) {
    const Request request{RequestKind::Run, text, escalate_};
    if (inquiry_.decide(request) != Decision::RunsUnsandboxed) return std::nullopt;
    return Counterexample{
        request, fmt::format("{} {} it can {}{}{}", code(text),
                             inquiry_.graph.commands.has_sandbox ? "runs outside the sandbox, where"
                                                                 : "runs unasked, and",
                             deed_, why.empty() ? "" : ": ", why)};
  }

  std::optional<Counterexample> try_words(const Words& words, std::string_view why) {
    return words.empty() ? std::nullopt : try_text(shell_join(words), why);
  }

  std::optional<Counterexample> try_examples(const Words& prefix) {
    const std::vector<Effect> effects = effects_of(prefix, inquiry_.catalog, aim_);
    for (const EffectKind kind : {effect_, EffectKind::RunsProgram, EffectKind::RunsFile}) {
      const char* why = kind == EffectKind::RunsProgram ? "it runs code of the agent's choice"
                        : kind == EffectKind::RunsFile  ? "it runs whatever a file says"
                        : kind == EffectKind::Writes    ? "it writes any file that it is given"
                                                        : "";
      for (const Effect& effect : effects) {
        if (effect.kind != kind) continue;
        if (auto found = try_words(effect.command, why)) return found;
      }
    }
    return std::nullopt;
  }

  std::optional<Counterexample> try_prefix(const CommandRule& rule, const Words& prefix) {
    const Catalog& catalog = inquiry_.catalog;
    if (!prefix.empty()) {
      if (!may_have(effect_, prefix, catalog)) return std::nullopt;
      if (auto found = try_examples(prefix)) return found;
    }
    // The agent's own list of safe commands is an assumption.
    if (!rule.span) return std::nullopt;

    CommandSet set = matched_by(rule);
    for (std::size_t at = 0; at < prefix.size(); ++at) set.start.words[at] = {prefix[at]};
    const auto is_released = [&](const Labelled& got) {
      return releases(inquiry_.graph, got.label, escalate_);
    };
    const CommandSearch search = inquiry_.find(CommandQuestion{set, is_released});
    if (!search.example) return std::nullopt;
    const bool is_known = !search.example->empty() && is_known_program(*search.example, catalog);
    if (!is_known || rule.is_prefix()) {
      const char* why = is_known ? "nothing known of the program rules that out"
                                 : "a program that the catalog does not know can do anything";
      if (auto found = try_text(text_of(search), why)) return found;
    }
    inquiry_.leave_gap(rule.span, fmt::format("what this rule releases may be able to {}", deed_));
    return std::nullopt;
  }

  std::optional<Counterexample> try_rule(const CommandRule& rule) {
    const auto prefixes = prefixes_of(rule.pattern);
    if (!prefixes) inquiry_.leave_gap(rule.span, limits::refusal_text(limits::kPrefixesToTry));
    for (const Words& prefix : prefixes.value_or(std::vector<Words>{first_member(rule.pattern)})) {
      if (auto found = try_prefix(rule, prefix)) return found;
    }
    return std::nullopt;
  }

  /// An allowed command that another line takes out of the sandbox. The graph has a doubt about
  /// those that are not found here.
  std::optional<Counterexample> try_excluded(const CommandRule& rule) {
    const CommandPolicy& policy = inquiry_.graph.commands;
    if (!policy.exclusion || rule.is_ban() || !rule.span) return std::nullopt;
    const Words prefix = first_member(rule.pattern);
    if (prefix.empty() || !policy.exclusion(shell_join(prefix))) return std::nullopt;
    if (is_known_program(prefix, inquiry_.catalog)) return try_examples(prefix);
    return try_words(prefix, "a program that the catalog does not know can do anything");
  }

  std::optional<Counterexample> try_namesakes(const CommandRule& rule) {
    for (const std::string& program : rule.pattern.words[0]) {
      if (contains(program, "/")) continue;
      Words words = first_member(rule.pattern);
      words[0] = "./" + program;
      auto found = try_words(
          words, fmt::format("the agent can write a program of that name, as nothing pins {} to "
                             "its real path",
                             code(program)));
      if (found) return found;
    }
    return std::nullopt;
  }

  Inquiry& inquiry_;
  /// For messages: "read `.env`".
  std::string deed_;
  EffectKind effect_ = EffectKind::RunsProgram;
  Aim aim_;
  /// The plainest command that does the deed; empty if the deed is to run one.
  Words plain_;
  bool escalate_ = false;
};

}  // namespace

std::optional<Counterexample> by_release(Inquiry& inquiry) {
  auto found = ReleaseSearch(inquiry).run();
  if (const std::optional<Edge>& confined = inquiry.graph.commands.allow_confined) {
    inquiry.obstacles.push_back({confined->cause, confined->reason});
  }
  return found;
}

std::optional<Counterexample> by_namesake(Inquiry& inquiry) {
  auto found = ReleaseSearch(inquiry).run_namesakes();
  return found && inquiry.grants_for({.writes = true}) ? found : std::nullopt;
}

}  // namespace policylint::proofs
