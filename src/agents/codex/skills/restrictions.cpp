#include "agents/codex/skills/restrictions.h"

#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "agents/codex/skills/strict_yaml.h"
#include "graph/arguments.h"
#include "syntax/yaml.h"
#include "text/path.h"
#include "text/strings.h"

namespace policylint::codex {
namespace {

constexpr std::string_view kSwitch = "allow_implicit_invocation";
constexpr std::string_view kStaysListed = "so the model can still start the skill unasked";

/// A fault for which Codex ignores all of an openai.yaml.
std::optional<SyntaxError> fault_in(const Parsed<Value>& parsed) {
  if (!parsed.value) return parsed.errors.front();
  const auto is_unset = [](const Value& value) {
    return !value || value.kind == Value::Kind::Null;
  };
  for (const char* name : {"interface", "dependencies", "policy"}) {
    const Value& section = (*parsed.value)[name];
    for (const Value& other : parsed.value->items) {
      if (other.key != name || other.key_span == section.key_span) continue;
      return SyntaxError{other.key_span, code(name) + " is written twice", "merge the two"};
    }
    if (is_unset(section) || section.is_table()) continue;
    return SyntaxError{section.key_span, code(name) + " is not a mapping",
                       "write its keys on indented lines below it"};
  }
  const Value& value = (*parsed.value)["policy"][kSwitch];
  if (is_unset(value) || value.kind == Value::Kind::Boolean) return std::nullopt;
  return SyntaxError{value.whole(), code(kSwitch) + " is neither `true` nor `false`",
                     "write one of those two, without quotes"};
}

/// Returns whether the file speaks of unlisting the skill. If it fails to, that is reported.
bool check_openai_yaml(const SourceFile& file, Diagnostics& diagnostics) {
  const bool names_switch = contains(file.text(), kSwitch);
  Parsed<Value> parsed = parse_yaml({&file, 0, file.text().size()});
  if (const auto refused =
          parsed.value ? find_refused_yaml_file(file, *parsed.value) : std::nullopt) {
    parsed = {.errors = {*refused}};
  }
  if (const auto fault = fault_in(parsed)) {
    diagnostics.push_back(
        {.check = parsed.value ? "invalid-value" : "syntax-error",
         .span = fault->span,
         .message = fmt::format("{}, so Codex ignores the whole file without a warning{}",
                                fault->message, names_switch ? " and keeps the skill listed" : ""),
         .fix = fault->fix});
    return names_switch;
  }
  const Value& table = *parsed.value;
  if (table["policy"][kSwitch].is_false()) return true;
  const Value& misplaced = table[kSwitch] ? table[kSwitch] : table["interface"][kSwitch];
  if (!misplaced.is_false()) return false;
  diagnostics.push_back(
      {.check = "misplaced-key",
       .span = misplaced.whole(),
       .message = fmt::format("Codex ignores {} here, {}", code(kSwitch), kStaysListed),
       .fix = "put it under `policy:`"});
  return true;
}

bool check_metadata(Workspace& workspace, const std::string& folder, Diagnostics& diagnostics) {
  if (const SourceFile* file =
          workspace.read(join_path(folder, "agents/openai.yaml"), diagnostics)) {
    return check_openai_yaml(*file, diagnostics);
  }
  for (const char* name : {"agents/openai.yml", "openai.yaml"}) {
    const SourceFile* stray = workspace.read(join_path(folder, name), diagnostics);
    if (!stray) continue;
    const bool names_switch = contains(stray->text(), kSwitch);
    diagnostics.push_back(
        {.check = "unread-file",
         .severity = names_switch ? Severity::Warning : Severity::Note,
         .span = line_span(*stray, 1),
         .message = "Codex reads a skill's settings only from `agents/openai.yaml`",
         .fix = "give the file that name"});
    return names_switch;
  }
  return false;
}

/// As `bash(python:*)` and `bash(./build.sh)` do.
bool runs_own_code(std::string_view tool) {
  constexpr std::string_view kStart = "bash(";
  constexpr std::string_view kEnd = ":*)";
  if (tool.starts_with("bash(./")) return true;
  if (!tool.starts_with(kStart) || !tool.ends_with(kEnd)) return false;
  tool = tool.substr(kStart.size(), tool.size() - kStart.size() - kEnd.size());
  return static_cast<bool>(program_facts(tool, built_in_catalog())["code"]);
}

/// Whether a list of Claude Code's tools reads as "look, and change nothing". Other lists mostly
/// spare the user some questions.
bool reads_as_limit(const Value& tools) {
  std::string text = ascii_lower(tools.is_array() ? join(tools.strings(), " ") : tools.text);
  std::replace(text.begin(), text.end(), ',', ' ');
  bool reads = false;
  for (const std::string_view name : split(text, ' ')) {
    if (is_one_of(name, {"*", "bash", "bash(*)", "edit", "shell", "write"})) return false;
    if (runs_own_code(name)) return false;
    reads = reads || is_one_of(name, {"glob", "grep", "read"});
  }
  return reads;
}

}  // namespace

void report_lost_restrictions(Workspace& workspace, const std::string& folder,
                              const Value& front_matter, bool is_shared, Diagnostics& diagnostics) {
  const bool speaks_of_unlisting = check_metadata(workspace, folder, diagnostics);
  const Value& manual = front_matter["disable-model-invocation"];
  if (manual.is_true() && !speaks_of_unlisting) {
    diagnostics.push_back(
        {.check = "ignored-key",
         .span = manual.whole(),
         .message = fmt::format("Codex ignores {}, {}", code(manual.key), kStaysListed),
         .fix = fmt::format("write `policy: {{{}: false}}` in the skill's `agents/openai.yaml`",
                            kSwitch)});
  }
  if (const Value& tools = front_matter["allowed-tools"]) {
    diagnostics.push_back(
        {.check = "ignored-key",
         .severity = reads_as_limit(tools) && !is_shared ? Severity::Warning : Severity::Note,
         .span = tools.whole(),
         .message = "Codex ignores `allowed-tools`, so the skill can use every tool of the session",
         .fix = "set the limits in the sandbox, the rules or a hook"});
  }
}

}  // namespace policylint::codex
