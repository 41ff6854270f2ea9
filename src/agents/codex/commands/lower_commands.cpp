#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "agents/codex/commands/command_text.h"
#include "agents/codex/lower.h"
#include "text/path.h"
#include "text/strings.h"
#include "text/utf8.h"

namespace policylint::codex {
namespace {

using Policy = Approvals::Policy;

template <bool is_login_shell>
std::vector<View> cut(std::string_view text) {
  auto commands = split_plain_commands(text);
  if (!commands) return {{{"/bin/bash", is_login_shell ? "-lc" : "-c", std::string(text)}, true}};
  std::vector<View> views;
  for (Words& words : *commands) views.push_back({std::move(words)});
  return views;
}

bool uses_login_shell(const Session& session) {
  const Value& required = session.requirements["allow_login_shell"];
  const Value& allowed = required ? required : session.config.table["allow_login_shell"];
  return !allowed || allowed.is_true();
}

CommandLabel label_of(RuleDecision decision) {
  switch (decision) {
    case RuleDecision::Allow:
      return CommandLabel::Allow;
    case RuleDecision::Prompt:
      return CommandLabel::Prompt;
    case RuleDecision::PromptUser:
      return CommandLabel::PromptPerson;
    case RuleDecision::Forbidden:
      break;
  }
  return CommandLabel::Forbid;
}

CommandRule rule_of(const PrefixRule& rule) {
  return {.pattern = {rule.pattern, rule.canonical_matching},
          .label = label_of(rule.decision),
          .span = rule.span,
          .label_span = rule.decision_span,
          .justification = rule.justification,
          .examples = rule.text_examples};
}

void add_managed_rules(const Value& requirements, CommandPolicy& policy) {
  for (const Value& written : requirements["rules"]["prefix_rules"].items) {
    const std::string& decision = written["decision"].text;
    CommandRule rule{.pattern = {.ignore_case = written["canonical_matching"].is_true()},
                     .label = decision == "prompt"        ? CommandLabel::Prompt
                              : decision == "prompt-user" ? CommandLabel::PromptPerson
                                                          : CommandLabel::Forbid,
                     .span = written["pattern"].whole(),
                     .label_span = written["decision"].whole(),
                     .justification = written["justification"].text,
                     .managed = true};
    for (const Value& word : written["pattern"].items) {
      rule.pattern.words.push_back(word["token"] ? Words{word["token"].text}
                                                 : word["any_of"].strings());
    }
    // A faulty rule has been reported, and stops Codex.
    const auto& words = rule.pattern.words;
    if (!decision.empty() && !words.empty() && !has(words, Words{})) policy.rules.push_back(rule);
  }
}

/// The fault for which Codex drops every `.rules` file; absent if they load.
Span find_broken_file(Session& session) {
  Span broken;
  for (const RulesFile* rules : session.rules_files) {
    if (const auto at = find_invalid_utf8(rules->file->text())) {
      session.graph.unknown.push_back(
          {{rules->file, *at, *at + 1}, "this file is not valid UTF-8, so Codex refuses to start"});
    }
    if (!broken) broken = rules->broken_at;
    if (rules->unverified_at && !rules->broken_at) {
      session.graph.unknown.push_back({rules->unverified_at, "policylint cannot evaluate this"});
    }
  }
  if (broken && session.start.assume_rules_load) {
    session.graph.unknown.push_back({broken, "this file does not load as it stands"});
    return {};
  }
  return broken;
}

void drop_rules_files(Session& session, Span broken) {
  const Edge edge{Edge::Kind::Dropped, broken, "one broken `.rules` file makes Codex drop them all",
                  fmt::format("mend {}", place_name(broken))};
  for (const RulesFile* rules : session.rules_files) {
    for (FileUse& use : session.files) {
      if (use.file == rules->file) use.skipped = fmt::format("{} is broken", place_name(broken));
    }
    // A broken file has a finding of its own.
    if (rules->broken_at) continue;
    for (const PrefixRule& rule : rules->prefix_rules) {
      session.graph.commands.lost.push_back({rule_of(rule), edge});
    }
  }
  session.rules_files.clear();
  session.rules_dropped_by = broken;
}

void drop_ignored_allows(Session& session) {
  const Value& models = session.requirements["auto_review"]["ignore_rules"];
  if (!has(models.strings(), session.config.table["model"].text)) return;
  const Edge edge{.kind = Edge::Kind::Dropped,
                  .cause = models.whole(),
                  .reason = "the requirements void every allow rule for this model",
                  .remedy = "remove the rule, or choose another model",
                  .deliberate = true};
  CommandPolicy& policy = session.graph.commands;
  for (const CommandRule& rule : policy.rules) {
    if (!rule.is_ban()) policy.lost.push_back({rule, edge});
  }
  std::erase_if(policy.rules, [](const CommandRule& rule) { return !rule.is_ban(); });
}

/// Rules on the program as it is spelled come before those on its file name, and within each
/// tier the strictest wins.
std::vector<CommandEntry> order_of(const std::vector<CommandRule>& rules) {
  std::vector<std::size_t> strictest_first(rules.size());
  std::iota(strictest_first.begin(), strictest_first.end(), 0);
  std::stable_sort(strictest_first.begin(), strictest_first.end(),
                   [&](std::size_t a, std::size_t b) { return rules[a].label > rules[b].label; });
  std::vector<CommandEntry> order;
  for (const bool by_file_name : {false, true}) {
    for (const std::size_t rule : strictest_first) order.push_back({rule, by_file_name});
  }
  return order;
}

/// How commands run once nothing more is to be asked.
struct Ways {
  Outcome ordinary;
  Outcome released;
};

Ways ways_to_run(const Session& session, const std::optional<Edge>& confined) {
  const Profile& profile = session.sandbox.profile;
  const auto runs = [](Decision decision, Span span, std::string why) {
    return Outcome{decision, Approver::Nobody, decision, {{span, std::move(why)}}};
  };
  // A profile that may write everywhere still needs a sandbox to keep the network off.
  const bool is_open = session.sandbox.sandbox_class == SandboxClass::Full &&
                       profile.table["network"]["enabled"].is_true() && !session.network.proxy;
  if (!profile.sandboxed || is_open) {
    const Outcome outcome = runs(Decision::RunsUnsandboxed, profile.span, "there is no sandbox");
    return {outcome, outcome};
  }
  return {runs(Decision::RunsSandboxed, profile.span,
               fmt::format("commands run in the {} sandbox", code(profile.name))),
          confined ? runs(Decision::RunsSandboxed, confined->cause, confined->reason)
                   : runs(Decision::RunsUnsandboxed, {}, "it runs outside the sandbox")};
}

Outcome outcome_for(const Session& session, const Ways& ways, CommandLabel label, bool escalate) {
  const Approvals& approvals = session.approvals;
  const std::string policy = fmt::format("under `{}`", name(approvals.policy));
  const auto refuse = [&](std::string_view why) {
    return Outcome{.because = {{approvals.span, fmt::format("{} {}", policy, why)}}};
  };
  const Outcome& run = escalate || label == CommandLabel::Allow ? ways.released : ways.ordinary;
  const auto ask = [&] {
    const bool by_model = approvals.auto_review && label != CommandLabel::PromptPerson;
    Outcome outcome{Decision::Asks, by_model ? Approver::Model : Approver::Person, run.decision};
    outcome.because = {{approvals.span, policy + " Codex asks first"}};
    if (by_model) outcome.because.push_back({approvals.reviewer_span, "a model answers"});
    outcome.because.push_back({run.because[0].span, "if approved, " + run.because[0].message});
    return outcome;
  };

  if (label == CommandLabel::Forbid) return {};
  if (const Feature shell = feature(session, "shell_tool"); !shell.enabled) {
    return {.because = {{shell.span, "the model has no shell"}}};
  }
  if (escalate && !approvals.asks_to_leave_sandbox) return refuse("nothing may leave the sandbox");
  if (label == CommandLabel::PromptPerson && approvals.review_required) {
    return {.because = {{approvals.reviewer_span, "only a model may answer, so this is refused"}}};
  }
  if (label >= CommandLabel::Prompt) {
    return approvals.asks_for_rules ? ask() : refuse("a prompt rule refuses, as nobody is asked");
  }
  if (label == CommandLabel::Risky) {
    return approvals.policy == Policy::Never ? refuse("a dangerous command is refused") : ask();
  }
  if (label == CommandLabel::Allow) {
    // A model still reviews a request to leave a sandbox that a denied path keeps shut.
    const bool is_reviewed = escalate && approvals.auto_review &&
                             approvals.policy != Policy::Untrusted &&
                             run.decision == Decision::RunsSandboxed;
    return is_reviewed ? ask() : run;
  }
  const bool has_sandbox_to_leave = session.sandbox.profile.sandboxed;
  return approvals.policy == Policy::Untrusted || (escalate && has_sandbox_to_leave) ? ask() : run;
}

std::optional<Edge> confinement(const Sandbox& sandbox) {
  for (const PathEntry& entry : sandbox.paths.entries) {
    if (entry.access != Access::Deny) continue;
    return Edge{Edge::Kind::Unenforced, entry.span,
                "while any path is denied, no command leaves the sandbox",
                "grant what the command needs in the permission profile, such as a domain"};
  }
  return std::nullopt;
}

}  // namespace

void lower_commands(Session& session) {
  CommandPolicy& policy = session.graph.commands;
  policy.cwd = session.graph.places.cwd;
  policy.cut = uses_login_shell(session) ? cut<true> : cut<false>;
  policy.is_risky = is_dangerous;
  policy.risky_examples = dangerous_examples();

  add_managed_rules(session.requirements, policy);
  if (const Span broken = find_broken_file(session)) drop_rules_files(session, broken);
  for (const RulesFile* rules : session.rules_files) {
    for (const PrefixRule& rule : rules->prefix_rules) policy.rules.push_back(rule_of(rule));
    for (const auto& [name, paths, span] : rules->host_executables) {
      ProgramPin& pin = policy.pins[name] = {.span = span};
      for (const std::string& path : paths) pin.paths.push_back(absolute_path("/", path));
    }
  }
  drop_ignored_allows(session);
  policy.order = order_of(policy.rules);

  policy.allow_confined = confinement(session.sandbox);
  const Ways ways = ways_to_run(session, policy.allow_confined);
  for (const bool escalate : {false, true}) {
    for (std::size_t label = 0; label < kCommandLabelCount; ++label) {
      policy.outcomes.at(escalate ? 1 : 0).at(label) =
          outcome_for(session, ways, static_cast<CommandLabel>(label), escalate);
    }
  }
}

}  // namespace policylint::codex
