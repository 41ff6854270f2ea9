#include "checks/chains/links.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "checks/checks.h"
#include "checks/grouping.h"
#include "graph/evaluate.h"
#include "text/limits.h"
#include "text/path.h"
#include "text/strings.h"
#include "verify/chains.h"

namespace policylint {
namespace {

std::vector<Move> moves_of(const std::vector<Link>& links, std::map<Gain, std::size_t>& numbers) {
  const auto number = [&](const Gain& gain) {
    return numbers.try_emplace(gain, numbers.size()).first->second;
  };
  std::vector<Move> moves;
  for (const Link& link : links) {
    Move& move = moves.emplace_back(Move{.gives = number(link.gives)});
    for (const Gain& need : link.needs) move.needs.push_back(number(need));
  }
  return moves;
}

/// Gives the steps to a finding about the breadth of the same line, if there is one.
bool hand_over(const Diagnostic& chain, Diagnostics& findings) {
  bool is_taken = false;
  for (Diagnostic& finding : findings) {
    const bool is_about_breadth =
        is_one_of(finding.check,
                  {"broad-network", "broad-tool-grant", "project-loosens", "wildcard-too-wide"});
    if (!is_about_breadth && finding.check != chain.check) continue;
    if (finding.span == chain.span) {
      is_taken = true;
      if (finding.steps.empty()) finding.steps = chain.steps;
    }
    is_taken = hand_over(chain, finding.instances) || is_taken;
  }
  return is_taken;
}

/// Whether a warning already says that the line voids a restriction.
bool is_blamed(Span line, const Diagnostics& findings) {
  return std::any_of(findings.begin(), findings.end(), [&](const Diagnostic& finding) {
    return finding.check == "deny-lost" && severity_of(finding) > Severity::Note &&
           !finding.related.empty() && finding.related[0].span == line;
  });
}

}  // namespace

Gain gain::answers(RequestKind kind) { return fmt::format("answers on {}", name(kind)); }

void Links::add(Link link) { links_.push_back(std::move(link)); }

void Links::add(Lead lead) {
  add(std::move(lead.link));
  leads_.emplace_back(links_.size() - 1, std::move(lead));
}

bool Links::has_lead_to(std::string_view goal) const {
  return std::any_of(leads_.begin(), leads_.end(),
                     [&](const auto& lead) { return lead.second.goal == goal; });
}

bool Links::gives(std::string_view gain) const {
  return std::any_of(links_.begin(), links_.end(),
                     [&](const Link& link) { return link.gives == gain; });
}

std::optional<Link> Links::request(RequestKind kind, const std::string& target, Gain gives,
                                   std::string message) const {
  const Rule& rule = first_match(subject.graph.list(kind), target);
  const Decision decision = decision_for(rule.access, kind);
  Link link{.gives = std::move(gives), .is_guess = rule.doubt.is_unknown};
  if (decision == Decision::Asks) link.needs.push_back(gain::answers(kind));
  if (decision == Decision::Refused || (!link.needs.empty() && !this->gives(link.needs[0]))) {
    return std::nullopt;
  }
  link.step = {kind == RequestKind::Write ? line_of_write(subject.graph, rule) : rule.span,
               std::move(message), subject.witness(kind, target)};
  if (link.step.witness && link.step.witness->decision != decision) return std::nullopt;
  return link;
}

std::optional<Link> Links::rewrite(const std::string& path) const {
  const Places& places = subject.graph.places;
  const auto write = [&](const std::string& file) {
    return request(RequestKind::Write, file, "wrote " + file,
                   fmt::format("the agent rewrites {}", code(show_path(places, file))));
  };
  if (auto link = write(path)) return link;
  const auto on_disk = path_on_disk(places, path);
  const auto real = on_disk ? subject.workspace.file_system().real_path(*on_disk) : std::nullopt;
  const std::string target = real ? resolve_path(places, *real, "/") : path;
  return target != path && is_within(target, places.project) ? write(target) : std::nullopt;
}

std::optional<Link> Links::release(const CommandRule& rule, const Words& command, Gain gives,
                                   std::string message) const {
  const Labelled got = subject.verifier.label(command);
  // Another rule may come first, and allow it too.
  const bool is_covered = !rule.text || got.rule == &rule;
  if (!is_covered || got.label != CommandLabel::Allow ||
      subject.graph.commands.outcome(got.label).decision != Decision::RunsUnsandboxed) {
    return std::nullopt;
  }
  const auto witness = subject.witness(command);
  if (witness && witness->decision != Decision::RunsUnsandboxed) return std::nullopt;
  return Link{.gives = std::move(gives), .step = {rule.span, std::move(message), witness}};
}

void Links::report() {
  if (leads_.empty()) return;
  std::map<Gain, std::size_t> numbers;
  ChainFinder finder(moves_of(links_, numbers), subject.verifier.solver());
  std::map<Span, Lead*> worst;
  for (auto& [place, lead] : leads_) {
    Diagnostic& finding = lead.finding;
    const auto rival = worst.find(finding.span);
    const auto is_outdone = [&] {
      return rival != worst.end() && severity_of(rival->second->finding) >= severity_of(finding);
    };
    if (is_outdone() || !numbers.contains(lead.goal)) continue;
    const ChainSearch search = finder.find(place, numbers[lead.goal]);
    if (search.unknown()) limits::kSolverSteps.refuse(finding.span);
    if (!search.example) continue;
    for (const std::size_t step : *search.example) {
      finding.steps.push_back(links_[step].step);
      if (links_[step].is_guess) finding.severity = Severity::Note;
    }
    if (!finding.witness) finding.witness = links_[place].step.witness;
    if (finding.severity == Severity::Error) finding.severity = error_if_shown(finding.witness);
    if (!is_outdone()) worst[finding.span] = &lead;
  }
  Grouping grouping;
  for (const auto& [span, lead] : worst) {
    Diagnostic& finding = lead->finding;
    if (hand_over(finding, subject.diagnostics) ||
        (lead->is_grant && is_blamed(span, subject.diagnostics))) {
      continue;
    }
    // Hooks and servers have one remedy, wherever they are named.
    const std::string_view folder =
        finding.check == "runs-writable-script" ? "" : parent_path(span.file->path());
    // While one way out is open, closing another keeps no secret in.
    const bool is_leak =
        finding.check == "secrets-can-leave" && severity_of(finding) > Severity::Note;
    std::string lesson =
        fmt::format("{} {} {}", finding.check, is_leak ? "" : lead->lesson, folder);
    grouping.add({}, std::move(finding), std::move(lesson));
  }
  grouping.report_to(subject.diagnostics);
}

Span line_of_write(const Graph& graph, const Rule& rule) {
  const Outcome& ordinary = graph.commands.outcome(CommandLabel::Other);
  const bool is_by_sandbox =
      ordinary.decision == Decision::RunsSandboxed && !ordinary.because.empty();
  return rule.span || !is_by_sandbox ? rule.span : ordinary.because[0].span;
}

bool is_opened_by_broad_write(const Subject& subject, const std::string& path) {
  const RuleList& writes = subject.graph.list(RequestKind::Write);
  const Rule& grant = first_match(writes, path);
  return grant.span &&
         !matches(grant.pattern, join_path(subject.graph.places.cwd, "example.txt")) &&
         places_warned_of(subject.diagnostics, {"broad-write"}).contains(grant.span);
}

bool is_unconfined(const Graph& graph) {
  const std::vector<Rule>& writes = graph.list(RequestKind::Write).rules;
  return graph.commands.outcome(CommandLabel::Other).decision == Decision::RunsUnsandboxed ||
         (writes.size() == 1 && writes[0].access == Access::Allow);
}

void check_chains(const Subject& subject) {
  Links links(subject);
  link_approvers(links);
  link_allowed_commands(links);
  if (!is_unconfined(subject.graph)) {
    link_launched_scripts(links);
    link_ways_out(links);
    link_sockets(links);
  }
  link_secrets(links);
  links.report();
}

}  // namespace policylint
