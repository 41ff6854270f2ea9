#include "api/contexts.h"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <set>

#include "checks/drift.h"
#include "checks/registry.h"
#include "text/path.h"
#include "text/strings.h"
#include "text/take_faults.h"

namespace policylint {
namespace {

using Key = std::pair<std::string_view, Span>;

/// A check that teaches one lesson for a whole project has no place in its key.
Key key_of(const Diagnostic& diagnostic) {
  const bool once = check_page(diagnostic.check)["once_per_project"].is_true();
  return {diagnostic.check, once ? Span{} : diagnostic.span};
}

std::set<Key> keys_of(const Diagnostics& diagnostics) {
  std::set<Key> keys;
  for (const Diagnostic& diagnostic : diagnostics) {
    for (const Diagnostic& fault : faults_of(diagnostic)) keys.insert(key_of(fault));
  }
  return keys;
}

/// Checks of one `family` say the same of a line, so one context's warning serves for all.
std::optional<Key> family_warning(const Diagnostic& fault) {
  const std::string_view family = check_page(fault.check)["family"].text();
  if (family.empty() || severity_of(fault) != Severity::Warning) return std::nullopt;
  return Key{family, fault.span};
}

class ContextWalk {
 public:
  ContextWalk(Run& run, const Settings& settings, Agent& agent, const Installation& installation,
              Solver& solver)
      : run_(run),
        settings_(settings),
        agent_(agent),
        installation_(installation),
        solver_(solver) {}

  /// Gives the policy as it loads.
  std::unique_ptr<Policy> check(Start start) {
    std::unique_ptr<Policy> policy = agent_.load(installation_, start);
    Diagnostics found = diagnostics_for(*policy);
    // The user's and the system's files say nothing of which agents a project uses.
    const auto is_own = [&](const FileUse& use) {
      return is_within(use.file->path(), settings_.root);
    };
    if (std::ranges::any_of(policy->files, is_own)) run_.agents_with_files.emplace(agent_.id());
    if (run_.options.context.platform.empty() && policy->may_differ_on_macos()) {
      start.macos = true;
      Diagnostics on_macos = diagnostics_for(start);
      start.macos = false;
      mark_own(found, keys_of(on_macos), "on Linux");
      mark_own(on_macos, keys_of(found), "on macOS");
      keep_new(std::move(found), start);
      keep_new(std::move(on_macos), start);
    } else {
      keep_new(std::move(found), start);
    }
    if (policy->rules_dropped_by) {
      start.assume_rules_load = true;
      Diagnostics once_mended = diagnostics_for(start);
      mark_own(once_mended, seen_, "once the rules load");
      keep_new(std::move(once_mended), start);
    }
    return policy;
  }

  Diagnostics take() { return std::move(kept_); }

 private:
  Diagnostics diagnostics_for(const Start& start) {
    return diagnostics_for(*agent_.load(installation_, start));
  }

  Diagnostics diagnostics_for(const Policy& policy) {
    return run_checks(policy, run_.workspace, run_.documents, solver_, settings_.catalog,
                      settings_.min_completeness);
  }

  static void mark(Diagnostic& diagnostic, std::string_view condition) {
    diagnostic.message = fmt::format("{}, {}", condition, diagnostic.message);
  }

  /// Marks the faults that `others` lacks.
  static void mark_own(Diagnostics& diagnostics, const std::set<Key>& others,
                       std::string_view condition) {
    for (Diagnostic& diagnostic : diagnostics) {
      if (!others.contains(key_of(diagnostic))) mark(diagnostic, condition);
      mark_own(diagnostic.instances, others, condition);
    }
  }

  /// A fault in a file that loads only in this context needs no word on the context.
  void mark_context(Diagnostic& diagnostic, const Start& start) const {
    const std::string_view path =
        diagnostic.span ? diagnostic.span.file->path() : std::string_view();
    for (Diagnostic& instance : diagnostic.instances) mark_context(instance, start);
    if (!start.profile.empty() && base_name(path) != start.profile + ".config.toml") {
      mark(diagnostic, fmt::format("with `codex -p {}`", start.profile));
    }
    const Project* project = installation_.project;
    if (project && start.folder != project->root && !is_within(path, start.folder)) {
      mark(diagnostic, fmt::format("when started in {}", code(run_.workspace.show(start.folder))));
    }
  }

  void keep_new(Diagnostics diagnostics, const Start& start) {
    const std::set<Key> keys = keys_of(diagnostics);
    take_faults(diagnostics, [&](const Diagnostic& fault) {
      const std::optional<Key> warning = family_warning(fault);
      return warning && family_warnings_.contains(*warning);
    });
    for (const Diagnostic& diagnostic : diagnostics) {
      for (const Diagnostic& fault : faults_of(diagnostic)) {
        if (const auto warning = family_warning(fault)) family_warnings_.insert(*warning);
      }
    }
    Diagnostics known = take_faults(
        diagnostics, [&](const Diagnostic& fault) { return seen_.contains(key_of(fault)); });
    for (Diagnostic& fault : known) {
      if (key_of(fault).second == fault.span) continue;
      mark_context(fault, start);
      add_to_lesson(std::move(fault));
    }
    for (Diagnostic& diagnostic : diagnostics) {
      mark_context(diagnostic, start);
      kept_.push_back(std::move(diagnostic));
    }
    seen_.insert(keys.begin(), keys.end());
  }

  /// A lesson is given once, but an exception for it must not hide a place in another context.
  void add_to_lesson(Diagnostic fault) {
    const auto is_lesson = [&](const Diagnostic& kept) { return kept.check == fault.check; };
    Diagnostic& lesson = *std::find_if(kept_.begin(), kept_.end(), is_lesson);
    const auto is_same = [&](const Diagnostic& other) { return other.span == fault.span; };
    const std::span<const Diagnostic> faults = faults_of(lesson);
    if (severity_of(fault) > severity_of(lesson)) {
      // A note from one context must not hide a warning from another.
      Diagnostics all(faults.begin(), faults.end());
      all.push_back(std::move(fault));
      lesson = summarise(std::move(all));
    } else if (std::none_of(faults.begin(), faults.end(), is_same)) {
      add_instance(lesson, std::move(fault), "likewise");
    }
  }

  Run& run_;
  const Settings& settings_;
  Agent& agent_;
  const Installation& installation_;
  Solver& solver_;
  std::set<Key> seen_;
  /// From earlier contexts.
  std::set<Key> family_warnings_;
  Diagnostics kept_;
};

}  // namespace

Diagnostics check_every_context(Run& run, const Settings& settings, Agent& agent,
                                const Installation& installation, Solver& solver,
                                LoadedPolicies* loaded) {
  const Context& context = run.options.context;
  ContextWalk walk(run, settings, agent, installation, solver);
  for (Scenario scenario : scenarios_of(agent, installation, context.profile)) {
    const std::string& folder = scenario.start.folder;
    if (installation.project && folder != settings.root && settings.excludes(folder)) continue;
    scenario.start.macos = context.platform == "macos";
    std::unique_ptr<Policy> policy = walk.check(scenario.start);
    if (loaded) loaded->try_emplace(&agent, std::move(policy));
  }
  Diagnostics found = walk.take();
  attribute(found, agent.id());
  return found;
}

Diagnostics check_between_agents(Run& run, const Settings& settings, const Discovery& found,
                                 LoadedPolicies loaded, Solver& solver) {
  std::vector<Scenario> present;
  std::set<std::string> folders;
  for (const auto& [agent, finds] : found.agents) {
    const std::vector<std::string>& starts = finds.project.start_folders;
    if (!starts.empty()) present.push_back({agent, &finds.project});
    folders.insert(starts.begin(), starts.end());
  }
  Diagnostics all;
  if (present.size() < 2) return all;
  std::set<Key> seen;
  for (const std::string& folder : folders) {
    if (folder != settings.root && settings.excludes(folder)) continue;
    std::vector<std::unique_ptr<Policy>> policies;
    for (Scenario& scenario : present) {
      const Context& context = run.options.context;
      scenario.start = {folder, context.profile, context.platform == "macos"};
      std::unique_ptr<Policy>& known = loaded[scenario.agent];
      policies.push_back(known && known->start == scenario.start ? std::move(known)
                                                                 : scenario.load());
    }
    Diagnostics here = check_drift(policies, solver);
    const bool has_note = std::any_of(all.begin(), all.end(), [](const Diagnostic& earlier) {
      return severity_of(earlier) == Severity::Note;
    });
    take_faults(here, [&](const Diagnostic& fault) {
      return (has_note && fault.severity == Severity::Note) || !seen.insert(key_of(fault)).second;
    });
    std::move(here.begin(), here.end(), std::back_inserter(all));
  }
  return all;
}

void attribute(Diagnostics& diagnostics, std::string_view agent) {
  for (Diagnostic& diagnostic : diagnostics) {
    if (diagnostic.agent.empty()) diagnostic.agent = agent;
    attribute(diagnostic.instances, agent);
  }
}

}  // namespace policylint
