#include "agents/codex/commands/shell_dialect.h"

#include <cctype>
#include <optional>

#include "syntax/shell.h"
#include "text/strings.h"

namespace policylint::codex {
namespace {

using Words = std::vector<std::string>;

/// Puts blanks where Codex sees blanks and bash does not: for a backslash and newline, even in
/// the middle of a word; for an escaped space that starts a word or follows a quote; and for the
/// line ends just before either, so that two commands are taken for one.
std::string respace(std::string_view original) {
  std::string text(original);
  char quote = '\0';
  bool in_bare_word = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (c == '\\' && quote != '\'' && ++at < text.size()) {
      const bool is_blank = text[at] == ' ' ? !in_bare_word : std::isspace(text[at] & 0xFF) != 0;
      in_bare_word = !is_blank;
      if (quote || !is_blank) continue;
      std::size_t begin = at - 1;
      while (begin > 0 && text[begin - 1] == '\n') --begin;
      if (text.compare(at, 2, "\r\n") == 0) ++at;
      text.replace(begin, at + 1 - begin, at + 1 - begin, ' ');
      continue;
    }
    if (c == quote) {
      quote = '\0';
    } else if (!quote && (c == '\'' || c == '"')) {
      quote = c;
    } else if (!quote && c == '#' && !in_bare_word) {
      at = std::min(text.find('\n', at), text.size()) - 1;
    }
    in_bare_word = !has(std::string_view(" \t\r\n;&|'\""), c);
  }
  return text;
}

/// Words after a redirect that follows the name count as more targets of it, and are left out.
std::vector<std::string_view> written_words(const ShellCommand& command) {
  if (command.words.empty()) return {};
  const auto swallower =
      std::find_if(command.redirects.begin(), command.redirects.end(), [&](const auto& redirect) {
        return redirect.source.data() > command.words[0].source.data() &&
               !redirect.source.ends_with("<<<");
      });
  std::vector<std::string_view> words;
  for (const ShellWord& word : command.words) {
    if (swallower != command.redirects.end() && word.source.data() > swallower->source.data())
      break;
    words.push_back(word.source);
  }
  return words;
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

std::optional<std::string> literal_value(std::string_view word) {
  std::string value;
  int pieces = 0;
  for (; !word.empty(); ++pieces) {
    const char first = word.front();
    const bool quoted = first == '\'' || first == '"';
    if (quoted) word.remove_prefix(1);
    const auto piece = word.substr(0, quoted ? word.find(first) : word.find_first_of("'\""));
    if (first == '"' && !is_literal_double_quoted(piece)) return std::nullopt;
    if (!quoted && !is_literal_unquoted(piece)) return std::nullopt;
    value += piece;
    word.remove_prefix(std::min(piece.size() + (quoted ? 1 : 0), word.size()));
  }
  if (pieces > 1 && value.empty()) return std::nullopt;
  return value;
}

bool is_number(std::string_view word) {
  if (word.starts_with('-')) word.remove_prefix(1);
  if (word.starts_with("0x")) word.remove_prefix(2);
  return !word.empty() && word.find_first_not_of("0123456789") == std::string::npos;
}

/// What follows the letters and digits that start `name`, which the grammar tries as a variable.
std::string_view after_variable(std::string_view name) {
  if (!name.empty() && has(std::string_view("*@?-0_"), name[0])) name.remove_prefix(1);
  const auto* end = std::find_if_not(name.begin(), name.end(), [](unsigned char c) {
    return std::isalnum(c) || c == '_' || c >= 0x80;
  });
  return end == name.begin() ? "" : name.substr(end - name.begin());
}

/// Whether the grammar takes a first word for a command, and not for syntax of its own.
bool is_command_name(std::string_view name) {
  const std::string_view rest = after_variable(name);
  return !rest.starts_with('=') && !rest.starts_with("+=") && !is_number(name) &&
         !is_one_of(name,
                    {"declare", "typeset", "export", "readonly", "local", "unset", "unsetenv"});
}

/// Commands that bash runs and the grammar cannot parse.
bool is_unparsable(const ShellCommand& command) {
  if (std::any_of(command.redirects.begin(), command.redirects.end(),
                  [](const auto& redirect) { return redirect.source.ends_with("<>"); })) {
    return true;
  }
  if (command.words.empty()) return false;
  const std::string_view name = command.words[0].source;
  if (name == "[") return command.words.back().source != "]";
  // The grammar takes these for operators in any command, and wants a word after them.
  if (command.words.size() > 1 && is_one_of(command.words.back().source, {"==", "=~"})) return true;
  const std::string_view rest = after_variable(name);
  return rest.starts_with('%') || rest.starts_with('@') || rest.starts_with("+:");
}

bool ends_in_continuation(std::string_view text) {
  text = text.substr(0, text.find_last_not_of(" \t") + 1);
  if (text.ends_with('\n')) text.remove_suffix(text.ends_with("\r\n") ? 2 : 1);
  const std::size_t backslashes = text.size() - (text.find_last_not_of('\\') + 1);
  return backslashes % 2 == 1;
}

Words literal_words(std::span<const std::string_view> written) {
  Words words;
  for (const std::string_view word : written) {
    if (auto value = literal_value(word)) {
      words.push_back(std::move(*value));
    } else if (words.empty()) {
      break;
    }
  }
  return words;
}

}  // namespace

ScriptReading read_script(std::string_view text) {
  const std::string respaced = respace(text);
  const auto script = parse_shell(respaced);
  if (!script || script->commands.empty() || ends_in_continuation(text) ||
      std::any_of(script->commands.begin(), script->commands.end(), is_unparsable)) {
    return {};
  }
  ScriptReading reading{.plain = script->plain};
  for (const ShellCommand& command : script->commands) {
    const auto written = written_words(command);
    Words words = literal_words(written);
    reading.plain = reading.plain && !words.empty() && words.size() == written.size() &&
                    words[0] == written[0] && is_command_name(words[0]);
    if (!words.empty()) reading.commands.push_back(std::move(words));
  }
  return reading;
}

}  // namespace policylint::codex
