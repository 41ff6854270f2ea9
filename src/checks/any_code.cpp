#include "checks/any_code.h"

#include <algorithm>
#include <map>
#include <set>

#include "checks/command_rules.h"
#include "checks/covering.h"
#include "checks/grouping.h"
#include "text/strings.h"

namespace policylint {
namespace {

constexpr std::string_view kRunsAnything = "allow-runs-anything";

/// With this many rules that run any code, a list is to be written anew, not mended by the line.
constexpr std::size_t kBlanketAllows = 5;

bool is_about_reach(std::string_view check) {
  return is_one_of(
      check, {"allow-runs-writable-file", "allow-writes-anywhere", "broad-network", "broad-read",
              "broad-tool-grant", "broad-write", "secrets-can-leave", "wildcard-too-wide"});
}

/// The place of the one of `starts` with which `command` begins, and which is shorter.
Span shorter_start(Words command, const std::map<Words, Span>& starts) {
  while (command.size() > 1) {
    command.pop_back();
    if (const auto start = starts.find(command); start != starts.end()) return start->second;
  }
  return {};
}

template <typename Key>
Span span_at(const std::map<Key, Span>& spans, const Key& key) {
  const auto found = spans.find(key);
  return found == spans.end() ? Span{} : found->second;
}

}  // namespace

bool is_known_to_run_anything(const Diagnostics& diagnostics, Span allow) {
  return places_warned_of(diagnostics, {kRunsAnything}).contains(allow);
}

void blame_for_bypass(Diagnostics& diagnostics, Span allow, const Diagnostic& bypass) {
  for (Diagnostic& found : diagnostics) {
    if (found.check != kRunsAnything) continue;
    Diagnostics faults(faults_of(found).begin(), faults_of(found).end());
    const auto cause = std::ranges::find(faults, allow, &Diagnostic::span);
    if (cause == faults.end()) continue;
    for (const Diagnostic& ban : faults_of(bypass)) cause->related.push_back({ban.span, ban.label});
    cause->message += "; it also gets past a stricter rule";
    cause->severity = std::max(severity_of(*cause), severity_of(bypass));
    if (severity_of(*cause) >= severity_of(found)) std::rotate(faults.begin(), cause, cause + 1);
    found = led_by_first(std::move(faults));
    return;
  }
}

void cover_grants_beside_full_access(Diagnostics& diagnostics) {
  std::map<const SourceFile*, Span> modes;
  for (const Diagnostic& found : diagnostics) {
    if (found.check == "full-access" && found.agent == "claude" && found.witness &&
        found.witness->decision == Decision::RunsUnsandboxed) {
      modes.emplace(found.span.file, found.span);
    }
  }
  if (modes.empty()) return;
  cover_faults(diagnostics, [&](const Diagnostic& fault) {
    // A question that a line asks for is still put, so a hook that answers it matters.
    const bool is_idle_hook =
        fault.check == "hook-approves-everything" && !fault.steps.empty() && !fault.steps[0].span;
    const bool is_grant =
        is_about_reach(fault.check) || fault.check == kRunsAnything || is_idle_hook;
    return is_grant ? span_at(modes, fault.span.file) : Span{};
  });
}

void cover_bypasses_by_full_access(const Subject& subject) {
  for (Diagnostic& mode : subject.diagnostics) {
    if (mode.check != "full-access") continue;
    std::size_t count = 0;
    cover_faults(subject.diagnostics, [&](const Diagnostic& fault) {
      if (fault.check != "deny-bypassed" || fault.related.empty() ||
          fault.related[0].span != mode.span)
        return Span{};
      mode.related.push_back({fault.span, fault.label});
      mode.severity = std::max(severity_of(mode), severity_of(fault));
      ++count;
      return mode.span;
    });
    if (count > 0) mode.message += "; other spellings get past " + count_of(count, "rule");
  }
}

void cover_grants_beside_allow_of_all(const Subject& subject) {
  const Labelled any = subject.verifier.label({"unlisted-program"});
  if (!any.rule || !is_known_to_run_anything(subject.diagnostics, any.rule->span) ||
      subject.graph.commands.outcome(any.label).decision != Decision::RunsUnsandboxed) {
    return;
  }
  const Span allow = any.rule->span;
  cover_faults(subject.diagnostics, [&](const Diagnostic& fault) {
    return fault.span.file == allow.file && is_about_reach(fault.check) ? allow : Span{};
  });
}

void cover_allows_by_wider_ones(const Subject& subject) {
  const std::set<Span> open = places_warned_of(subject.diagnostics, {kRunsAnything});
  if (open.empty()) return;
  const std::vector<CommandRule>& rules = subject.graph.commands.rules;
  std::map<const SourceFile*, std::vector<Span>> by_file;
  for (const Span allow : open) by_file[allow.file].push_back(allow);
  std::map<Words, Span> starts;
  for (const CommandRule& rule : rules) {
    if (!rule.is_prefix() || !open.contains(rule.span)) continue;
    for (Words& start : sample_members(rule.pattern)) starts.emplace(std::move(start), rule.span);
  }
  std::map<Span, Span> blanket;
  std::map<Span, Span> shorter;
  for (const CommandRule& rule : rules) {
    if (rule.label != CommandLabel::Allow) continue;
    if (const auto& beside = by_file[rule.span.file]; beside.size() >= kBlanketAllows) {
      blanket[rule.span] = beside.front();
    }
    const auto is_under = [&](const Words& member) {
      return static_cast<bool>(shorter_start(member, starts));
    };
    if (std::ranges::all_of(sample_members(rule.pattern), is_under)) {
      shorter[rule.span] = shorter_start(first_member(rule.pattern), starts);
    }
  }
  cover_faults(subject.diagnostics, [&](const Diagnostic& fault) {
    const Span wider = is_about_reach(fault.check) ? span_at(shorter, fault.span) : Span{};
    return !wider && fault.check == "secrets-can-leave" ? span_at(blanket, fault.span) : wider;
  });
}

void cover_allows_by_their_bypasses(const Subject& subject) {
  std::set<Span> open = places_warned_of(subject.diagnostics, {kRunsAnything});
  // There the lesson is the decision that was left out.
  for (const Span allow : places_warned_of(subject.diagnostics, {"implicit-allow"}))
    open.erase(allow);
  std::map<Span, const Diagnostic*> bypasses;
  const auto tell = [](Diagnostic& bypass) {
    bypass.related[0].message += "; some of them start any code";
    bypass.fix += "; as it is, that rule also runs any code";
  };
  for (Diagnostic& found : subject.diagnostics) {
    if (found.check != "deny-bypassed" || severity_of(found) == Severity::Note ||
        faults_of(found).front().covered_by || found.related.empty() ||
        !open.contains(found.related[0].span)) {
      continue;
    }
    bypasses.emplace(found.related[0].span, &found);
    tell(found);
    std::ranges::for_each(found.instances, tell);
  }
  cover_faults(subject.diagnostics, [&](const Diagnostic& fault) {
    const auto bypass = bypasses.find(fault.span);
    const bool is_covered = fault.check == kRunsAnything && bypass != bypasses.end() &&
                            severity_of(*bypass->second) >= severity_of(fault);
    return is_covered ? bypass->second->span : Span{};
  });
}

}  // namespace policylint
