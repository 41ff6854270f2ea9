#include "agents/codex/hooks/purpose.h"

#include <algorithm>
#include <iterator>

#include "agents/codex/disk_paths.h"
#include "agents/codex/hooks/script_text.h"
#include "graph/programs.h"
#include "text/ascii.h"
#include "text/strings.h"

namespace policylint::codex {
namespace {

/// Longer scripts do too much for a few patterns to be sure of, and `peek` may have cut them.
constexpr std::size_t kLongestJudged = std::size_t{64} << 10;

bool is_shell_script(std::string_view path, std::string_view text, const Catalog& catalog) {
  const std::string_view first_line = trim(text.substr(0, text.find('\n')));
  if (!first_line.starts_with("#!")) return path.ends_with("sh");
  const std::vector<std::string_view> words = split(first_line, ' ');
  return std::any_of(words.begin(), words.end(), [&](std::string_view word) {
    return program_facts(word, catalog)["shell"].is_true();
  });
}

void read_code(Hook& hook, const Workspace& workspace, const Session& session,
               const std::string& start) {
  const Places& places = session.graph.places;
  const Catalog& catalog = *session.setup->catalog;
  const std::string& command = hook.handler["command"].text;
  Launches launches = launches_of(command, places, start, catalog);
  hook.scripts = std::move(launches.scripts);
  hook.code = {command + '\n', !launches.runs_others, std::move(launches.shell)};
  for (const Script& script : hook.scripts) {
    const auto path = script.is_task_file ? std::nullopt : find_on_disk(session, script.path);
    const std::string text = path ? workspace.peek(*path) : "";
    if (text.empty() || hook.code.text.size() + text.size() > kLongestJudged) {
      hook.code.is_whole = false;
      continue;
    }
    hook.code.text += without_comments(text);
    if (!is_shell_script(script.path, text, catalog)) continue;
    const Launches inner = launches_of(text, places, start, catalog);
    if (inner.runs_others || !inner.scripts.empty()) hook.code.is_whole = false;
    hook.code.shell.push_back(text);
    std::copy_if(inner.scripts.begin(), inner.scripts.end(), std::back_inserter(hook.inner_scripts),
                 [](const Script& each) { return !each.is_task_file; });
  }
  if (shows(hook, "delegates")) hook.code.is_whole = false;
}

/// In lower case, and without the folders of paths.
std::vector<std::string> names_of(const Hook& hook) {
  std::string text = hook.handler["statusMessage"].text + ' ' + hook.handler["tool"].text;
  for (const std::string_view word : split(hook.handler["command"].text, ' ')) {
    text.append(" ").append(base_name(word));
  }
  std::replace_if(
      text.begin(), text.end(), [](char c) { return !is_ascii_letter(c); }, ' ');
  std::vector<std::string> names;
  for (const std::string_view name : split(text, ' ')) names.push_back(ascii_lower(name));
  return names;
}

bool has_name_in(const Hook& hook, std::string_view list) {
  const std::vector<std::string> names = names_of(hook);
  return std::any_of(names.begin(), names.end(),
                     [&](const std::string& name) { return hook_facts(list).contains(name); });
}

Purpose purpose_of(const Hook& hook) {
  const bool is_gate = hook.event["gate"].is_true();
  const bool refuses = shows(hook, "refuses") || hook.fails_closed();
  const bool is_named = is_named_as_guard(hook);
  // After the fact, a refusal is how a linter speaks to the model.
  const bool comes_first = is_gate || hook.is_on("UserPromptSubmit");
  if (comes_first && refuses) return Purpose::Guard;
  if (has_name_in(hook, "observer_names") && !refuses && !is_named) return Purpose::Observer;
  const bool cannot_fail = hook.code.is_whole && !contains(ascii_lower(hook.code.text), "exit");
  if (is_gate && cannot_fail && hook.scripts.empty() && !refuses && !shows(hook, "approves")) {
    return Purpose::Observer;
  }
  if (comes_first && is_named) return Purpose::Guard;
  return is_gate && !hook.is_async() && !cannot_fail ? Purpose::LikelyGuard : Purpose::Worker;
}

}  // namespace

bool code_fits(const Hook& hook, Data pattern) {
  return compiled(pattern).partial_match(hook.code.text);
}

bool is_named_as_guard(const Hook& hook) { return has_name_in(hook, "guard_names"); }

void study(Hook& hook, const Workspace& workspace, const Session& session,
           const std::string& start) {
  if (hook.handler["command"]) read_code(hook, workspace, session, start);
  hook.purpose = purpose_of(hook);
}

}  // namespace policylint::codex
