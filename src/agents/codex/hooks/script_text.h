#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "syntax/regex.h"
#include "text/embedded.h"

// What can be read off a script in shell, Python or JavaScript without parsing its language.
namespace policylint::codex {

/// A pattern of schemas/codex/hooks.yaml.
const Regex& compiled(Data pattern);

/// Also without docstrings, and with LF line ends.
std::string without_comments(std::string_view script);

std::string without_matches(std::string_view text, const Regex& pattern);

/// The object literal with which `text` begins; empty if it is not closed.
std::string_view object_literal(std::string_view text);

/// If the literal refuses a call: a key for which Codex rejects that answer.
std::optional<std::string> rejected_key(std::string_view literal);

}  // namespace policylint::codex
