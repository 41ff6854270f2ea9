#pragma once

#include <optional>
#include <string>
#include <vector>

#include "checks/subject.h"
#include "graph/launchers.h"

// What the commands of hooks, servers and helpers fetch, and how they fail.
namespace policylint {

/// Code that shell text fetches and runs.
struct FetchedCode {
  /// A package, an image or a URL.
  std::string name;
  Fetch::Version version = Fetch::Version::Open;
  /// It is a download that is handed to a shell or an interpreter.
  bool is_download = false;
  /// The command that fetches it.
  Words command;
};

/// Also in the text that it hands to `sh -c`.
std::vector<FetchedCode> code_fetched_by(const std::string& shell_text, const Subject& subject);

/// Whether the text is one command that exits with 2 if its script is missing. To an agent, that is
/// a hook's refusal.
bool refuses_without_script(const std::string& shell_text);

/// Where a word of the launch is written, or else the launch itself.
Span place_of_word(const Launch& launch, const std::string& word);

}  // namespace policylint
