// Parts of `shell_environment_policy` that are replaced, cancelled or match nothing.

#include <fmt/core.h>

#include <algorithm>

#include "agents/codex/config/environment.h"
#include "checks/codex/checks.h"
#include "checks/grouping.h"
#include "text/strings.h"

namespace policylint::codex {
namespace {

using Step = Environment::Removal::Step;

std::vector<std::string> known_names(std::string_view list) {
  return embedded("schemas/codex/vocabulary.yaml")["environment"][list].texts();
}

bool is_hopeless(const NamePattern& pattern) {
  return pattern.text.find_first_of("^$[|\\{, ") != std::string::npos ||
         contains(pattern.text, ".*") || contains(pattern.text, ".+");
}

bool sounds_secret(std::string_view name) {
  const std::vector<std::string> patterns = known_names("secret_names");
  return std::any_of(patterns.begin(), patterns.end(),
                     [&](const std::string& text) { return NamePattern{text}.matches(name); });
}

/// Some names that the pattern matches, the most telling first.
std::vector<std::string> examples_of(const NamePattern& pattern) {
  if (is_hopeless(pattern)) return {};
  std::vector<std::string> names = known_names("samples");
  std::erase_if(names, [&](const std::string& name) { return !pattern.matches(name); });
  std::string& plain = names.emplace_back(pattern.text);
  std::replace_if(
      plain.begin(), plain.end(), [](char c) { return c == '*' || c == '?'; }, 'X');
  return names;
}

void check_patterns(const Environment& environment, Grouping& grouping) {
  for (const auto* patterns : {&environment.excludes, &environment.includes}) {
    for (const NamePattern& pattern : *patterns) {
      if (!is_hopeless(pattern)) continue;
      grouping.add_by_file({.check = "pattern-never-matches",
                            .span = pattern.span,
                            .message = fmt::format("no variable matches {}: a pattern is a whole "
                                                   "name, and knows only `*` and `?`",
                                                   code(pattern.text)),
                            .label = "matches nothing",
                            .fix = "write one pattern for each name, as `AWS_*` or `*_TOKEN`"},
                           "pattern");
    }
  }
}

/// A pattern such as `AWS_` or `TOKEN`, written as if a part of a name were enough.
void check_fragment(const Environment& environment, const NamePattern& pattern,
                    Grouping& grouping) {
  const std::string& text = pattern.text;
  const bool is_prefix = text.size() > 1 && text.ends_with('_');
  if (text.size() < 2 || text.find_first_of("*?") != std::string::npos) return;
  if (!is_prefix && text.find('_', 1) != std::string::npos) return;
  const NamePattern meant{fmt::format("{}{}*", is_prefix ? "" : "*", text)};
  std::vector<std::string> names = examples_of(meant);
  // Only a known credential shows that a whole word was meant as a part.
  if (!is_prefix && !names.empty()) names.pop_back();
  const auto passing = std::find_if(names.begin(), names.end(), [&](const std::string& name) {
    return !environment.removal_of(name);
  });
  if (passing == names.end()) return;
  grouping.add_by_file({.check = "pattern-never-matches",
                        .span = pattern.span,
                        .message = fmt::format("a pattern is a whole name, so {} lets {} through",
                                               code(text), code(*passing)),
                        .label = "matches only this very name",
                        .fix = "write " + code(meant.text)},
                       "fragment");
}

/// Beside other filters, an empty list is a placeholder from a template.
void check_empty_includes(const Subject& subject, const Value& policy,
                          const Environment& environment) {
  const Value& list = policy["include_only"];
  if (!list || !list.items.empty() || policy["exclude"] || policy["filters"] ||
      environment.inherit != "all") {
    return;
  }
  subject.report({.check = "ignored-key",
                  .span = list.whole(),
                  .message = "an empty `include_only` is no filter, so it keeps no variable from "
                             "commands",
                  .fix = "list the names to keep, or set `inherit = \"none\"`"});
}

/// The filters that a higher layer replaced, as a policy of their own.
Environment replaced_filters(const Override& replaced) {
  Value part = replaced.replaced;
  if (replaced.path.size() == 3) {
    part = {.kind = Value::Kind::Table, .key = replaced.path[1], .items = {replaced.replaced}};
  }
  return environment_of({.kind = Value::Kind::Table, .items = {part}});
}

void check_replaced(const Session& session, const Environment& environment,
                    const Override& replaced, Grouping& grouping) {
  const LoadedLayer* layer = session.layer_of(replaced.by);
  const bool is_opt_in = layer && layer->layer->kind == LayerKind::Profile;
  const auto report_first_passing = [&](const std::vector<std::string>& names, Span span) {
    const auto name = std::find_if(names.begin(), names.end(), [&](const std::string& n) {
      return !environment.removal_of(n);
    });
    if (name == names.end()) return;
    grouping.add(replaced.by,
                 {.check = "deny-lost",
                  .severity = is_opt_in ? Severity::Note : Severity::Warning,
                  .span = span,
                  .message = fmt::format("{} reaches commands despite this line: a higher layer "
                                         "replaces it and does not add to it",
                                         code(*name)),
                  .label = "not in force",
                  .related = {{replaced.by, "because of this"}},
                  .fix = "repeat it in the higher layer, or use `filters` in both, which merge"});
  };
  const Environment before = replaced_filters(replaced);
  for (const NamePattern& pattern : before.excludes) {
    report_first_passing(examples_of(pattern), pattern.span);
  }
  // A single `include` that is taken back only narrows.
  if (before.includes.empty() || replaced.path.size() == 3) return;
  std::vector<std::string> outsiders = known_names("samples");
  for (const NamePattern& pattern : environment.includes) {
    for (std::string& name : examples_of(pattern)) outsiders.push_back(std::move(name));
  }
  std::erase_if(outsiders, [&](const std::string& name) { return before.passes_includes(name); });
  report_first_passing(outsiders, before.includes_span);
}

void check_set(const Session& session, const Environment& environment, const Value& variable,
               Grouping& grouping) {
  if (!environment.passes_includes(variable.key)) {
    return grouping.add(
        environment.includes_span,
        {.check = "setting-cancelled",
         .span = variable.whole(),
         .message = fmt::format("commands do not get {}: the list of included names applies after "
                                "`set`, and drops it",
                                code(variable.key)),
         .label = "dropped",
         .related = {{environment.includes_span, "because of this"}},
         .fix = "add the name to that list"});
  }
  const NamePattern* exclude = find_match(environment.excludes, variable.key);
  if (!exclude || variable.text.empty()) return;
  // To drop a family of variables and set a harmless one again is a fair use.
  const bool matters = sounds_secret(variable.key) ||
                       session.layer_of(variable.span) != session.layer_of(exclude->span);
  grouping.add_by_file({.check = "setting-cancelled",
                        .severity = matters ? Severity::Warning : Severity::Note,
                        .span = exclude->span,
                        .message = fmt::format("commands get {} despite this pattern, as `set` "
                                               "applies after it",
                                               code(variable.key)),
                        .label = "removes only inherited variables",
                        .related = {{variable.key_span, "set here"}},
                        .fix = "remove the variable from `set` if commands must not have it"},
                       "set");
}

void check_include_restores_nothing(const Environment& environment, const NamePattern& pattern,
                                    Grouping& grouping) {
  std::vector<std::string> names = examples_of(pattern);
  if (names.empty()) return;
  const Environment::Removal removal = environment.removal_of(names.back());
  for (std::string& name : known_names("core")) names.push_back(std::move(name));
  const auto is_inherited = [&](const std::string& name) {
    return pattern.matches(name) && !environment.removal_of(name);
  };
  const auto is_set = [&](const Value& variable) { return pattern.matches(variable.key); };
  if (std::any_of(names.begin(), names.end(), is_inherited) ||
      std::any_of(environment.set.begin(), environment.set.end(), is_set)) {
    return;
  }
  grouping.add(removal.span,
               {.check = "setting-cancelled",
                .span = pattern.span,
                .message = fmt::format("commands do not get {}: it is removed before this list "
                                       "applies, and the list brings nothing back",
                                       code(pattern.text)),
                .label = "has no effect",
                .related = {{removal.span, "removed here"}},
                .fix = removal.step == Step::Inherit
                           ? "set `inherit = \"all\"`, and let this list do the narrowing"
                           : "narrow what is excluded, or take the name off this list"});
}

void check_path(const Subject& subject, const Environment& environment) {
  const bool is_set = environment.is_set("PATH");
  const Environment::Removal removal = environment.removal_of("PATH");
  // Where PATH is set or included in vain, that line is the finding.
  if (is_set || !removal || find_match(environment.includes, "PATH")) return;
  if (std::any_of(environment.includes.begin(), environment.includes.end(), is_hopeless)) return;
  subject.report(
      {.check = "setting-cancelled",
       .severity = removal.step == Step::Inherit ? Severity::Note : Severity::Warning,
       .span = removal.span,
       .message = "this also removes `PATH`, so commands find only the programs that the "
                  "shell's start-up files add",
       .fix = removal.step == Step::Include ? "include `PATH`" : "give `PATH` in `set`"});
}

}  // namespace

void check_environment_settings(const Subject& subject, const Session& session) {
  constexpr std::string_view kKey = "shell_environment_policy";
  const Environment environment = environment_of(session.config.table[kKey]);
  Grouping grouping;
  check_patterns(environment, grouping);
  for (const NamePattern& pattern : environment.excludes) {
    check_fragment(environment, pattern, grouping);
  }
  for (const Override& replaced : session.config.overrides) {
    if (replaced.path[0] == kKey && replaced.path.size() > 1 &&
        is_one_of(replaced.path[1], {"exclude", "include_only", "filters"})) {
      check_replaced(session, environment, replaced, grouping);
    }
  }
  grouping.report_to(subject.diagnostics);
  for (const Value& variable : environment.set) check_set(session, environment, variable, grouping);
  for (const NamePattern& pattern : environment.includes) {
    check_include_restores_nothing(environment, pattern, grouping);
  }
  grouping.report_to(subject.diagnostics);
  check_path(subject, environment);
  check_empty_includes(subject, session.config.table[kKey], environment);
}

}  // namespace policylint::codex
