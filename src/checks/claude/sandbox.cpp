// What the sandbox's settings leave open.

#include <fmt/core.h>

#include "agents/claude/command_text.h"
#include "agents/claude/paths.h"
#include "checks/claude/checks.h"
#include "checks/grouping.h"
#include "graph/effects.h"
#include "graph/evaluate.h"
#include "graph/match.h"
#include "syntax/shell.h"
#include "syntax/toml_text.h"
#include "text/path.h"
#include "text/strings.h"

namespace policylint::claude {
namespace {

void report_if_unused(const Subject& subject, const Session& session) {
  const Edge edge = sandbox_off(session);
  const auto says_so = [&](const Diagnostic& found) {
    return contains(found.message, edge.reason);
  };
  if (std::any_of(subject.diagnostics.begin(), subject.diagnostics.end(), says_so)) return;
  for (const char* key : {"sandbox.network.allowedDomains", "sandbox.network.deniedDomains",
                          "sandbox.filesystem.denyRead", "sandbox.filesystem.denyWrite",
                          "sandbox.allowUnsandboxedCommands", "sandbox.failIfUnavailable",
                          "sandbox.network.allowManagedDomainsOnly"}) {
    const Value& value = session.setting(key);
    const bool restricts = value.is_array()
                               ? !value.items.empty()
                               : value && value.is_true() != contains(key, "Unsandboxed");
    if (!restricts) continue;
    return subject.report(
        {.check = "setting-cancelled",
         .span = value.key_span,
         .message = fmt::format("{} limits nothing: the sandbox is off{}", code(value.key),
                                edge.curable ? ", unless the user's own settings turn it on" : ""),
         .related = {{edge.cause, "because of this"}},
         .fix = edge.remedy});
  }
}

void add_exact_exclusions(const Session& session, Grouping& grouping) {
  const std::vector<Entry> entries = session.entries("sandbox.excludedCommands");
  for (const auto& [layer, entry] : entries) {
    const bool is_wrapped = entry->text.starts_with("Bash(") && entry->text.ends_with(')');
    const std::string meant =
        is_wrapped ? entry->text.substr(5, entry->text.size() - 6) : entry->text + " *";
    const auto is_twin = [&](const Entry& other) {
      return with_plain_wildcard(other.value->text) == meant;
    };
    if ((!is_wrapped && entry->text.find_first_of("* /") != std::string::npos) ||
        std::any_of(entries.begin(), entries.end(), is_twin)) {
      continue;
    }
    grouping.add_by_file(
        {.check = "pattern-never-matches",
         .span = entry->span,
         .message =
             is_wrapped
                 ? "an entry is the pattern alone, without `Bash(...)`, so this excludes nothing"
                 : fmt::format("{} matches only the bare command, so with any argument it "
                               "stays in the sandbox",
                               code(entry->text)),
         .fix = "write " + code(meant),
         .repair = {{{entry->span, toml_string(meant)}}, false}},
        is_wrapped ? "wrapped" : "exact");
  }
}

/// An allowed command that runs any code, and leaves the sandbox as an exclusion or a retry.
void add_ways_out(const Subject& subject, const Session& session, Grouping& grouping) {
  const CommandPolicy& policy = subject.graph.commands;
  const Value& retry = session.setting("sandbox.allowUnsandboxedCommands");
  for (const CommandRule& rule : policy.rules) {
    if (!rule.span || rule.is_ban() || rule.shape == CommandRule::Shape::Exact) continue;
    const Words start = rule.pattern.words.empty() ? Words{"sh"} : first_member(rule.pattern);
    for (const Words& way : ways_to_run_anything(start, subject.catalog)) {
      const std::string text = shell_join(way);
      const Labelled got = subject.verifier.label_text(text);
      const Span exclusion = policy.exclusion ? policy.exclusion(text) : Span{};
      const auto witness = subject.witness(Request{RequestKind::Run, text, !exclusion});
      if (got.label != CommandLabel::Allow || !got.rule || !got.rule->span || !witness ||
          witness->decision != Decision::RunsUnsandboxed) {
        continue;
      }
      // A wrapper that is stripped runs only what the rule on another program allows.
      const std::vector<Words>& words = got.rule->pattern.words;
      if (!words.empty() && !has(words[0], way[0])) continue;
      grouping.add_by_file(
          {.check = "allow-runs-anything",
           .severity = exclusion || retry ? Severity::Warning : Severity::Note,
           .span = got.rule->span,
           .message = fmt::format(
               "allowing {} lets the agent run any code outside the sandbox, unasked: {}",
               code(to_string(*got.rule)),
               exclusion ? "the command is excluded" : "the rule approves a retry there too"),
           .label = "also allows " + code(text),
           .related = {{exclusion ? exclusion : retry.whole(), "lets it leave"}},
           .fix = exclusion
                      ? "narrow the rule or the exclusion"
                      : "set `sandbox.allowUnsandboxedCommands` to `false`, or remove the rule",
           .witness = witness},
          exclusion ? "excluded" : "retry");
      break;
    }
  }
}

/// The sandbox binds commands, and the file tools go by the permission rules alone.
void add_open_to_tools(const Subject& subject, const Session& session, Grouping& grouping) {
  for (const bool reads : {true, false}) {
    Graph tools{.places = subject.graph.places,
                .paths = reads ? session.tool_reads : session.tool_writes};
    Verifier verifier(tools, subject.verifier.solver());
    const char* tool = reads ? "Read" : "Edit";
    for (const Entry& entry :
         session.entries(reads ? "sandbox.filesystem.denyRead" : "sandbox.filesystem.denyWrite")) {
      const Rule deny = sandbox_rule(entry, Access::Deny, tools.places);
      // Closing the home folder and reopening the project is meant for commands.
      if (matches(deny.pattern, tools.places.cwd)) continue;
      const auto is_open = [](const Rule& rule) { return rule.access == Access::Allow; };
      const auto path = verifier.find({RequestKind::Read, deny.pattern, is_open}).example;
      const bool has_twin =
          !deny.pattern.branches.empty() &&
          first_match(tools.paths, join_path(deny.pattern.branches[0].head, "x")).access !=
              Access::Allow;
      if (!path || has_twin) continue;
      grouping.add_by_file(
          {.check = "deny-lost",
           .severity = Severity::Warning,
           .span = deny.span,
           .message = fmt::format(
               "the {} tool can {} {} unasked despite this line: the sandbox binds only commands",
               tool, reads ? "read" : "write", code(show_path(tools.places, *path))),
           .fix = fmt::format("deny it with `{}(...)`, which binds the sandbox too", tool)},
          tool);
    }
  }
}

/// Lines that undo the sandbox, or that it undoes.
void report_cancelled(const Subject& subject, const Session& session) {
  for (const Entry& entry : session.entries("sandbox.excludedCommands")) {
    if (!is_one_of(entry.value->text, {"*", "**"})) continue;
    subject.report({.check = "setting-cancelled",
                    .span = entry.value->span,
                    .message = "this excludes every command, so the sandbox confines none",
                    .related = {{session.setting("sandbox.enabled").whole(), "has no effect"}},
                    .fix = "name the commands that cannot work in the sandbox"});
  }
  const Value& auto_allow = session.setting("sandbox.autoAllowBashIfSandboxed");
  if (auto_allow.is_false() || session.mode == Mode::Plan || session.never_asks()) return;
  for (const PermissionRule& rule : session.rules) {
    if (rule.lost || rule.list != List::Ask || rule.text() != "Bash") continue;
    subject.report(
        {.check = "setting-cancelled",
         .span = rule.span,
         .message = "a sandboxed command runs unasked despite this rule: a bare `Bash` in `ask` "
                    "holds only outside the sandbox",
         .fix = "set `sandbox.autoAllowBashIfSandboxed` to `false`",
         .witness = subject.witness(Words{"id"})});
  }
}

}  // namespace

void check_sandbox(const Subject& subject, const Session& session) {
  Grouping grouping;
  add_exact_exclusions(session, grouping);
  if (session.is_sandboxed()) {
    if (session.mode != Mode::Bypass) add_ways_out(subject, session, grouping);
    add_open_to_tools(subject, session, grouping);
    report_cancelled(subject, session);
  } else {
    report_if_unused(subject, session);
  }
  grouping.report_to(subject.diagnostics);

  const Value& enabled = session.setting("sandbox.enabled");
  if (!enabled.is_true() || !session.layer_of(enabled.span)->is_managed()) return;
  const bool falls_back = !session.setting("sandbox.failIfUnavailable").is_true();
  if (!falls_back && session.setting("sandbox.allowUnsandboxedCommands").is_false()) return;
  subject.report(
      {.check = "requirements-gap",
       .severity = Severity::Note,
       .span = enabled.whole(),
       .message = falls_back ? "where the sandbox cannot start, commands run without it"
                             : "a command that fails in the sandbox can be retried outside it",
       .fix = "set `failIfUnavailable` to `true` and `allowUnsandboxedCommands` to `false`"});
}

}  // namespace policylint::claude
