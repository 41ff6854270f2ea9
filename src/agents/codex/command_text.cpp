#include "agents/codex/command_text.h"

#include "syntax/shell.h"
#include "text/path.h"
#include "text/strings.h"

namespace policylint::codex {
namespace {

using Words = std::vector<std::string>;

/// Codex takes a command behind more wrappers than this for dangerous, whatever it is.
constexpr int kMaxWrappers = 8;

/// Codex ends a word at a backslash and newline, where bash joins the halves.
std::vector<std::string_view> cut_at_continuations(std::string_view word) {
  std::vector<std::string_view> pieces;
  std::size_t begin = 0;
  char quote = '\0';
  for (std::size_t at = 0; at < word.size(); ++at) {
    const char c = word[at];
    if (c == '\\' && quote != '\'') {
      if (!quote && word.substr(at + 1).starts_with('\n')) {
        if (at > begin) pieces.push_back(word.substr(begin, at - begin));
        begin = at + 2;
      }
      ++at;
    } else if (c == quote) {
      quote = '\0';
    } else if (!quote && (c == '\'' || c == '"')) {
      quote = c;
    }
  }
  if (begin < word.size()) pieces.push_back(word.substr(begin));
  return pieces;
}

bool is_literal_unquoted(std::string_view piece) {
  return !piece.starts_with('=') && piece.find_first_of("{}*?[]\\~^#$`<(") == std::string::npos;
}

bool is_literal_double_quoted(std::string_view piece) {
  for (const std::string_view special : {"$", "`", "\\\\", "\\\n"}) {
    if (contains(piece, special)) return false;
  }
  return !piece.ends_with('\\');
}

/// The value of a word if Codex takes it for literal, which it does less readily than bash.
std::optional<std::string> literal_value(std::string_view word) {
  std::string value;
  int pieces = 0;
  for (; !word.empty(); ++pieces) {
    const char first = word.front();
    const bool quoted = first == '\'' || first == '"';
    if (quoted) word.remove_prefix(1);
    const std::string_view piece =
        word.substr(0, quoted ? word.find(first) : word.find_first_of("'\""));
    if (quoted ? first == '"' && !is_literal_double_quoted(piece) : !is_literal_unquoted(piece)) {
      return std::nullopt;
    }
    value += piece;
    word.remove_prefix(std::min(piece.size() + (quoted ? 1 : 0), word.size()));
  }
  if (pieces > 1 && value.empty()) return std::nullopt;
  return value;
}

std::vector<std::string_view> written_words(const ShellCommand& command) {
  std::vector<std::string_view> words;
  for (const ShellWord& word : command.words) {
    for (const std::string_view piece : cut_at_continuations(word.source)) words.push_back(piece);
  }
  return words;
}

/// Codex's grammar has syntax of its own for these, so they are not commands to it.
bool is_declaration(std::string_view name) {
  return is_one_of(name,
                   {"declare", "typeset", "export", "readonly", "local", "unset", "unsetenv"});
}

std::optional<Words> plain_words(const ShellCommand& command) {
  const auto written = written_words(command);
  Words words;
  for (const std::string_view word : written) {
    auto value = literal_value(word);
    if (!value) return std::nullopt;
    words.push_back(std::move(*value));
  }
  if (words.empty() || words[0] != written[0] || is_declaration(words[0])) return std::nullopt;
  return words;
}

/// The literal words of a command whose name is literal; the others are left out.
Words known_words(const ShellCommand& command) {
  Words words;
  for (const std::string_view word : written_words(command)) {
    if (auto value = literal_value(word)) {
      words.push_back(std::move(*value));
    } else if (words.empty()) {
      break;
    }
  }
  return words;
}

bool has_force_option(std::span<const std::string> arguments) {
  for (const std::string& argument : arguments) {
    if (argument == "--") break;
    if (argument.starts_with("--") ? argument == "--force"
                                   : argument.starts_with('-') && has(argument, 'f')) {
      return true;
    }
  }
  return false;
}

std::span<const std::string> command_of_env(std::span<const std::string> arguments) {
  for (; !arguments.empty(); arguments = arguments.subspan(1)) {
    const std::string& argument = arguments[0];
    if (argument == "--") return arguments.subspan(1);
    const bool assigns = has(argument, '=') && argument[0] != '=' && argument[0] != '-';
    if (!assigns && !is_one_of(argument, {"-i", "--ignore-environment"})) break;
  }
  return arguments;
}

/// Codex drops extensions from a shell's name, so `bash.exe` is one.
bool is_shell(std::string_view program) {
  return is_one_of(program.substr(0, program.find('.')), {"bash", "zsh", "sh"});
}

bool is_dangerous_within(std::span<const std::string> words, int wrappers);

bool is_dangerous_script(std::string_view text, int wrappers) {
  const auto script = parse_shell(text);
  if (!script) return false;
  return std::any_of(script->commands.begin(), script->commands.end(), [&](const auto& command) {
    const Words words = known_words(command);
    return !words.empty() && is_dangerous_within(words, wrappers + 1);
  });
}

bool is_dangerous_within(std::span<const std::string> words, int wrappers) {
  if (wrappers > kMaxWrappers) return true;
  if (words.empty()) return false;
  const std::string_view program = base_name(words[0]);
  auto arguments = words.subspan(1);
  if (program == "rm") return has_force_option(arguments);
  if (program == "sudo") return is_dangerous_within(arguments, wrappers + 1);
  if (program == "env") return is_dangerous_within(command_of_env(arguments), wrappers + 1);
  if (program == "trap") {
    if (!arguments.empty() && arguments[0] == "--") arguments = arguments.subspan(1);
    return !arguments.empty() && !arguments[0].starts_with('-') &&
           is_dangerous_within(Words{"sh", "-c", arguments[0]}, wrappers + 1);
  }
  return is_shell(program) && arguments.size() == 2 && is_one_of(arguments[0], {"-c", "-lc"}) &&
         is_dangerous_script(arguments[1], wrappers);
}

}  // namespace

std::optional<std::vector<Words>> split_plain_commands(std::string_view text) {
  const auto script = parse_shell(text);
  if (!script || !script->plain || script->commands.empty()) return std::nullopt;
  std::vector<Words> commands;
  for (const ShellCommand& command : script->commands) {
    auto words = plain_words(command);
    if (!words) return std::nullopt;
    commands.push_back(std::move(*words));
  }
  return commands;
}

bool is_dangerous(std::span<const std::string> words) { return is_dangerous_within(words, 0); }

}  // namespace policylint::codex
