#include "agents/codex/hooks/matcher.h"

#include <algorithm>

#include "agents/codex/hooks/hook.h"
#include "text/ascii.h"
#include "text/strings.h"

namespace policylint::codex {
namespace {

/// Past these, a regex is judged as a whole.
constexpr std::size_t kMostAlternatives = 256;
constexpr std::size_t kLongestToSplit = 4096;
constexpr std::string_view kIgnoreCase = "(?i)";

bool is_name_character(char c) { return is_ascii_alnum(c) || c == '_'; }

bool is_list_of_names(std::string_view text) {
  return std::all_of(text.begin(), text.end(),
                     [](char c) { return c == '|' || is_name_character(c); });
}

/// The branches of a regex or of one of its groups.
struct Choice {
  std::size_t begin = 0;
  std::size_t end = 0;
  std::vector<std::string_view> branches;
};

/// A group that is not repeated, and does not hang on a word as in Claude Code's `Bash(a|b)`.
bool can_multiply_out(std::string_view regex, std::size_t open, std::size_t close) {
  return (open == 0 || !is_ascii_alnum(regex[open - 1])) &&
         regex.substr(close + 1, 1).find_first_of("*+?{") == std::string_view::npos;
}

/// The branches of the whole regex, or if it has only one, those of an outermost group.
Choice first_choice(std::string_view regex) {
  Choice whole{.end = regex.size()};
  Choice group;
  Choice found;
  std::size_t whole_from = 0;
  std::size_t group_from = 0;
  const auto cut = [&](Choice& choice, std::size_t& from, std::size_t at) {
    choice.branches.push_back(regex.substr(from, at - from));
    from = at + 1;
  };
  int depth = 0;
  for (std::size_t at = 0; at < regex.size(); ++at) {
    const char c = regex[at];
    if (c == '\\') {
      ++at;
    } else if (c == '[') {
      at = std::min(regex.find(']', at + 2), regex.size());
    } else if (c == '(' && ++depth == 1) {
      group = {.begin = at};
      group_from = at + (regex.substr(at).starts_with("(?:") ? 3 : 1);
    } else if (c == '|' && depth <= 1) {
      cut(depth == 0 ? whole : group, depth == 0 ? whole_from : group_from, at);
    } else if (c == ')' && --depth == 0) {
      if (regex[group.begin + 1] == '?' && regex[group.begin + 2] != ':') return {};
      cut(group, group_from, at);
      group.end = at + 1;
      if (found.branches.empty() && can_multiply_out(regex, group.begin, at)) found = group;
    }
  }
  cut(whole, whole_from, regex.size());
  return whole.branches.size() > 1 ? whole : found;
}

std::vector<std::string> multiplied_out(const std::string& regex) {
  std::vector<std::string> done;
  std::vector<std::string> pending{regex};
  for (std::size_t steps = 0; !pending.empty(); ++steps) {
    if (steps > 2 * kMostAlternatives) return {regex};
    const std::string next = std::move(pending.back());
    pending.pop_back();
    const Choice choice = first_choice(next);
    if (choice.branches.empty()) done.push_back(next);
    for (auto branch = choice.branches.rbegin(); branch != choice.branches.rend(); ++branch) {
      pending.push_back(next.substr(0, choice.begin).append(*branch).append(next, choice.end));
    }
  }
  return done;
}

}  // namespace

Matcher::Matcher(std::string text) : text_(std::move(text)) {
  if (!matches_all() && !is_list_of_names(text_)) regex_.emplace(text_);
}

Matcher::Matcher(std::string text, bool is_regex) : text_(std::move(text)) {
  if (is_regex) regex_.emplace(text_);
}

std::optional<std::string> Matcher::error() const {
  return regex_ ? rust_regex_error(text_, RustRegex::Full) : std::nullopt;
}

bool Matcher::matches(std::string_view name) const {
  if (matches_all() || !is_understood()) return true;
  return regex_ ? regex_->partial_match(name) : has(split(text_, '|'), name);
}

std::vector<Matcher> Matcher::alternatives() const {
  if (text_.size() > kLongestToSplit) return {*this};
  std::vector<Matcher> alternatives;
  if (!regex_) {
    for (const std::string_view name : split(text_, '|')) {
      if (!name.empty()) alternatives.push_back({std::string(name), false});
    }
    return alternatives;
  }
  const std::string flags(text_.starts_with(kIgnoreCase) ? kIgnoreCase : "");
  for (const std::string& branch : multiplied_out(text_.substr(flags.size()))) {
    alternatives.push_back({flags + branch, true});
  }
  return alternatives;
}

bool matches_tool(const Matcher& matcher, std::string_view tool) {
  for (const Data alias : hook_facts("tools")[tool]["aliases"]) {
    if (matcher.matches(alias.text())) return true;
  }
  return matcher.matches(tool);
}

std::string mangled(std::string_view name) {
  std::string text(name);
  std::replace_if(
      text.begin(), text.end(), [](char c) { return !is_name_character(c); }, '_');
  return text;
}

}  // namespace policylint::codex
