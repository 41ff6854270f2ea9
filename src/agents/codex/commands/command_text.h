#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// How Codex reads the shell text that the model asks it to run.
namespace policylint::codex {

/// The commands of `text` if all of it is plain commands joined by `&&`, `||`, `;`, `|` or
/// newlines. Otherwise nothing: Codex then judges `[shell, "-lc", text]` as one command.
std::optional<std::vector<std::vector<std::string>>> split_plain_commands(std::string_view text);

/// Whether Codex takes a command that no rule matches for dangerous: a forced `rm`, also inside
/// the script of `[shell, "-lc", script]` or behind the few wrappers that it opens for this.
bool is_dangerous(std::span<const std::string> words);

/// One such command for each program that can start one.
std::vector<std::vector<std::string>> dangerous_examples();

}  // namespace policylint::codex
