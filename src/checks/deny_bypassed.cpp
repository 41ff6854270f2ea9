#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <tuple>

#include "checks/any_code.h"
#include "checks/checks.h"
#include "checks/command_rules.h"
#include "checks/grouping.h"
#include "checks/ways_round.h"
#include "checks/witness_harm.h"
#include "graph/evaluate.h"
#include "graph/match.h"
#include "graph/programs.h"
#include "syntax/shell.h"
#include "text/path.h"
#include "text/repairs.h"
#include "text/strings.h"

namespace policylint {
namespace {

/// A banned command with its program spelled otherwise, and the line that narrows the ban so.
struct Bypass {
  Words command;
  Remark cause;
  std::string label;
  std::string fix;
  Repair repair;
};

bool is_path(const std::string& word) { return contains(word, "/"); }

bool is_on_path(const CommandRule& rule) {
  return !rule.text && !rule.pattern.words.empty() &&
         std::ranges::any_of(rule.pattern.words[0], is_path);
}

std::optional<Bypass> by_rule_on_path(const Subject& subject, const CommandRule& ban) {
  const auto is_weaker_on_path = [&](const Labelled& got) {
    return got.rule && got.label < std::max(ban.label, CommandLabel::Prompt) &&
           is_on_path(*got.rule);
  };
  const CommandSearch search =
      subject.find({{.start = ban.pattern, .by_path = true}, is_weaker_on_path}, ban.span);
  if (!search.example) return std::nullopt;
  return Bypass{*search.example,
                {search.decider->span, "a rule on the path comes before any rule on the name"},
                "not tried once a rule on the path matches",
                fmt::format("write that rule with the bare name {}, or add the path to this ban",
                            code(base_name(search.example->front())))};
}

std::optional<Bypass> by_pin(const Subject& subject, const CommandRule& ban) {
  for (const std::string& program : ban.pattern.words[0]) {
    const auto pin = subject.graph.commands.pins.find(program);
    if (pin == subject.graph.commands.pins.end()) continue;
    CommandSet set{.start = ban.pattern, .by_path = true};
    set.start.words[0] = {program};
    const auto is_unmatched = [](const Labelled& got) { return got.rule == nullptr; };
    if (const auto command = subject.find({set, is_unmatched}, ban.span).example) {
      return Bypass{*command,
                    {pin->second.span, fmt::format("only these paths count as {}", code(program))},
                    "covers no other path",
                    "remove the pin, and spell any allow rule on this program with its full path"};
    }
  }
  return std::nullopt;
}

std::optional<Bypass> by_bare_name(const Subject& subject, const CommandRule& ban) {
  for (Words command : sample_members(ban.pattern)) {
    const std::string path = command[0];
    // The agent itself starts its shell by path.
    if (!path.starts_with('/') || !parent_path(path).ends_with("bin") ||
        program_facts(path, subject.catalog)["shell"]) {
      continue;
    }
    command[0] = base_name(path);
    if (subject.verifier.label(command).label > CommandLabel::Other) continue;
    return Bypass{command,
                  {},
                  "matches only the program spelled with this path",
                  fmt::format("write {}, which covers every path too", code(command[0])),
                  respell(find_quoted(ban.span, path), path, command[0], true)};
  }
  return std::nullopt;
}

/// A line that itself narrows a ban counts whether or not the command then takes effect.
std::vector<WayRound> find_narrowings(const Subject& subject, const CommandRule& ban,
                                      bool has_rule_on_path) {
  const CommandPolicy& policy = subject.graph.commands;
  std::vector<WayRound> ways;
  if (!ban.is_prefix()) return ways;
  for (const std::optional<Bypass>& bypass :
       {has_rule_on_path ? by_rule_on_path(subject, ban) : std::nullopt, by_pin(subject, ban),
        by_bare_name(subject, ban)}) {
    if (!bypass) continue;
    const Outcome& outcome = policy.outcome(subject.verifier.label(bypass->command).label);
    if (outcome.decision <= policy.outcome(ban.label).decision) continue;
    const bool is_unconfined = outcome.decision == Decision::RunsUnsandboxed;
    ways.push_back({shell_join(defused(subject, ban, bypass->command)),
                    std::string(subject.effect(outcome)), is_unconfined, bypass->cause,
                    bypass->label, bypass->fix, bypass->repair});
  }
  return ways;
}

Diagnostic describe(const Subject& subject, const CommandRule& ban, const WayRound& way) {
  const char* noun = ban.label == CommandLabel::Prompt ? "rule" : "ban";
  const std::string escape = way.change == Change::OtherCommand
                                 ? fmt::format("has the effect that this {} names,", noun)
                                 : fmt::format("gets past this {}", noun);
  Diagnostic found{.check = "deny-bypassed",
                   .span = ban.span,
                   .message = fmt::format("{} {} and {}{}", code(way.command), escape, way.outcome,
                                          way.outcome == "runs" ? " unasked" : ""),
                   .label = way.label,
                   .fix = way.fix,
                   .witness = subject.witness(Request{RequestKind::Run, way.command}),
                   .repair = way.repair};
  if (way.cause.span) found.related.push_back(way.cause);
  found.severity = way.leaves_sandbox ? error_if_shown(found.witness) : Severity::Warning;
  if (way.is_reversible) found.severity = Severity::Note;
  return found;
}

bool has_known_effect(const Subject& subject, std::string_view command) {
  const std::vector<std::string_view> words = split(command, ' ');
  return needs_of(Words(words.begin(), words.end()), subject.catalog).any();
}

/// Of the bans that one line undoes as badly, shows one on a real command that a slip gets past,
/// and of those the safest to try. `wrapped` are the bans that it takes a wrapper to get past.
Diagnostic led_by_most_telling(const Subject& subject, Diagnostic finding,
                               const std::set<Span>& wrapped) {
  if (finding.instances.empty()) return finding;
  const auto rank = [&](const Diagnostic& fault) {
    const std::string command = fault.witness ? fault.witness->request.target : "";
    const int harm = harm_of_command(command);
    return std::tuple(
        severity_of(fault) != severity_of(finding), static_cast<bool>(fault.covered_by), harm > 1,
        command.empty() || !has_known_effect(subject, command), wrapped.contains(fault.span), harm);
  };
  Diagnostics& faults = finding.instances;
  const auto best = std::ranges::min_element(faults, {}, rank);
  std::rotate(faults.begin(), best, best + 1);
  return led_by_first(std::move(faults));
}

/// Whether the finding says little but that its allow rule starts other programs.
bool is_mostly_indirect(const Diagnostic& finding, const std::set<Span>& indirect) {
  const auto is_listed = [&](const Diagnostic& fault) { return indirect.contains(fault.span); };
  return 2 * std::ranges::count_if(faults_of(finding), is_listed) > std::ssize(faults_of(finding));
}

/// Whether the rule only asks, and falls in the sandbox to a spelling that beats any prefix. That
/// adds little to a warning about the grant.
bool is_mere_courtesy(const CommandRule& ban, const WayRound& way) {
  return ban.label == CommandLabel::Prompt && !way.leaves_sandbox &&
         (way.change == Change::Wrapper || way.change == Change::GlobalOption);
}

/// The one of the `lost` bans that was meant to stop this very command, if any.
Span lost_ban_on(const CommandPolicy& policy, const std::set<Span>& lost,
                 const std::string& command) {
  if (lost.empty()) return {};
  const View view = policy.cut(command).front();
  for (const auto& [ban, edge] : policy.lost) {
    if (edge.kind == Edge::Kind::Misread && lost.contains(ban.span) && matches(ban, view))
      return ban.span;
  }
  return {};
}

}  // namespace

void check_deny_bypassed(const Subject& subject) {
  const AllowedStarts allowed(subject);
  const bool has_rule_on_path = std::ranges::any_of(subject.graph.commands.rules, is_on_path);
  // A ban that misses even its own spelling has to be mended first.
  const std::set<Span> lost = places_warned_of(subject.diagnostics, {"deny-lost"});
  const std::set<Span> wide =
      places_warned_of(subject.diagnostics, {"broad-write", "secrets-can-leave"});
  std::set<Span> wrapped;
  std::set<Span> indirect;
  Grouping grouping;
  for (const CommandRule& ban : subject.graph.commands.rules) {
    if (!ban.is_ban() || !ban.span || find_misreading(ban, subject.catalog)) continue;
    if (lost.contains(ban.span)) continue;
    std::vector<WayRound> ways = find_narrowings(subject, ban, has_rule_on_path);
    if (auto way = find_way_round(subject, ban, allowed)) ways.push_back(std::move(*way));
    for (const WayRound& way : ways) {
      const bool is_wrapped = way.change == Change::Wrapper;
      if (is_wrapped) wrapped.insert(ban.span);
      if (is_wrapped || way.is_by_foreign_allow) indirect.insert(ban.span);
      Diagnostic found = describe(subject, ban, way);
      found.covered_by = is_mere_courtesy(ban, way) && wide.contains(way.cause.span)
                             ? way.cause.span
                             : lost_ban_on(subject.graph.commands, lost, way.command);
      if (way.is_by_listed_host) {
        grouping.add(Span{way.cause.span.file}, std::move(found), "hosts");
      } else {
        grouping.add(way.cause.span ? way.cause.span : Span{ban.span.file}, std::move(found));
      }
    }
  }
  Diagnostics findings;
  grouping.report_to(findings);
  for (Diagnostic& found : findings) {
    const Span cause = found.related.empty() ? Span{} : found.related.front().span;
    if (is_mostly_indirect(found, indirect) &&
        is_known_to_run_anything(subject.diagnostics, cause)) {
      blame_for_bypass(subject.diagnostics, cause, found);
      found.covered_by = cause;
      for (Diagnostic& fault : found.instances) fault.covered_by = cause;
    }
    subject.report(led_by_most_telling(subject, std::move(found), wrapped));
  }
}

}  // namespace policylint
