#include "graph/programs.h"

#include <algorithm>
#include <map>
#include <optional>

#include "text/strings.h"

namespace policylint {
namespace {

using WordSpan = std::span<const std::string>;

/// Wrappers are opened this deep.
constexpr int kMostWrappers = 8;

Data catalog() { return embedded("checks/catalogs/programs.yaml"); }

bool starts_with(WordSpan words, WordSpan start) {
  return words.size() >= start.size() && std::equal(start.begin(), start.end(), words.begin());
}

Words joined(WordSpan first, WordSpan second) {
  Words words(first.begin(), first.end());
  words.insert(words.end(), second.begin(), second.end());
  return words;
}

bool is_inert(const std::string& word) { return catalog()["inert_options"].contains(word); }

/// The command that a wrapper runs; it is empty if it is yet to come.
std::optional<WordSpan> wrapped_command(WordSpan command) {
  for (const Data wrapper : program_facts(command[0])["wraps"]) {
    if (!starts_with(command.subspan(1), wrapper.texts())) continue;
    // Options may take values or change the meaning (`command -v`), so stop at them.
    const WordSpan inner = command.subspan(1 + wrapper.size());
    if (inner.empty() || !is_option(inner[0])) return inner;
  }
  return std::nullopt;
}

WordSpan unwrapped(WordSpan command) {
  for (int depth = 0; depth < kMostWrappers; ++depth) {
    const auto inner = wrapped_command(command);
    if (!inner || inner->empty()) break;
    command = *inner;
  }
  return command;
}

/// What to add to an interpreter's arguments to give it code; empty if they rule that out.
Words code_to_add(Data facts, WordSpan arguments) {
  const std::string code(facts["code"].text());
  const Words flags = facts["code_flags"].texts();
  if (code.empty() || std::any_of(arguments.begin(), arguments.end(), is_inert)) return {};
  if (!arguments.empty() && has(flags, arguments.back()) &&
      (arguments.size() == 1 || is_option(arguments[0]))) {
    return {code};
  }
  const auto is_switch = [&](const std::string& word) { return is_option(word) && word != "-v"; };
  return std::all_of(arguments.begin(), arguments.end(), is_switch) ? Words{flags[0], code}
                                                                    : Words{};
}

}  // namespace

Data program_facts(std::string_view program) {
  static const std::map<std::string_view, Data> programs = [] {
    std::map<std::string_view, Data> by_name;
    for (const Data entry : catalog()["programs"]) {
      by_name.emplace(entry.key(), entry);
      for (const Data name : entry["names"]) by_name.emplace(name.text(), entry);
    }
    return by_name;
  }();
  std::string name = ascii_lower(program.substr(program.find_last_of("/\\") + 1));
  if (name.ends_with(".exe") || name.ends_with(".cmd")) name.resize(name.size() - 4);
  auto entry = programs.find(name);
  if (entry == programs.end()) {
    entry = programs.find(name.substr(0, name.find_last_not_of("0123456789.") + 1));
  }
  return entry == programs.end() ? Data() : entry->second;
}

Words inert_options() { return catalog()["inert_options"].texts(); }

std::vector<Words> ways_to_run_anything(const Words& start) {
  const WordSpan command = unwrapped(start);
  const Data facts = program_facts(command[0]);
  const WordSpan arguments = command.subspan(1);
  std::vector<Words> ways;
  const auto complete = [&](const Words& way) {
    if (way.size() > arguments.size() && starts_with(way, arguments)) {
      ways.push_back(joined(start, WordSpan(way).subspan(arguments.size())));
    }
  };
  for (const Data way : facts["runs"]) complete(way.texts());
  for (const Data wrapper : facts["wraps"]) complete(joined(wrapper.texts(), Words{"id"}));
  if (const Words code = code_to_add(facts, arguments); !code.empty()) {
    ways.push_back(joined(start, code));
  }
  return ways;
}

Needs needs_of(WordSpan command) {
  command = unwrapped(command);
  const auto is_listed = [&](std::string_view need) {
    const Data subcommands = catalog()["needs"][need][command[0]];
    return subcommands.contains("*") || (command.size() > 1 && subcommands.contains(command[1]));
  };
  const auto waives = [](const std::string& word) {
    return catalog()["needs"]["waived_by"].contains(word);
  };
  if (std::any_of(command.begin(), command.end(), waives)) return {};
  return {is_listed("network"), is_listed("git_folder")};
}

FilesRun files_run_by(WordSpan command) {
  command = unwrapped(command);
  const Data facts = program_facts(command[0]);
  const WordSpan arguments = command.subspan(1);
  if (contains(command[0], "/") && !command[0].starts_with('/')) return {{command[0]}};
  if (std::any_of(arguments.begin(), arguments.end(), is_inert)) return {};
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
