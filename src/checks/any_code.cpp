#include "checks/any_code.h"

#include <algorithm>
#include <map>
#include <set>

#include "checks/command_rules.h"
#include "checks/grouping.h"
#include "text/strings.h"

namespace policylint {
namespace {

constexpr std::string_view kRunsAnything = "allow-runs-anything";

/// With this many rules that run any code, a list is to be written anew, not mended by the line.
constexpr int kBlanketAllows = 5;

bool is_about_reach(std::string_view check) {
  return is_one_of(
      check, {"allow-runs-writable-file", "allow-writes-anywhere", "broad-network", "broad-read",
              "broad-tool-grant", "broad-write", "secrets-can-leave", "wildcard-too-wide"});
}

/// Whether `command` begins with one of `starts`, and is longer.
bool extends_one_of(Words command, const std::set<Words>& starts) {
  while (command.size() > 1) {
    command.pop_back();
    if (starts.contains(command)) return true;
  }
  return false;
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

void soften_grants_beside_full_access(Diagnostics& diagnostics) {
  std::set<const SourceFile*> files;
  for (const Diagnostic& found : diagnostics) {
    if (found.check == "full-access" && found.witness &&
        found.witness->decision == Decision::RunsUnsandboxed) {
      files.insert(found.span.file);
    }
  }
  if (files.empty()) return;
  soften_faults(diagnostics, [&](const Diagnostic& fault) {
    // A question that a line asks for is still put, so a hook that answers it matters.
    const bool is_idle_hook =
        fault.check == "hook-approves-everything" && !fault.steps.empty() && !fault.steps[0].span;
    return files.contains(fault.span.file) &&
           (is_about_reach(fault.check) || fault.check == kRunsAnything || is_idle_hook);
  });
}

void fold_bypasses_into_full_access(Diagnostics& diagnostics) {
  std::map<Span, Diagnostics> bypasses;
  for (const Span mode : places_warned_of(diagnostics, {"full-access"})) bypasses[mode];
  if (bypasses.empty()) return;
  soften_faults(diagnostics, [&](const Diagnostic& fault) {
    if (fault.check != "deny-bypassed" || fault.related.empty()) return false;
    const auto mode = bypasses.find(fault.related[0].span);
    if (mode != bypasses.end()) mode->second.push_back(fault);
    return mode != bypasses.end();
  });
  for (Diagnostic& found : diagnostics) {
    if (found.check != "full-access" || bypasses[found.span].empty()) continue;
    found.message += "; other spellings get past " + count_of(bypasses[found.span].size(), "rule");
    for (const Diagnostic& bypass : bypasses[found.span]) {
      found.related.push_back({bypass.span, bypass.label});
      found.severity = std::max(severity_of(found), severity_of(bypass));
    }
  }
}

void soften_grants_beside_allow_of_all(const Subject& subject) {
  const Labelled any = subject.verifier.label({"unlisted-program"});
  if (!any.rule || !is_known_to_run_anything(subject.diagnostics, any.rule->span) ||
      subject.graph.commands.outcome(any.label).decision != Decision::RunsUnsandboxed) {
    return;
  }
  soften_faults(subject.diagnostics, [&](const Diagnostic& fault) {
    return fault.span.file == any.rule->span.file && is_about_reach(fault.check);
  });
}

void soften_allows_among_wider_ones(const Subject& subject) {
  const std::set<Span> open = places_warned_of(subject.diagnostics, {kRunsAnything});
  if (open.empty()) return;
  const std::vector<CommandRule>& rules = subject.graph.commands.rules;
  std::map<const SourceFile*, int> counts;
  for (const Span allow : open) ++counts[allow.file];
  std::set<Words> starts;
  for (const CommandRule& rule : rules) {
    if (!rule.is_prefix() || !open.contains(rule.span)) continue;
    for (Words& start : sample_members(rule.pattern)) starts.insert(std::move(start));
  }
  std::set<Span> among;
  std::set<Span> covered;
  for (const CommandRule& rule : rules) {
    if (counts[rule.span.file] >= kBlanketAllows) among.insert(rule.span);
    if (rule.label != CommandLabel::Allow || rule.pattern.words.empty()) continue;
    const auto is_covered = [&](const Words& member) { return extends_one_of(member, starts); };
    if (std::ranges::all_of(sample_members(rule.pattern), is_covered)) covered.insert(rule.span);
  }
  soften_faults(subject.diagnostics, [&](const Diagnostic& fault) {
    return (fault.check == "secrets-can-leave" && among.contains(fault.span)) ||
           (is_about_reach(fault.check) && covered.contains(fault.span));
  });
}

void leave_allows_to_their_bypasses(const Subject& subject) {
  const std::set<Span> open = places_warned_of(subject.diagnostics, {kRunsAnything});
  std::map<Span, Severity> blamed;
  const auto blame = [&](Diagnostic& bypass) {
    if (bypass.related.empty() || !open.contains(bypass.related[0].span)) return;
    bypass.related[0].message += "; some of them start any code";
    bypass.fix += "; as it is, that rule also runs any code";
    Severity& worst = blamed.try_emplace(bypass.related[0].span, Severity::Note).first->second;
    worst = std::max(worst, severity_of(bypass));
  };
  for (Diagnostic& found : subject.diagnostics) {
    if (found.check != "deny-bypassed" || severity_of(found) == Severity::Note) continue;
    blame(found);
    std::ranges::for_each(found.instances, blame);
  }
  soften_faults(subject.diagnostics, [&](const Diagnostic& fault) {
    const auto bypass = blamed.find(fault.span);
    return fault.check == kRunsAnything && bypass != blamed.end() &&
           bypass->second >= severity_of(fault);
  });
}

}  // namespace policylint
