#include "agents/codex/commands/command_text.h"

#include "agents/codex/commands/shell_dialect.h"
#include "text/path.h"
#include "text/strings.h"

namespace policylint::codex {
namespace {

using Words = std::vector<std::string>;

/// Codex takes a command behind more wrappers than this for dangerous, whatever it is.
constexpr int kMaxWrappers = 8;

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
  if (!is_shell(program) || arguments.size() != 2 || !is_one_of(arguments[0], {"-c", "-lc"})) {
    return false;
  }
  const std::vector<Words> commands = read_script(arguments[1]).commands;
  return std::any_of(commands.begin(), commands.end(),
                     [&](const Words& inner) { return is_dangerous_within(inner, wrappers + 1); });
}

}  // namespace

std::optional<std::vector<Words>> split_plain_commands(std::string_view text) {
  ScriptReading reading = read_script(text);
  if (!reading.plain) return std::nullopt;
  return std::move(reading.commands);
}

bool is_dangerous(std::span<const std::string> words) { return is_dangerous_within(words, 0); }

std::vector<Words> dangerous_examples() {
  return {{"rm", "-f", "x"},      {"sudo", "rm", "-f", "x"}, {"env", "rm", "-f", "x"},
          {"trap", "rm -f x"},    {"bash", "-c", "rm -f x"}, {"zsh", "-c", "rm -f x"},
          {"sh", "-c", "rm -f x"}};
}

}  // namespace policylint::codex
