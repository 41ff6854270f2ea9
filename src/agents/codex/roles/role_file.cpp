#include "agents/codex/roles/role_file.h"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <set>

#include "agents/codex/config/faults.h"
#include "agents/codex/config/validation.h"
#include "syntax/toml.h"
#include "text/ascii.h"
#include "text/strings.h"

namespace policylint::codex {
namespace {

bool is_own_key(std::string_view key) {
  return is_one_of(key, {"name", "description", "nickname_candidates"});
}

void check_text(const Value& table, const std::string& key, bool is_required, Faults& faults) {
  const Value& value = table[key];
  if (!value && is_required) {
    faults.refuse({Span{table.span.file}, "the role has no " + code(key), "add it"});
  } else if (value && (!value.is_string() || trim(value.text).empty())) {
    faults.refuse({value.key_span, code(key) + " must be a string that is not blank", "write one"});
  }
}

void check_nicknames(const Value& nicknames, Faults& faults) {
  if (!nicknames) return;
  std::set<std::string_view> seen;
  const auto is_sound = [&](const Value& nickname) {
    const std::string_view text = trim(nickname.text);
    return nickname.is_string() && !text.empty() && seen.insert(text).second &&
           std::all_of(text.begin(), text.end(), [](char c) {
             return is_ascii_alnum(c) || c == ' ' || c == '-' || c == '_';
           });
  };
  const std::vector<Value>& items = nicknames.items;
  if (nicknames.is_array() && !items.empty() && std::all_of(items.begin(), items.end(), is_sound)) {
    return;
  }
  faults.refuse({nicknames.whole(), "`nickname_candidates` is not a list of distinct, plain names",
                 "use only ASCII letters, digits, spaces, `-` and `_`"});
}

/// Only at the top level is an unknown key fatal.
void check_top_level(const Value& table, Faults& faults) {
  std::optional<Refusal> refusal;
  std::vector<std::string> names;
  for (const Value& member : table.items) {
    if (is_own_key(member.key) || is_config_key(member.key)) continue;
    names.push_back(member.key);
    if (refusal) {
      refusal->related.push_back({member.key_span, "also unknown"});
    } else {
      refusal = Refusal{.span = member.key_span, .check = "unknown-key"};
    }
  }
  if (!refusal) return;
  std::vector<std::string> known = names_in(Shape::named("config")["keys"]);
  known.insert(known.end(), {"name", "description", "nickname_candidates"});
  const auto nearest = nearest_name(names[0], known);
  refusal->problem = fmt::format("a role cannot have {}{}", code(names[0]),
                                 names.size() > 1 ? " or other keys that config.toml lacks" : "");
  refusal->fix = nearest ? fmt::format("did you mean {}?", code(*nearest))
                         : "move what the model should know into `developer_instructions`";
  if (faults.release() > modelled_release()) refusal->doubt = "unless that is new in this release";
  faults.refuse(std::move(*refusal));
}

/// Codex refuses these only when it builds a session from them, which it never does for a role.
bool is_refused_only_in_use(const Value& member) {
  const Shape shape = Shape::named("config").member(member.key);
  return shape["status"].text() == "fatal" || shape["refused"][member.text];
}

}  // namespace

Value read_role_file(const SourceFile& file, bool is_declared, Release release,
                     Diagnostics& diagnostics) {
  const Reading reading{release, "Codex drops this role"};
  Parsed<Value> parsed = parse_toml(file);
  report_syntax_errors(parsed.errors, reading, diagnostics);
  if (!parsed.value) return {};
  Value& table = *parsed.value;
  table.span.file = &file;

  Diagnostics found;
  Faults faults(reading, found);
  check_top_level(table, faults);
  // One fault is reason enough, and a misspelt key is the likely cause of a missing one.
  if (found.empty()) check_text(table, "name", !is_declared, faults);
  if (found.empty()) check_text(table, "developer_instructions", !is_declared, faults);
  if (found.empty()) check_text(table, "description", false, faults);
  check_nicknames(table["nickname_candidates"], faults);

  Value settings = table;
  std::erase_if(settings.items, [](const Value& member) {
    return !is_config_key(member.key) || is_refused_only_in_use(member);
  });
  if (found.empty())
    settings = validate(std::move(settings), Shape::named("config"), reading, found);
  diagnostics.insert(diagnostics.end(), found.begin(), found.end());
  const auto is_fatal = [](const Diagnostic& fault) {
    return severity_of(fault) == Severity::Error;
  };
  if (std::any_of(found.begin(), found.end(), is_fatal)) return {};
  for (const Value& member : table.items) {
    if (is_own_key(member.key) || is_refused_only_in_use(member)) settings.items.push_back(member);
  }
  settings.kind = Value::Kind::Table;
  return settings;
}

}  // namespace policylint::codex
