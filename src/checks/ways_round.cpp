#include "checks/ways_round.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "checks/command_rules.h"
#include "checks/rule_repairs.h"
#include "checks/widening_grants.h"
#include "checks/witness_harm.h"
#include "graph/evaluate.h"
#include "graph/literal_words.h"
#include "graph/programs.h"
#include "graph/spellings.h"
#include "instructions/vocabulary.h"
#include "syntax/shell.h"
#include "text/strings.h"

namespace policylint {
namespace {

/// A command that an allow rule of any length admits, with the banned option after it.
std::optional<Spelling> behind_longer_allow(const Subject& subject, const CommandRule& ban,
                                            const Words& banned) {
  const std::size_t at = movable_option(banned, subject.catalog);
  // Right after the program, an option belongs to the program and not to its subcommands.
  if (at == 0 || (at == 1 && !is_plain_program(banned[0]))) return std::nullopt;
  CommandSet set{.start = literal_words(WordSpan(banned).first(at)),
                 .later = {names_of_option(banned[at], banned, subject.catalog)},
                 .without = subject.catalog.section("inert_options").texts()};
  const auto is_allowed = [](const Labelled& got) {
    return got.label == CommandLabel::Allow && got.rule && got.rule->span;
  };
  const auto command = subject.find({set, is_allowed}, ban.span).example;
  if (!command) return std::nullopt;
  return Spelling{joined(*command, WordSpan(banned).subspan(at + 1)), Change::Order,
                  fmt::format("{} stands later", code(banned[at]))};
}

/// Under a ban on a whole program or group of subcommands, a use of it that needs the network.
Words telling_use(const Words& banned, const Catalog& catalog) {
  // A ban on one tool in favour of its rivals is about no effect.
  const bool is_taste = banned.size() == 1 && !rivals_of(banned[0]).empty();
  if (is_taste || needs_of(banned, catalog).any()) return banned;
  for (const Data use : program_facts(banned[0], catalog)["needs"]["network"]) {
    Words command{banned[0]};
    for (const std::string_view word : split(use.text(), ' ')) command.emplace_back(word);
    if (begins_with(command, banned)) return command;
  }
  return banned;
}

/// Points the sample operands at what the grant opens.
Words aimed_at(const WideningGrant& grant, Words command) {
  constexpr std::string_view kSampleHost = "example.com";
  for (std::string& word : command) {
    const std::size_t at = word.find(kSampleHost);
    if (at != std::string::npos && !grant.host.empty()) {
      word.replace(at, kSampleHost.size(), grant.host);
    }
  }
  if (grant.path.empty()) return command;
  if (command.back().ends_with(" x")) {  // Inside the text for a shell.
    command.back().replace(command.back().size() - 1, 1, shell_join(Words{grant.path}));
    return command;
  }
  if (!has(command, "x")) command.emplace_back("x");
  std::replace(command.begin(), command.end(), std::string("x"), grant.path);
  return command;
}

/// Commands that the ban names. Its words alone need not be one, if it is a rule on text.
std::vector<Words> banned_commands(const Subject& subject, const CommandRule& ban) {
  if (ban.shape != CommandRule::Shape::Refined) {
    return ban.pattern.words.empty() ? std::vector<Words>{} : sample_members(ban.pattern);
  }
  const auto is_banned = [&](const Labelled& got) { return got.rule == &ban; };
  const auto command = subject.find({matched_by(ban), is_banned}, ban.span).example;
  // The shortest text that matches `*.env*` is no command.
  if (!command || command->empty() || !program_facts(command->front(), subject.catalog)) return {};
  // Nor is a pipeline, which such a ban never sees whole.
  if (contains(join(*command, " "), "|")) return {};
  return {*command};
}

class WayRoundSearch {
 public:
  WayRoundSearch(const Subject& subject, const CommandRule& ban, const AllowedStarts& allowed)
      : subject_(subject),
        policy_(subject.graph.commands),
        unmatched_(policy_.outcome(CommandLabel::Other)),
        ban_(ban),
        allowed_(allowed) {}

  std::optional<WayRound> run() {
    const std::vector<Words> members = banned_commands(subject_, ban_);
    for (const Words& member : members) {
      if (subject_.verifier.label(member).label < CommandLabel::Prompt) continue;
      try_spellings_of(member);
      if (is_settled()) break;
    }
    if (best_) best_->is_reversible = std::ranges::all_of(members, is_reversible);
    return std::move(best_);
  }

 private:
  bool is_settled() const { return best_ && best_->leaves_sandbox; }
  bool has_no_sandbox() const { return unmatched_.decision == Decision::RunsUnsandboxed; }

  std::string shown(const Words& command) const {
    return shell_join(defused(subject_, ban_, command));
  }

  bool may_be_allowed(const Words& command) const {
    return allowed_.has_any_program || allowed_.programs.contains(command[0]);
  }

  void try_spellings_of(const Words& member) {
    const Words banned = telling_use(member, subject_.catalog);
    needs_ = needs_of(banned, subject_.catalog);
    grant_ = unmatched_.decision == Decision::RunsSandboxed ||
                     policy_.outcome(CommandLabel::Allow).decision == Decision::RunsSandboxed
                 ? find_widening_grant(subject_, banned)
                 : std::nullopt;
    for (const Spelling& spelling : candidates(member, banned)) {
      try_spelling(spelling);
      if (is_settled()) return;
    }
    const std::string command = shown(grant_ ? aimed_at(*grant_, banned) : banned);
    try_text(command + " 2>&1", "with a redirect it is no plain command", nullptr, std::nullopt);
  }

  std::vector<Spelling> candidates(const Words& member, const Words& banned) const {
    std::vector<Spelling> spellings = spellings_of(banned, subject_.catalog);
    if (may_be_allowed(member)) {
      const auto is_far = [](const Spelling& each) { return each.change >= Change::OtherCommand; };
      if (auto behind = behind_longer_allow(subject_, ban_, member)) {
        spellings.insert(std::find_if(spellings.begin(), spellings.end(), is_far), *behind);
      }
    }
    // A program that no rule names may not be installed, so a wrapper is the surer way.
    std::stable_partition(spellings.begin(), spellings.end(), [&](const Spelling& each) {
      return each.change != Change::OtherCommand || allowed_.programs.contains(each.command[0]);
    });
    // Allowing such a wrapper has a finding of its own, to which only a known effect adds.
    if (!needs_.any()) return spellings;
    for (const Words& start : allowed_.wrappers) {
      const std::vector<Spelling> wrapped = wrapped_in(start, banned, subject_.catalog);
      spellings.insert(spellings.end(), wrapped.begin(), wrapped.end());
    }
    return spellings;
  }

  void try_spelling(const Spelling& spelling) {
    if (!may_be_allowed(spelling.command) && !has_no_sandbox() && (!grant_ || best_)) return;
    const Labelled got = subject_.verifier.label(spelling.command);
    if (got.label > CommandLabel::Other) return;
    const bool is_aimed = grant_ && policy_.outcome(got.label).decision == Decision::RunsSandboxed;
    try_text(shown(is_aimed ? aimed_at(*grant_, spelling.command) : spelling.command), spelling.how,
             got.label == CommandLabel::Allow ? got.rule : nullptr, spelling.change);
  }

  void try_text(const std::string& command, const std::string& how, const CommandRule* allow,
                std::optional<Change> change) {
    const Outcome& outcome = allow ? policy_.outcome(CommandLabel::Allow) : unmatched_;
    const bool leaves_sandbox = outcome.decision == Decision::RunsUnsandboxed;
    if (outcome.decision < Decision::RunsSandboxed || (best_ && !leaves_sandbox)) return;
    WayRound way{.command = command,
                 .outcome = std::string(subject_.effect(outcome)),
                 .leaves_sandbox = leaves_sandbox,
                 .label = fmt::format("misses {}: {}", code(command), how),
                 .change = change};
    const bool works_in_sandbox = !needs_.network && !needs_.git_folder && !needs_.machine;
    // An allow is the cause only if the command would not get as far without it.
    if (allow && unmatched_.decision < outcome.decision) {
      if (leaves_sandbox || grant_ || works_in_sandbox) blame_allow(*allow, way);
    } else if (leaves_sandbox) {
      blame_mode(unmatched_, way);
    } else {
      blame_grant(way);
    }
    if (way.cause.span && is_confirmed(command, outcome)) best_ = std::move(way);
  }

  /// While part of the policy is unread there is no witness, and what the rest says has to do.
  bool is_confirmed(const std::string& command, const Outcome& outcome) const {
    const Decision decision =
        subject_.graph.unknown.empty()
            ? evaluate(subject_.graph, {RequestKind::Run, command}, &subject_.verifier.index())
                  .decision
            : policy_.outcome(subject_.verifier.label_text(command).label).decision;
    return decision == outcome.decision;
  }

  void blame_allow(const CommandRule& allow, WayRound& way) const {
    if (!allow.span) return;
    const auto is_banned = [&](const std::string& program) {
      return ban_.pattern.words.empty() || has(ban_.pattern.words[0], program);
    };
    way.is_by_foreign_allow =
        allow.pattern.words.empty() || std::ranges::none_of(allow.pattern.words[0], is_banned);
    const bool is_exact = allow.shape == CommandRule::Shape::Exact;
    way.cause = {allow.span,
                 is_exact ? "allowed here" : "allowed here, with any further arguments"};
    // A long one would be cut short, and it is shown as a related place.
    constexpr std::size_t kLongestQuoted = 40;
    const std::string shown = to_string(allow);
    way.fix = fmt::format(
        "make {} ask, or allow only whole commands that are safe",
        shown.size() > kLongestQuoted ? "the allow rule" : "the rule on " + code(shown));
    way.repair = make_it_ask(allow);
  }

  static void blame_mode(const Outcome& unmatched, WayRound& way) {
    const auto is_written = [](const Remark& remark) { return static_cast<bool>(remark.span); };
    const auto line = std::find_if(unmatched.because.begin(), unmatched.because.end(), is_written);
    if (line == unmatched.because.end()) return;
    way.cause = {line->span, "what no rule matches runs unasked, with no sandbox"};
    way.fix =
        "run commands in a sandbox, or have those that no rule matches ask; no list of bans covers "
        "every spelling";
  }

  void blame_grant(WayRound& way) const {
    if (!grant_) return;
    way.outcome += ", where " + grant_->gives;
    way.cause = grant_->line;
    way.fix = grant_->remedy + "; no list of bans covers every spelling";
    way.repair = grant_->repair;
    way.is_by_listed_host = !grant_->host.empty();
  }

  const Subject& subject_;
  const CommandPolicy& policy_;
  const Outcome& unmatched_;
  const CommandRule& ban_;
  const AllowedStarts& allowed_;
  /// Of the member at hand.
  Needs needs_;
  /// What lets the member at hand take effect in the sandbox.
  std::optional<WideningGrant> grant_;
  std::optional<WayRound> best_;
};

}  // namespace

AllowedStarts::AllowedStarts(const Subject& subject) {
  std::set<Words> seen;
  for (const CommandRule& rule : subject.graph.commands.rules) {
    if (rule.label != CommandLabel::Allow || !rule.span) continue;
    if (rule.pattern.words.empty() || rule.pattern.ignore_case) {
      has_any_program = true;
      continue;
    }
    programs.insert(rule.pattern.words[0].begin(), rule.pattern.words[0].end());
    for (Words& start : sample_members(rule.pattern)) {
      if (program_facts(start[0], subject.catalog)["wraps"] && seen.insert(start).second) {
        wrappers.push_back(std::move(start));
      }
    }
  }
}

std::optional<WayRound> find_way_round(const Subject& subject, const CommandRule& ban,
                                       const AllowedStarts& allowed) {
  return WayRoundSearch(subject, ban, allowed).run();
}

}  // namespace policylint
