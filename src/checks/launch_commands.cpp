#include "checks/launch_commands.h"

#include <algorithm>

#include "graph/programs.h"
#include "syntax/shell.h"
#include "text/path.h"
#include "text/repairs.h"
#include "text/strings.h"

namespace policylint {
namespace {

Words texts_of(const ShellCommand& command) {
  Words words;
  for (const ShellWord& word : command.words) words.push_back(word.text);
  return words;
}

/// Whether `runner` takes what the command at `index` prints for its code.
bool runs_output_of(const ShellCommand& runner, std::size_t index, const std::string& url,
                    const Catalog& catalog) {
  const Words words = texts_of(runner);
  if (words.empty()) return false;
  const WordSpan command = unwrapped(words, catalog);
  const Data facts = program_facts(command[0], catalog);
  if (!facts["code"] && !is_one_of(command[0], {"eval", "source", "."})) return false;
  const auto operand = std::find_if_not(command.begin() + 1, command.end(),
                                        [](const auto& word) { return word.starts_with('-'); });
  if (runner.piped_from == index) return operand == command.end() || has(command, "-s");
  return operand != command.end() && contains(*operand, url) &&
         (operand->starts_with("$(") || operand->starts_with("<(") || operand->starts_with('`'));
}

std::optional<FetchedCode> download_run(const std::vector<ShellCommand>& commands,
                                        std::size_t index, const Catalog& catalog) {
  const Words words = texts_of(commands[index]);
  const auto url = std::find_if(words.begin(), words.end(), [](const std::string& word) {
    return word.starts_with("http://") || word.starts_with("https://");
  });
  if (url == words.end() || !is_one_of(base_name(words[0]), {"curl", "wget"})) return std::nullopt;
  const auto runs_it = [&](const ShellCommand& runner) {
    return runs_output_of(runner, index, *url, catalog);
  };
  if (std::none_of(commands.begin(), commands.end(), runs_it)) return std::nullopt;
  const std::vector<std::string_view> parts = split(*url, '/');
  const bool names_commit = std::any_of(parts.begin(), parts.end(), [](std::string_view part) {
    constexpr std::size_t kHashLength = 40;
    return part.size() >= kHashLength && part.find_first_not_of("0123456789abcdef") == part.npos;
  });
  return {{*url, names_commit ? Fetch::Version::Pinned : Fetch::Version::Latest, true, words}};
}

}  // namespace

std::vector<FetchedCode> code_fetched_by(const std::string& shell_text, const Subject& subject) {
  const Places& places = subject.graph.places;
  std::vector<FetchedCode> fetched;
  for (const std::string& text :
       launches_of(shell_text, places, places.cwd, subject.catalog).shell) {
    const std::vector<ShellCommand> commands = parse_shell(text).value_or(ShellScript{}).commands;
    for (std::size_t index = 0; index < commands.size(); ++index) {
      const Words words = texts_of(commands[index]);
      if (words.empty() || is_one_of(words[0], {"echo", "printf", "command", "which"})) continue;
      if (const auto fetch = fetch_of(words)) {
        fetched.push_back({fetch->package, fetch->version, false, words});
      } else if (auto download = download_run(commands, index, subject.catalog)) {
        fetched.push_back(std::move(*download));
      }
    }
  }
  return fetched;
}

bool refuses_without_script(const std::string& shell_text) {
  const std::optional<ShellScript> script = parse_shell(shell_text);
  if (!script || trim(shell_text).ends_with('&') || trim(shell_text).starts_with('!')) return false;
  // Others may stand in a substitution, such as the `git` that finds the checkout.
  const auto is_inside_first = [&](const ShellCommand& command) {
    const std::string_view end = script->commands[0].words.back().source;
    return !command.words.empty() && command.words[0].source.data() < end.data() + end.size();
  };
  if (script->commands.empty() || script->commands[0].words.empty() ||
      !script->commands[0].redirects.empty() ||
      !std::ranges::all_of(script->commands, is_inside_first)) {
    return false;
  }
  Words words;
  for (const ShellWord& word : script->commands[0].words) words.push_back(word.text);
  const std::string program = program_key(unwrapped(words, built_in_catalog())[0]);
  const Data programs = embedded("checks/catalogs/scripts.yaml")["exit_2_without_script"];
  return programs.contains(program.substr(0, program.find_first_of("0123456789")));
}

Span place_of_word(const Launch& launch, const std::string& word) {
  for (const Span text : {launch.arguments, launch.span}) {
    if (const Span quoted = text ? find_quoted(text, word) : Span{}) return quoted;
    if (const std::size_t at = text.text().find(word); at != std::string_view::npos) {
      return {text.file, text.begin + at, text.begin + at + word.size()};
    }
  }
  return launch.span;
}

}  // namespace policylint
