// Paths that Codex takes letter by letter, where their author expected more.

#include <fmt/core.h>

#include "checks/codex/checks.h"
#include "checks/grouping.h"
#include "text/path.h"
#include "text/strings.h"

namespace policylint::codex {
namespace {

/// What in the path Codex does not expand; empty if there is nothing of the kind.
std::string_view unexpanded(std::string_view path) {
  if (contains(path, "$") || path.starts_with('%')) return "variables";
  if (contains(path, "*")) return "wildcards";
  const bool names_user =
      path.starts_with('~') && path.size() > 1 && path[1] != '/' && path[1] != '\\';
  return names_user ? "`~user`" : "";
}

bool is_relative(std::string_view path) {
  return !path.starts_with('/') && !path.starts_with('~') && !contains(path, ":") &&
         !contains(path, "\\");
}

void check_root(std::string_view text, Span span, Grouping& grouping) {
  const std::string_view what = unexpanded(text);
  if (what.empty()) return;
  grouping.add_by_file(
      {.check = "pattern-never-matches",
       .span = span,
       .message = fmt::format("Codex does not expand {} in a root, so {} names no real folder",
                              what, code(text)),
       .label = "literal text",
       .fix = "write the folder itself, starting with `/` or `~/`"},
      "root");
}

void check_relative_root(const Subject& subject, const Session& session, const Value& root,
                         Grouping& grouping) {
  const LoadedLayer* layer = session.layer_of(root.span);
  if (!layer || !is_relative(root.text) || !unexpanded(root.text).empty()) return;
  const std::string path = absolute_path(layer->place, root.text);
  // The config folder itself is reported as too broad a grant.
  if (!is_within(path, layer->place) || path == layer->place ||
      subject.kind_at(path) == FileSystem::Kind::Folder) {
    return;
  }
  grouping.add_by_file(
      {.check = "pattern-never-matches",
       .span = root.span,
       .message = fmt::format("a relative root starts at the config file, so this is {}",
                              code(subject.show(RequestKind::Write, path))),
       .label = "not relative to the project",
       .fix = "remove it if it lies in the workspace, which is writable anyway; else start it with "
              "`../`, `/` or `~/`"},
      "relative");
}

void check_subpath(const Value& entry, Grouping& grouping) {
  const bool negates = entry.key.starts_with('!');
  if (!negates && !contains(entry.key + "/", "/./")) return;
  grouping.add_by_file(
      {.check = "pattern-never-matches",
       .span = entry.key_span,
       .message = negates
                      ? "`!` makes no exception here: it is part of the name"
                      : "with `.` inside a subpath, the entry grants nothing or stops the session",
       .fix = negates ? "narrow the deny glob, as nothing can be carved out of one"
                      : "remove the `/.`"},
      negates ? "negation" : "dot");
}

void check_absolute_key(const Value& entry, Grouping& grouping) {
  if (!contains(entry.key, "$")) return;
  grouping.add_by_file(
      {.check = "pattern-never-matches",
       .span = entry.key_span,
       .message =
           fmt::format("Codex expands no variable in a path, so {} names nothing", code(entry.key)),
       .fix = "write `~` for the home folder, and the rest in full"},
      "variable");
}

void check_regex_key(const Value& entry, Grouping& grouping) {
  if (!entry.key.starts_with('^') && !entry.key.ends_with('$')) return;
  grouping.add_by_file(
      {.check = "pattern-never-matches",
       .span = entry.key_span,
       .message = "a path is a glob, not a regular expression, so this matches nothing",
       .fix = "write a glob, such as `**/*.env`"},
      "regex");
}

void check_trust_entry(const Value& entry, Grouping& grouping) {
  const std::string& path = entry.key;
  const bool is_windows = contains(path, "\\") || (path.size() > 1 && path[1] == ':');
  const bool is_exact = path == absolute_path("/", path) && !contains(path, "*");
  // Dotfile managers fill in templates before Codex sees the file.
  if (is_windows || is_exact || contains(path, "{{") || !entry["trust_level"]) return;
  grouping.add_by_file(
      {.check = "pattern-never-matches",
       .span = entry.key_span,
       .message = fmt::format(
           "a trust entry must be one project's exact absolute path, so {} matches none",
           code(path)),
       .label = "no wildcard, `~`, variable or trailing `/` works here",
       .fix = "write one entry for each checkout"},
      "trust");
}

}  // namespace

void check_literal_paths(const Subject& subject, const Session& session) {
  Grouping grouping;
  const Profile& profile = session.sandbox.profile;
  for (const Value& root : profile.writable_roots) {
    check_root(root.text, root.span, grouping);
    check_relative_root(subject, session, root, grouping);
  }
  for (const Value& root : profile.table["workspace_roots"].items) {
    if (root.is_true()) check_root(root.key, root.key_span, grouping);
  }
  for (const Value& table : profile.table["filesystem"].items) {
    if (table.key.starts_with('/') || table.key.starts_with('~'))
      check_absolute_key(table, grouping);
    for (const Value& entry : table.items) {
      check_subpath(entry, grouping);
      check_regex_key(entry, grouping);
    }
  }
  for (const Value& entry : session.config.table["projects"].items) {
    if (!session.is_in_project(entry.key_span)) check_trust_entry(entry, grouping);
  }
  grouping.report_to(subject.diagnostics);
}

}  // namespace policylint::codex
