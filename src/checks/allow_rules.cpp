// Allow rules that their author did not mean as they are read. chains/ has what they release.

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "checks/checks.h"
#include "checks/command_rules.h"
#include "checks/grouping.h"
#include "checks/rule_repairs.h"
#include "graph/programs.h"
#include "text/strings.h"

namespace policylint {
namespace {

/// The allow rules, if they take commands out of the sandbox.
std::vector<const CommandRule*> releasing_rules(const CommandPolicy& policy) {
  std::vector<const CommandRule*> rules;
  if (!allow_leaves_sandbox(policy)) return rules;
  for (const CommandRule& rule : policy.rules) {
    if (rule.label == CommandLabel::Allow && rule.span) rules.push_back(&rule);
  }
  return rules;
}

bool is_allowed(const Subject& subject, const Words& command) {
  return subject.verifier.label(command).label == CommandLabel::Allow;
}

/// A pin would take the program's other paths out of its bans too.
std::string remedy_for_unpinned(const std::set<std::string>& banned, const std::string& program) {
  const std::string change =
      banned.contains(program)
          ? fmt::format("write the program's full path in this rule, such as `/usr/bin/{}`",
                        program)
          : fmt::format(
                "add `host_executable(name = \"{0}\", paths = [\"/usr/bin/{0}\"])` with its real "
                "path",
                program);
  return change + ", or remove the rule if the command works in the sandbox";
}

/// The programs that `reported` rules name.
std::set<std::string> programs_at(const CommandPolicy& policy, const std::set<Span>& reported) {
  std::set<std::string> programs;
  for (const CommandRule* rule : releasing_rules(policy)) {
    if (!reported.contains(rule->span)) continue;
    programs.insert(rule->pattern.words[0].begin(), rule->pattern.words[0].end());
  }
  return programs;
}

bool can_write_a_file(const Subject& subject) {
  const auto is_writable = [](const Rule& rule) { return rule.access == Access::Allow; };
  const auto writes = [&](const CommandRule* allow) {
    return std::ranges::any_of(sample_members(allow->pattern), [&](const Words& command) {
      const Needs needs = needs_of(command, subject.catalog);
      return needs.writes || needs.git_folder;
    });
  };
  return std::ranges::any_of(subject.graph.list(RequestKind::Write).rules, is_writable) ||
         std::ranges::any_of(releasing_rules(subject.graph.commands), writes);
}

bool releases_code_outright(const Subject& subject) {
  // While part of the policy is unread there is no witness, and so no error.
  const Severity grave = subject.graph.unknown.empty() ? Severity::Error : Severity::Warning;
  return std::ranges::any_of(subject.diagnostics, [&](const Diagnostic& found) {
    return found.check == "allow-runs-anything" && severity_of(found) >= grave;
  });
}

}  // namespace

void check_implicit_allow(const Subject& subject) {
  const CommandPolicy& policy = subject.graph.commands;
  Grouping grouping;
  for (const CommandRule& rule : policy.rules) {
    if (rule.label != CommandLabel::Allow || rule.label_span || policy.by_text ||
        find_misreading(rule, subject.catalog))
      continue;
    const Words command = first_member(rule.pattern);
    grouping.add_by_file(
        {.check = "implicit-allow",
         .span = rule.span,
         .message =
             fmt::format("a rule without a decision allows, so {} {} unasked",
                         code(to_string(rule.pattern)), effect_of(policy.outcome(rule.label))),
         .label = "no `decision` here",
         .fix =
             "add `decision = \"prompt\"` or `\"forbidden\"`, or say `\"allow\"` if that is meant",
         .witness = is_allowed(subject, command) ? subject.witness(command) : std::nullopt,
         .repair = make_it_ask(rule)});
  }
  grouping.report_to(subject.diagnostics);
}

void check_unpinned_program(const Subject& subject) {
  if (subject.graph.commands.by_text) return;
  Grouping grouping;
  std::set<std::string> programs;
  std::set<std::string> banned;
  for (const CommandRule& rule : subject.graph.commands.rules) {
    if (rule.is_ban()) banned.insert(rule.pattern.words[0].begin(), rule.pattern.words[0].end());
  }
  // Pinning gains nothing on lines that are known to release any code as it is.
  const std::set<Span> reported =
      places_warned_of(subject.diagnostics, {"allow-runs-anything", "allow-runs-writable-file"});
  // And little beside such a line.
  const std::set<std::string> open = programs_at(subject.graph.commands, reported);
  const bool is_all_open = releases_code_outright(subject);
  const bool can_write = can_write_a_file(subject);
  for (const CommandRule* rule : releasing_rules(subject.graph.commands)) {
    if (reported.contains(rule->span) || find_misreading(*rule, subject.catalog)) continue;
    for (Words command : sample_members(rule->pattern)) {
      const std::string program = command[0];
      if (program.find_first_of("/\\") != std::string::npos || programs.contains(program)) continue;
      command[0] = "./" + program;
      if (subject.verifier.label(command).rule != rule) continue;
      grouping.add(
          {}, {.check = "unpinned-program",
               .severity = is_all_open || open.contains(program) || !can_write ? Severity::Note
                                                                               : Severity::Warning,
               .span = rule->span,
               .message = fmt::format("any file named {} passes for the program, so a {} that the "
                                      "agent wrote runs outside the sandbox",
                                      code(program), code(command[0])),
               .label = fmt::format("also allows {}", code(command[0])),
               .fix = remedy_for_unpinned(banned, program),
               .witness = subject.witness(command)});
      programs.insert(program);
    }
  }
  grouping.report_to(subject.diagnostics);
}

}  // namespace policylint
