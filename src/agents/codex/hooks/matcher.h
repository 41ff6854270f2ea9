#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "syntax/regex.h"

namespace policylint::codex {

/// A hook group's `matcher`: everything, exact names joined by `|`, or an unanchored regex.
class Matcher {
 public:
  explicit Matcher(std::string text = "");

  const std::string& text() const { return text_; }
  bool matches_all() const { return text_.empty() || text_ == "*"; }
  bool is_regex() const { return regex_.has_value(); }
  /// Why Codex refuses it, if it does.
  std::optional<std::string> error() const;
  /// False for a regex that RE2 cannot read. Such a one is taken to match.
  bool is_understood() const { return !regex_ || regex_->error().empty(); }

  bool matches(std::string_view name) const;

  /// Matchers that together match the same: `^(a|b)$` gives `^a$` and `^b$`.
  std::vector<Matcher> alternatives() const;

 private:
  Matcher(std::string text, bool is_regex);

  std::string text_;
  std::optional<Regex> regex_;
};

/// Whether the matcher selects a tool of schemas/codex/hooks.yaml, by any of its names.
bool matches_tool(const Matcher& matcher, std::string_view tool);

/// How a hook sees the name of an MCP server or tool: `my-srv` is `my_srv`.
std::string mangled(std::string_view name);

}  // namespace policylint::codex
