#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "policylint/error.h"
#include "text/source.h"

// Every limit past which policylint refuses to go on. docs/limits.md has each, and
// tests/bad_input/test_limits.py an input that passes it.
namespace policylint::limits {

inline constexpr std::size_t kKiB = std::size_t{1} << 10;
inline constexpr std::size_t kMiB = std::size_t{1} << 20;

/// For the few places that go on after another `Error`.
class LimitPassed : public Error {
 public:
  using Error::Error;
};

struct Limit {
  std::size_t count = 0;
  /// What passes it, with `{}` for the count.
  std::string_view excess;
  std::size_t unit = 1;

  constexpr std::size_t most() const { return count * unit; }
  std::string describe() const;

  /// Throws `LimitPassed`, which names the limit, and the place if there is one.
  [[noreturn]] void refuse(Span span) const;
  void enforce(std::size_t amount, Span span) const {
    if (amount > most()) refuse(span);
  }
};

/// The whole message for a limit that has no place.
std::string refusal_text(const Limit& limit);

inline constexpr Limit kFileSize{16, "a file larger than {} MiB", kMiB};
inline constexpr Limit kFileLines{1'000'000, "a file of more than {} lines"};
inline constexpr Limit kTextInAll{64, "more than {} MiB of policy files in all", kMiB};
inline constexpr Limit kFolderDepth{100, "a policy file more than {} folders deep"};
inline constexpr Limit kSettingsSize{1, "settings larger than {} MiB", kMiB};
inline constexpr Limit kCatalogSize{256, "a catalog larger than {} KiB", kKiB};
inline constexpr Limit kBaselineSize{64, "a baseline larger than {} MiB", kMiB};
inline constexpr Limit kScriptSize{256, "a script larger than {} MiB to compare", kMiB};
inline constexpr Limit kRevisionFiles{1'000'000, "a revision of more than {} files"};

inline constexpr Limit kNesting{200, "nesting deeper than {} levels"};
inline constexpr Limit kValues{500'000, "more than {} keys and values in one file"};
inline constexpr Limit kYamlAliases{32, "YAML aliases that expand to over {} MiB", kMiB};
/// md4c pads every row to the header's width, and repeats a link's definition at every use.
inline constexpr Limit kTableColumns{200, "a table of more than {} columns"};
inline constexpr Limit kLinkTargets{32, "Markdown links that expand to over {} MiB", kMiB};
inline constexpr Limit kShellNesting{100, "shell text nested deeper than {} levels"};

inline constexpr Limit kStarlarkTokens{2'000'000, "more than {} tokens of Starlark"};
inline constexpr Limit kStarlarkSteps{10'000'000, "more than {} steps of Starlark"};
inline constexpr Limit kStarlarkMemory{256, "more than {} MiB of Starlark values", kMiB};
inline constexpr Limit kStarlarkTokensInAll{5'000'000, "more than {} tokens of Starlark in all"};
inline constexpr Limit kStarlarkStepsInAll{30'000'000, "more than {} steps of Starlark in all"};
inline constexpr Limit kStarlarkMemoryInAll{512, "more than {} MiB of Starlark values in all",
                                            kMiB};
/// Above `kNesting`, because a long sum is a tall tree.
inline constexpr Limit kStarlarkHeight{500, "a chain of more than {} operations"};
inline constexpr Limit kStarlarkDepth{1'000, "values or calls nested deeper than {} levels"};

inline constexpr Limit kRules{100'000, "more than {} rules of one kind"};
inline constexpr Limit kPatternWords{1'000, "a pattern of more than {} words"};
inline constexpr Limit kPatternAlternatives{2'000, "a pattern with more than {} alternatives"};
inline constexpr Limit kAlternativesInAll{100'000,
                                          "patterns with more than {} alternatives in all"};
inline constexpr Limit kGlobSize{4'096, "a glob longer than {} bytes"};
inline constexpr Limit kGlobAlternatives{1'024, "a glob with more than {} alternatives"};
inline constexpr Limit kProfileChain{256, "a chain of more than {} profiles"};
inline constexpr Limit kContexts{20'000, "more than {} pairs of start folder and profile"};
inline constexpr Limit kExceptions{10'000, "more than {} exceptions in one file"};
inline constexpr Limit kBansToEnforce{500, "more than {} bans to enforce"};

inline constexpr Limit kAutomatonStates{4'000'000,
                                        "a search through more than {} automaton states"};
inline constexpr Limit kSolverSteps{2'000'000, "a question of more than {} solver steps"};
inline constexpr Limit kAlternativesCompared{500'000, "more than {} comparisons of alternatives"};
inline constexpr Limit kComparisons{2'000'000, "more than {} comparisons of orders with bans"};

inline constexpr Limit kWordDiffSteps{5'000'000, "more than {} steps to compare rules on words"};
inline constexpr Limit kTextDiffSteps{40'000'000, "more than {} steps to compare rules on text"};
inline constexpr Limit kPrefixesToTry{4'096, "a rule with more than {} prefixes to try"};
inline constexpr Limit kEntriesToTry{256, "a target that meets more than {} entries"};

/// For what no count above foresees; see text/watchdog.h.
inline constexpr Limit kProcessorTime{30, "more than {} s of processor time"};
inline constexpr Limit kMemory{2'048, "more than {} MiB of memory", kMiB};
inline constexpr Limit kGitSilence{30, "more than {} s without an answer from git"};

}  // namespace policylint::limits
