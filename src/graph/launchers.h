#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "graph/catalog.h"

// Commands that fetch what they run, from checks/catalogs/launchers.yaml.
namespace policylint {

/// A package or image that a command fetches.
struct Fetch {
  enum class Version {
    Pinned,
    /// None is given, or a range or a tag that moves.
    Open,
    /// The newest is asked for by name.
    Latest,
  };

  /// Which word of the command names it.
  std::size_t word = 0;
  std::string package;
  Version version = Version::Open;
};

/// Absent if the command fetches nothing. A wrapper may stand before the launcher.
std::optional<Fetch> fetch_of(std::span<const std::string> command);

/// Whether the program's arguments choose the code that runs: a launcher, interpreter or wrapper.
bool runs_what_arguments_name(std::string_view program, const Catalog& catalog);

/// Whether a word of a command starts a program that expands the variables in later words.
bool expands_variables(std::string_view word, const Catalog& catalog);

}  // namespace policylint
