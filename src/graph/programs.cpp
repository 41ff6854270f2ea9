#include "graph/programs.h"

#include <algorithm>
#include <optional>

#include "text/strings.h"

namespace policylint {
namespace {

using WordSpan = std::span<const std::string>;

/// Wrappers are opened this deep.
constexpr int kMostWrappers = 8;

bool starts_with(WordSpan words, WordSpan start) {
  return words.size() >= start.size() && std::equal(start.begin(), start.end(), words.begin());
}

Words joined(WordSpan first, WordSpan second) {
  Words words(first.begin(), first.end());
  words.insert(words.end(), second.begin(), second.end());
  return words;
}

bool has_inert_option(WordSpan arguments, const Catalog& catalog) {
  const Data inert = catalog.section("inert_options");
  return std::any_of(arguments.begin(), arguments.end(),
                     [&](const std::string& word) { return inert.contains(word); });
}

/// The command that a wrapper runs; it is empty if it is yet to come.
std::optional<WordSpan> wrapped_command(WordSpan command, const Catalog& catalog) {
  for (const Data wrapper : program_facts(command[0], catalog)["wraps"]) {
    if (!starts_with(command.subspan(1), wrapper.texts())) continue;
    // Options may take values or change the meaning (`command -v`), so stop at them.
    const WordSpan inner = command.subspan(1 + wrapper.size());
    if (inner.empty() || !is_option(inner[0])) return inner;
  }
  return std::nullopt;
}

WordSpan unwrapped(WordSpan command, const Catalog& catalog) {
  for (int depth = 0; depth < kMostWrappers; ++depth) {
    const auto inner = wrapped_command(command, catalog);
    if (!inner || inner->empty()) break;
    command = *inner;
  }
  return command;
}

/// What to add to an interpreter's arguments to give it code; empty if they rule that out.
Words code_to_add(Data facts, WordSpan arguments, const Catalog& catalog) {
  const std::string code(facts["code"].text());
  const Words flags = facts["code_flags"].texts();
  if (code.empty() || flags.empty() || has_inert_option(arguments, catalog)) return {};
  if (!arguments.empty() && has(flags, arguments.back()) &&
      (arguments.size() == 1 || is_option(arguments[0]))) {
    return {code};
  }
  const auto is_switch = [&](const std::string& word) { return is_option(word) && word != "-v"; };
  return std::all_of(arguments.begin(), arguments.end(), is_switch) ? Words{flags[0], code}
                                                                    : Words{};
}

}  // namespace

Data program_facts(std::string_view program, const Catalog& catalog) {
  std::string name = ascii_lower(program.substr(program.find_last_of("/\\") + 1));
  if (name.ends_with(".exe") || name.ends_with(".cmd")) name.resize(name.size() - 4);
  if (const Data entry = catalog.program(name)) return entry;
  return catalog.program(name.substr(0, name.find_last_not_of("0123456789.") + 1));
}

std::vector<Words> ways_to_run_anything(const Words& start, const Catalog& catalog) {
  const WordSpan command = unwrapped(start, catalog);
  const Data facts = program_facts(command[0], catalog);
  const WordSpan arguments = command.subspan(1);
  std::vector<Words> ways;
  const auto complete = [&](const Words& way) {
    if (way.size() > arguments.size() && starts_with(way, arguments)) {
      ways.push_back(joined(start, WordSpan(way).subspan(arguments.size())));
    }
  };
  for (const Data way : facts["runs"]) complete(way.texts());
  for (const Data wrapper : facts["wraps"]) complete(joined(wrapper.texts(), Words{"id"}));
  if (const Words code = code_to_add(facts, arguments, catalog); !code.empty()) {
    ways.push_back(joined(start, code));
  }
  return ways;
}

Needs needs_of(WordSpan command, const Catalog& catalog) {
  command = unwrapped(command, catalog);
  const auto is_listed = [&](std::string_view need) {
    const Data subcommands = catalog.section("needs")[need][command[0]];
    return subcommands.contains("*") || (command.size() > 1 && subcommands.contains(command[1]));
  };
  const auto waives = [&](const std::string& word) {
    return catalog.section("needs")["waived_by"].contains(word);
  };
  if (std::any_of(command.begin(), command.end(), waives)) return {};
  return {is_listed("network"), is_listed("git_folder")};
}

FilesRun files_run_by(WordSpan command, const Catalog& catalog) {
  command = unwrapped(command, catalog);
  const Data facts = program_facts(command[0], catalog);
  const WordSpan arguments = command.subspan(1);
  if (contains(command[0], "/") && !command[0].starts_with('/')) return {{command[0]}};
  if (has_inert_option(arguments, catalog)) return {};
  if (facts["code"]) {
    for (const std::string& word : arguments) {
      if (facts["code_flags"].contains(word)) break;
      // Values of options, such as PowerShell's `Bypass`, stand before the script.
      if (!is_option(word) && word.find_first_of("./") != std::string::npos) return {{word}};
    }
  }
  for (const Data task : facts["tasks"]) {
    if (starts_with(arguments, task.texts()) || arguments.empty()) {
      return {facts["task_files"].texts(), true};
    }
  }
  return command[0].starts_with('/') ? FilesRun{{command[0]}} : FilesRun{};
}

}  // namespace policylint
