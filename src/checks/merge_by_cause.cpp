#include "checks/merge_by_cause.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "checks/covering.h"
#include "checks/grouping.h"
#include "text/path.h"
#include "text/strings.h"
#include "text/take_faults.h"

namespace policylint {
namespace {

/// What a tool that is granted too widely can write is a consequence, and becomes its steps.
void fold_writes_into_tool_grants(Diagnostics& diagnostics) {
  for (auto write = diagnostics.begin(); write != diagnostics.end();) {
    const auto is_cause = [&](const Diagnostic& grant) {
      return grant.check == "broad-tool-grant" && grant.span == write->span &&
             grant.steps.empty() && severity_of(grant) >= severity_of(*write);
    };
    const auto grant = write->check == "broad-write" && write->instances.empty()
                           ? std::find_if(diagnostics.begin(), diagnostics.end(), is_cause)
                           : diagnostics.end();
    if (grant == diagnostics.end()) {
      ++write;
      continue;
    }
    grant->steps = std::move(write->steps);
    if (!grant->witness) grant->witness = std::move(write->witness);
    write = diagnostics.erase(write);
  }
}

/// A message without what it quotes.
std::string without_code(std::string_view message) {
  std::string plain;
  bool is_code = false;
  for (const std::string_view piece : split(message, '`')) {
    if (!is_code) plain += piece;
    is_code = !is_code;
  }
  return plain;
}

/// A folder of rules files that are all broken alike, as by being prose, is one mistake.
void group_files_broken_alike(Diagnostics& diagnostics) {
  Diagnostics others;
  Grouping grouping;
  for (Diagnostic& found : diagnostics) {
    if (found.check != "invalid-rules" || !found.span) {
      others.push_back(std::move(found));
      continue;
    }
    const bool is_example = contains(found.message, "` example `");
    std::string lesson = fmt::format("{} {}", parent_path(found.span.file->path()),
                                     is_example ? without_code(found.message) : found.message);
    grouping.add({}, std::move(found), std::move(lesson));
  }
  diagnostics = std::move(others);
  grouping.report_to(diagnostics);
}

/// The error that drops a file stands for the restrictions that go with it, and shows one in each
/// file.
void cover_losses_by_errors(Diagnostics& diagnostics) {
  std::map<Span, std::map<const SourceFile*, Span>> losses;
  for (const Diagnostic& found : diagnostics) {
    if (found.check != "invalid-rules") continue;
    for (const Diagnostic& fault : faults_of(found)) losses[fault.span];
  }
  if (losses.empty()) return;
  cover_faults(diagnostics, [&](const Diagnostic& fault) {
    if (fault.check != "deny-lost" || fault.related.empty()) return Span{};
    const auto error = losses.find(fault.related[0].span);
    if (error == losses.end()) return Span{};
    error->second.try_emplace(fault.span.file, fault.span);
    return error->first;
  });
  const auto show = [&](Diagnostic& error, Span cause) {
    std::set<Span> bans;
    for (const auto& [file, ban] : losses[cause]) bans.insert(ban);
    for (const Span ban : bans) error.related.push_back({ban, "so this is not in force"});
  };
  for (Diagnostic& found : diagnostics) {
    if (found.check != "invalid-rules") continue;
    for (const Diagnostic& fault : faults_of(found)) show(found, fault.span);
    for (Diagnostic& fault : found.instances) show(fault, fault.span);
  }
}

/// Once a hook's script is kept from the agent, an allow on it runs nothing of the agent's either.
void cover_allows_on_hook_scripts(Diagnostics& diagnostics) {
  const auto file_written = [](const Diagnostic& fault) {
    const bool is_shown = !fault.steps.empty() && fault.steps[0].witness;
    return is_shown ? fault.steps[0].witness->request.target : std::string();
  };
  std::map<std::pair<const SourceFile*, std::string>, Span> rewrites;
  for (const Diagnostic& found : diagnostics) {
    if (found.check != "runs-writable-script") continue;
    for (const Diagnostic& fault : faults_of(found)) {
      if (severity_of(fault) > Severity::Note && !file_written(fault).empty())
        rewrites.try_emplace({fault.span.file, file_written(fault)}, fault.span);
    }
  }
  if (rewrites.empty()) return;
  cover_faults(diagnostics, [&](const Diagnostic& fault) {
    const auto hook = rewrites.find({fault.span.file, file_written(fault)});
    return fault.check == "allow-runs-writable-file" && hook != rewrites.end() ? hook->second
                                                                               : Span{};
  });
}

/// An example that breaks its file does not pass its test.
void drop_escapes_of_broken_examples(Diagnostics& diagnostics) {
  const std::set<Span> broken = places_warned_of(diagnostics, {"invalid-rules"});
  if (broken.empty()) return;
  take_faults(diagnostics, [&](const Diagnostic& fault) {
    return fault.check == "example-escapes" && broken.contains(fault.span);
  });
}

/// A decision that was left out is why the rule releases any code, and adding one is the remedy.
void fold_implicit_allows(Diagnostics& diagnostics) {
  const std::set<Span> implicit = places_warned_of(diagnostics, {"implicit-allow"});
  if (implicit.empty()) return;
  std::set<Span> folded;
  for (Diagnostic& found : diagnostics) {
    if (found.check != "allow-runs-anything" || severity_of(found) == Severity::Note ||
        !found.instances.empty() || !implicit.contains(found.span)) {
      continue;
    }
    found.message = "a rule without a decision allows, and " + found.message;
    found.fix = R"(add `decision = "prompt"` or `"forbidden"`)";
    folded.insert(found.span);
  }
  const auto is_folded = [&](const Diagnostic& fault) {
    return fault.check == "implicit-allow" && folded.contains(fault.span);
  };
  for (Diagnostic& cause : take_faults(diagnostics, is_folded)) {
    const auto effect = std::ranges::find_if(diagnostics, [&](const Diagnostic& found) {
      return found.check == "allow-runs-anything" && found.span == cause.span;
    });
    effect->repair = std::move(cause.repair);
  }
}

/// Whether `copy` leads with a rule that `found` has in a file of the same name, or with a package
/// or a grant that it has for another agent.
bool is_copy_of(const Diagnostic& copy, const Diagnostic& found) {
  if (copy.check != found.check || severity_of(copy) > severity_of(found)) return false;
  return std::ranges::any_of(faults_of(found), [&](const Diagnostic& fault) {
    if (!fault.span || fault.span.file == copy.span.file) return false;
    // The first step names the package.
    if (copy.check == "unpinned-package") return fault.steps[0].message == copy.steps[0].message;
    if (copy.agent != found.agent) {
      return copy.witness && fault.witness && copy.fix == fault.fix &&
             copy.witness->request.target == fault.witness->request.target;
    }
    return (fault.span.text() == copy.span.text() ||
            fault.message == faults_of(copy).front().message) &&
           base_name(fault.span.file->path()) == base_name(copy.span.file->path());
  });
}

}  // namespace

void merge_copies(Diagnostics& diagnostics) {
  Diagnostics kept;
  for (Diagnostic& found : diagnostics) {
    const bool is_copied =
        found.span &&
        is_one_of(found.check, {"allow-runs-anything", "allow-runs-writable-file",
                                "allow-writes-anywhere", "example-escapes", "unpinned-package"});
    const auto is_original = [&](const Diagnostic& other) { return is_copy_of(found, other); };
    const auto original = is_copied ? std::ranges::find_if(kept, is_original) : kept.end();
    if (original == kept.end()) {
      kept.push_back(std::move(found));
      continue;
    }
    Diagnostics faults(faults_of(*original).begin(), faults_of(*original).end());
    faults.insert(faults.end(), faults_of(found).begin(), faults_of(found).end());
    *original = led_by_first(std::move(faults));
  }
  diagnostics = std::move(kept);
}

void merge_by_cause(Diagnostics& diagnostics) {
  fold_writes_into_tool_grants(diagnostics);
  fold_implicit_allows(diagnostics);
  drop_escapes_of_broken_examples(diagnostics);
  group_files_broken_alike(diagnostics);
  cover_losses_by_errors(diagnostics);
  cover_allows_on_hook_scripts(diagnostics);
}

}  // namespace policylint
