#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "text/source.h"

// Bash text, read far enough to know which commands it holds. Nothing is expanded or run.
namespace policylint {

struct ShellWord {
  /// As written: a view of the parsed text.
  std::string_view source;
  /// Without quotes and escapes. Expansions stay as written: `"$HOME"/a\ b` gives `$HOME/a b`.
  std::string text;
  /// Whether the program gets exactly `text`: no variable, substitution, glob, braces or tilde.
  bool literal = true;
};

struct ShellRedirect {
  /// The operator with its file descriptor, such as `2>>`: a view of the parsed text.
  std::string_view source;
  /// For a here-document, its delimiter.
  ShellWord target;
};

/// A simple command. The redirects of a loop or group make a command without words.
struct ShellCommand {
  std::vector<ShellWord> assignments;
  std::vector<ShellWord> words;
  std::vector<ShellRedirect> redirects;
  /// The index of the command whose output this one reads through a pipe.
  std::optional<std::size_t> piped_from;
};

struct ShellScript {
  /// All of them, also those in loops, functions and substitutions, in the order that they start.
  std::vector<ShellCommand> commands;
  /// Whether there is nothing but literal words, in commands joined by `&&`, `||`, `;`, `|` or
  /// newlines: no assignment, redirect, comment or other syntax.
  bool plain = true;
};

/// Nothing if `text` has a syntax error. Unlike bash, this takes a carriage return for a blank,
/// and `time` or a stray `done` for a program. `place` is named if the nesting passes our limit.
std::optional<ShellScript> parse_shell(std::string_view text, Span place = {});

/// Text that a shell splits into these words, quoted only where needed and without backslashes.
/// An agent's splitter may still give up on the first word, as Codex does if it is quoted.
std::string shell_join(std::span<const std::string> words);

}  // namespace policylint
