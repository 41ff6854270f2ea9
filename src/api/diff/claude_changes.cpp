#include "api/diff/claude_changes.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "agents/claude/discovery.h"
#include "agents/folders.h"
#include "api/diff/blame.h"
#include "graph/match.h"
#include "syntax/json.h"
#include "syntax/yaml.h"
#include "text/limits.h"
#include "text/path.h"
#include "text/strings.h"
#include "verify/widening.h"

namespace policylint::compare {
namespace {

using ClaudeSession = claude::Session;

/// With `only_bans`, a path passes unless a written rule holds it back.
Graph file_tool_graph(const ClaudeSession& session, RequestKind kind, bool only_bans) {
  Graph graph;
  graph.places = session.graph.places;
  graph.paths = kind == RequestKind::Read ? session.tool_reads : session.tool_writes;
  for (Rule& rule : graph.paths.rules) {
    if (only_bans && !rule.span) rule.access = Access::Allow;
  }
  return graph;
}

bool allows_bare_bash(const ClaudeSession& session) {
  return std::ranges::any_of(session.rules, [](const claude::PermissionRule& rule) {
    return !rule.lost && !rule.is_ban() && rule.text() == "Bash";
  });
}

bool gains_working_folder(const ClaudeSession& from, const ClaudeSession& to) {
  constexpr std::string_view kKey = "permissions.additionalDirectories";
  Words known;
  for (const claude::Entry& entry : from.entries(kKey)) known.push_back(entry.value->text);
  return std::ranges::any_of(
      to.entries(kKey), [&](const claude::Entry& entry) { return !has(known, entry.value->text); });
}

/// Gives whether the search was complete.
bool compare_file_tool(const ClaudeSession& from, const ClaudeSession& to, RequestKind kind,
                       bool only_bans, const Blame& blame, Solver& solver, Changes& changes) {
  const Graph old = file_tool_graph(from, kind, only_bans);
  const Graph now = file_tool_graph(to, kind, only_bans);
  const Widenings found = find_all_widenings(old, now, kind, solver);
  for (const Widening& widening : found.examples) {
    const std::string& path = widening.request.target;
    const std::string subject =
        fmt::format("{} {} with {}", kind == RequestKind::Read ? "reading" : "writing",
                    code(show_path(now.places, path)), only_bans ? "a command" : "a file tool");
    const Span cause =
        blame.cause_of(first_match(old.paths, path).span, first_match(now.paths, path).span);
    changes.push_back({.span = cause ? cause : blame.cause_of({kind, path}, {}, {}),
                       .message = subject + " is now held back less",
                       .undone = subject + " is now held back more",
                       .setting = {"permissions"}});
  }
  if (found.passed) {
    changes.push_back({.check = kNotVerified,
                       .span = blame.cause_of({kind, ""}, {}, {}),
                       .message = "policylint cannot compare the rules on paths: " +
                                  limits::refusal_text(*found.passed),
                       .undone = "the rules on paths may now hold back more"});
  }
  return found.is_complete;
}

/// A mode that asks nobody, in a layer that may not set it.
Value ignored_mode(const ClaudeSession& session) {
  for (const claude::Layer& layer : session.layers) {
    if (layer.dropped || !layer.is_in_project()) continue;
    const Value written = parse_json(*layer.file, kAnyJson).value.value_or(Value{});
    const Value& mode = written["permissions"]["defaultMode"];
    if (is_one_of(mode.text, {"auto", "bypassPermissions"})) return mode;
  }
  return {};
}

/// By file and key.
using FrontMatter = std::map<std::pair<std::string, std::string>, Value>;

void add_front_matter(const SourceFile& file, FrontMatter& declared) {
  const std::string_view text = file.text();
  if (!file.line_text(1).starts_with("---")) return;
  const std::size_t end = std::min(text.find("\n---"), text.size());
  // Key by key, since a description that is no YAML does not keep the file from loading.
  for (const std::string key : {"hooks", "mcpServers", "permissionMode"}) {
    const std::size_t begin = text.find('\n' + key + ':');
    if (begin >= end) continue;
    std::size_t stop = begin;
    do {
      stop = std::min(text.find('\n', stop + 1), end);
    } while (stop < end && contains(" \t\r\n-#]}", text.substr(stop + 1, 1)));
    const Span span{&file, begin + 1, stop};
    const std::optional<Value> table = parse_yaml(span).value;
    Value value = table ? (*table)[key]
                        : Value{.kind = Value::Kind::String, .text = std::string(span.text())};
    value.span = line_span(file, span.line());
    if (key == "permissionMode" && is_one_of(value.text, {"default", "dontAsk", "plan"})) continue;
    declared[{file.path(), key}] = std::move(value);
  }
}

FrontMatter front_matter_in(const ClaudeSession& session, Workspace& workspace) {
  FrontMatter declared;
  for (const SourceFile* skill : session.skills) add_front_matter(*skill, declared);
  Words folders;
  if (!session.setup->user_folder.empty()) folders.push_back(session.setup->user_folder);
  if (const Project* project = session.setup->project) {
    for (const std::string& folder : folders_down_to(project->root, session.start.folder)) {
      folders.push_back(join_path(folder, ".claude"));
    }
  }
  Diagnostics unused;
  for (const std::string& folder : folders) {
    for (const std::string& path : files_below(workspace, join_path(folder, "agents"), ".md")) {
      if (const SourceFile* file = workspace.read(path, unused)) add_front_matter(*file, declared);
    }
  }
  return declared;
}

}  // namespace

bool compare_path_rules(const Policy& from, const Policy& to, const Blame& blame, Solver& solver,
                        Changes& changes) {
  const auto* old = dynamic_cast<const ClaudeSession*>(&from);
  const auto* now = dynamic_cast<const ClaudeSession*>(&to);
  if (!old || !now) return false;
  const Outcome& unlisted = to.graph.commands.outcome(CommandLabel::Other);
  const bool is_unasked =
      unlisted.decision > Decision::Asks || unlisted.approver == Approver::Model;
  bool is_complete = true;
  const auto compare = [&](RequestKind kind, bool only_bans) {
    is_complete &= compare_file_tool(*old, *now, kind, only_bans, blame, solver, changes);
  };
  for (const RequestKind kind : {RequestKind::Read, RequestKind::Write}) {
    if (old->is_sandboxed() || now->is_sandboxed()) compare(kind, false);
    // A command that writes where no rule speaks is treated like any unlisted one.
    if (kind == RequestKind::Read || is_unasked) compare(kind, true);
  }
  return is_complete && (allows_bare_bash(*old) || !allows_bare_bash(*now)) &&
         (now->mode != claude::Mode::AcceptEdits || !gains_working_folder(*old, *now));
}

void compare_ignored_mode(const Policy& from, const Policy& to, Changes& changes) {
  const auto* old = dynamic_cast<const ClaudeSession*>(&from);
  const auto* now = dynamic_cast<const ClaudeSession*>(&to);
  const Value mode = old && now ? ignored_mode(*now) : Value{};
  if (!mode) return;
  if (is_one_of(ignored_mode(*old).text, {mode.text, "bypassPermissions"})) return;
  changes.push_back(
      {.span = mode.whole(),
       .message = fmt::format("the settings now ask for the mode {}, in which no person approves; "
                              "older releases obey that in a project",
                              code(mode.text)),
       .undone = fmt::format("the settings no longer ask for the mode {}", code(mode.text))});
}

void compare_front_matter(Loaded from, Loaded to, Changes& changes) {
  const auto* old_session = dynamic_cast<const ClaudeSession*>(&from.policy);
  const auto* new_session = dynamic_cast<const ClaudeSession*>(&to.policy);
  if (!old_session || !new_session) return;
  const FrontMatter old = front_matter_in(*old_session, from.workspace);
  const FrontMatter now = front_matter_in(*new_session, to.workspace);
  for (const auto& [place, value] : now) {
    const auto twin = old.find(place);
    const bool is_new = twin == old.end();
    if (!is_new && canonical_text(twin->second) == canonical_text(value)) continue;
    const bool is_mode = place.second == "permissionMode";
    changes.push_back(
        {.check = is_mode ? kWiderAccess : kChangedLaunch,
         .span = value.span,
         .counterpart = is_new ? Span{} : twin->second.span,
         .message = fmt::format("{} {}, and {} while this file is in use", code(place.second),
                                is_new ? "is new" : "has changed",
                                is_mode ? "can spare the person's approval" : "starts programs"),
         .undone = fmt::format("this file no longer has this {}", code(place.second))});
  }
  for (const auto& [place, value] : old) {
    if (now.contains(place) || !value["PreToolUse"] || !to.workspace.is_file(place.first)) continue;
    changes.push_back(
        {.span = value.span, .message = "these hooks are gone, so what they refused gets through"});
  }
}

}  // namespace policylint::compare
