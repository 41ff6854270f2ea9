#pragma once

#include <string>
#include <string_view>
#include <vector>

// Where Codex reads shell text unlike bash. It parses with tree-sitter-bash, whose quirks decide
// which rules apply, and it trusts fewer words to be literal.
namespace policylint::codex {

struct ScriptReading {
  /// Each command with a literal name, without its words that are not literal.
  std::vector<std::vector<std::string>> commands;
  /// Whether there are commands, and they are all that there is to the text.
  bool plain = false;
};

/// Has no commands if Codex finds a syntax error, also one that bash would not.
ScriptReading read_script(std::string_view text);

}  // namespace policylint::codex
