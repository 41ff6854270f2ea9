#include "agents/codex/rules/rules_arguments.h"

#include <fmt/core.h>

#include <algorithm>

#include "text/embedded.h"
#include "text/path.h"
#include "text/repairs.h"
#include "text/strings.h"
#include "text/utf8.h"

namespace policylint::codex {
namespace {

using Kind = starlark::Value::Kind;

Data vocabulary(std::string_view name) { return embedded("schemas/codex/rules.yaml")[name]; }

/// Whether `value` is there and of this kind. `role` says what it is, for the message.
bool has_kind(const starlark::Value& value, Kind kind, std::string_view role, RulesFaults& faults) {
  if (!value || value.is(kind)) return value.is(kind);
  std::string fix;
  if (kind == Kind::List)
    fix = value.is(Kind::Tuple) ? "write `[...]` for `(...)`" : "put it in `[...]`";
  if (kind == Kind::List && value.is(Kind::String) && role == "`pattern`") {
    fix = R"(list its words, as in ["git", "push"])";
  }
  if (kind == Kind::String && value.is_number()) fix = "put it in quotes";
  if (kind == Kind::Bool) fix = "write `True` or `False`";
  if (value.is(Kind::None)) fix = "give it a value, or leave it out";
  faults.add({value.span,
              fmt::format("{} must be {}, not {}", role, describe(kind), describe(value.kind)),
              fix});
  return false;
}

std::nullopt_t refuse(RulesFault fault, RulesFaults& faults) {
  faults.add(std::move(fault));
  return std::nullopt;
}

/// A list of strings with at least one. `role` says what the list is.
std::optional<Words> read_words(const starlark::Value& list, std::string_view role,
                                RulesFaults& faults) {
  if (!list.is(Kind::List)) {
    return refuse(
        {list.span,
         fmt::format("{} must be a string or a list of strings, not {}", role, describe(list.kind)),
         list.is(Kind::Tuple) ? "write `[...]` for `(...)`"
         : list.is_number()   ? "put it in quotes"
                              : ""},
        faults);
  }
  if (list.items().empty())
    return refuse({list.span, fmt::format("{} is an empty list", role), "remove it"}, faults);
  const std::string item_role = fmt::format("each item in {}", role);
  Words words;
  for (const starlark::Value& item : list.items()) {
    if (has_kind(item, Kind::String, item_role, faults)) words.emplace_back(item.text);
  }
  return words.size() == list.items().size() ? std::optional(std::move(words)) : std::nullopt;
}

std::optional<Words> read_example(const starlark::Value& value, RulesFaults& faults) {
  if (!value.is(Kind::String)) return read_words(value, "an example", faults);
  std::optional<Words> words = split_example(value.text);
  if (!words) {
    return refuse({value.span, "an example has an open quote or ends with a backslash",
                   "quote it as a shell would need, or write it as a list of words"},
                  faults);
  }
  if (words->empty()) return refuse({value.span, "an example has no words", "remove it"}, faults);
  return words;
}

/// Whether `value` is one of the words that the vocabulary `name` lists.
bool is_listed(const starlark::Value& value, std::string_view name, RulesFaults& faults) {
  if (!has_kind(value, Kind::String, code(name), faults)) return false;
  const Data words = vocabulary(name)["words"];
  if (words.contains(value.text)) return true;
  const Words choices = words.texts();
  const Data mistaken = vocabulary(name)["mistaken"][ascii_lower(value.text)];
  const std::optional<std::string> meant =
      mistaken ? std::string(mistaken.text()) : nearest_name(value.text, choices);
  RulesFault fault{value.span, fmt::format("{} is not a valid {}", code(value.text), name),
                   meant ? fmt::format("write `{}`", *meant)
                         : fmt::format("use {}", code_list(choices, "or", choices.size()))};
  if (meant) {
    const bool is_sure = !vocabulary(name)["unsure"].contains(ascii_lower(value.text));
    fault.repair = mistaken ? respell(value.span, value.text, *meant, is_sure)
                            : mend_slip(value.span, value.text, *meant, choices);
  }
  faults.add(std::move(fault));
  return false;
}

bool is_port(std::string_view suffix) {
  return suffix.size() > 1 && suffix.starts_with(':') &&
         suffix.find_first_not_of("0123456789", 1) == std::string_view::npos;
}

/// Without its port, brackets and final dots. Empty if it is malformed.
std::string_view bare_host(std::string_view host) {
  if (host.starts_with('[')) {
    const std::size_t end = host.find(']');
    if (end == std::string_view::npos || (end + 1 < host.size() && !is_port(host.substr(end + 1))))
      return "";
    host = host.substr(1, end - 1);
  } else if (const std::size_t colon = host.find(':');
             colon != std::string_view::npos && colon > 0 && is_port(host.substr(colon))) {
    host = host.substr(0, colon);
  }
  return trim_white_space(host.substr(0, host.find_last_not_of('.') + 1));
}

bool has_white_space(std::string_view text) {
  for (std::size_t offset = 0; offset < text.size();) {
    if (is_white_space(next_code_point(text, offset))) return true;
  }
  return false;
}

}  // namespace

std::optional<std::vector<Words>> read_pattern(const starlark::Value& value, RulesFaults& faults) {
  if (!has_kind(value, Kind::List, "`pattern`", faults)) return std::nullopt;
  if (value.items().empty()) {
    return refuse(
        {value.span, "`pattern` is empty", "name a program: no pattern matches every command"},
        faults);
  }
  std::vector<Words> pattern;
  for (const starlark::Value& item : value.items()) {
    std::optional<Words> alternatives = item.is(Kind::String)
                                            ? Words{std::string(item.text)}
                                            : read_words(item, "a pattern's element", faults);
    if (alternatives) pattern.push_back(std::move(*alternatives));
  }
  return pattern.size() == value.items().size() ? std::optional(std::move(pattern)) : std::nullopt;
}

std::optional<RuleDecision> read_decision(const starlark::Value& value, RulesFaults& faults) {
  if (!value) return RuleDecision::Allow;
  if (!is_listed(value, "decision", faults)) return std::nullopt;
  if (value.text == "allow") return RuleDecision::Allow;
  return value.text == "prompt" ? RuleDecision::Prompt : RuleDecision::Forbidden;
}

std::optional<bool> read_canonical_matching(const starlark::Value& value, RulesFaults& faults) {
  if (value && !has_kind(value, Kind::Bool, "`canonical_matching`", faults)) return std::nullopt;
  return value.integer != 0;
}

std::string read_justification(const starlark::Value& value, RulesFaults& faults) {
  if (!has_kind(value, Kind::String, "`justification`", faults)) return "";
  if (!trim_white_space(value.text).empty()) return std::string(value.text);
  faults.add({value.span, "`justification` is blank", "give a reason, or leave the argument out"});
  return "";
}

void read_examples(const starlark::Value& value, bool must_match,
                   std::vector<RuleExample>& examples, RulesFaults& faults) {
  if (!has_kind(value, Kind::List, must_match ? "`match`" : "`not_match`", faults)) return;
  for (const starlark::Value& item : value.items()) {
    if (std::optional<Words> words = read_example(item, faults)) {
      const std::string text(item.kind == Kind::String ? item.text : "");
      examples.push_back({std::move(*words), must_match, item.span, text});
    }
  }
}

std::optional<std::string> read_program_name(const starlark::Value& value, RulesFaults& faults) {
  if (!has_kind(value, Kind::String, "`name`", faults)) return std::nullopt;
  if (!contains(value.text, "/") && !is_one_of(value.text, {"", ".", ".."}))
    return std::string(value.text);
  return refuse({value.span, "`name` must be a program's bare name",
                 "name the program alone, and give its place in `paths`"},
                faults);
}

std::optional<Words> read_program_paths(const starlark::Value& value,
                                        const std::optional<std::string>& name,
                                        RulesFaults& faults) {
  if (!has_kind(value, Kind::List, "`paths`", faults)) return std::nullopt;
  Words paths;
  for (const starlark::Value& item : value.items()) {
    if (!has_kind(item, Kind::String, "each item in `paths`", faults)) continue;
    std::string path = absolute_path("/", item.text);
    if (!item.text.starts_with('/')) {
      faults.add({item.span,
                  fmt::format("{} is not an absolute path on Linux or macOS", code(item.text)),
                  "write it out from `/`: `~` and variables are not expanded", "relative path"});
    } else if (name && base_name(path) != *name) {
      faults.add(
          {item.span, fmt::format("the path {} does not end in {}", code(item.text), code(*name)),
           "give the program's own file; one with another name needs its own `host_executable`",
           "base name"});
    } else {
      paths.push_back(std::move(path));
    }
  }
  return paths.size() == value.items().size() ? std::optional(std::move(paths)) : std::nullopt;
}

std::optional<std::string> read_host(const starlark::Value& value, RulesFaults& faults) {
  if (!has_kind(value, Kind::String, "`host`", faults)) return std::nullopt;
  if (value.text.find_first_of("/?#") != std::string_view::npos) {
    return refuse(
        {value.span, "`host` cannot have a scheme or a path", "write the host's name alone"},
        faults);
  }
  if (contains(value.text, "*")) {
    return refuse({value.span, "`host` cannot have a wildcard", "write one rule for each host"},
                  faults);
  }
  const std::string_view host = bare_host(trim_white_space(value.text));
  if (!host.empty() && !has_white_space(host)) return ascii_lower(host);
  return refuse(
      {value.span, "`host` must be one host name or IP address", "write one rule for each host"},
      faults);
}

void check_protocol(const starlark::Value& value, RulesFaults& faults) {
  if (!value.is(Kind::String) || !vocabulary("protocol")["aliases"].contains(value.text)) {
    is_listed(value, "protocol", faults);
  }
}

std::optional<RuleDecision> read_network_decision(const starlark::Value& value,
                                                  RulesFaults& faults) {
  if (value.is(Kind::String) && value.text == "deny") return RuleDecision::Forbidden;
  return value ? read_decision(value, faults) : std::nullopt;
}

}  // namespace policylint::codex
