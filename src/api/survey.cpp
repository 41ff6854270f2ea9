#include "api/survey.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <tuple>

#include "agents/misnamed_files.h"
#include "api/assertions.h"
#include "api/contexts.h"
#include "api/kept_copies.h"
#include "api/unreadable_files.h"
#include "checks/any_code.h"
#include "checks/merge_by_cause.h"
#include "text/path.h"
#include "text/strings.h"
#include "text/take_faults.h"

namespace policylint {
namespace {

void append(Diagnostics& all, Diagnostics more) {
  std::move(more.begin(), more.end(), std::back_inserter(all));
}

/// Whether `whole` has every fault of `part`.
bool includes_faults(const Diagnostic& whole, const Diagnostic& part) {
  if (whole.span != part.span || whole.check != part.check || whole.severity != part.severity) {
    return false;
  }
  const auto held = faults_of(whole);
  const auto wanted = faults_of(part);
  return std::all_of(wanted.begin(), wanted.end(), [&](const Diagnostic& fault) {
    return std::any_of(held.begin(), held.end(), [&](const Diagnostic& other) {
      return other.span == fault.span && other.message == fault.message;
    });
  });
}

/// Whether `bypass` already shows that the same allow lets by the command of `drift`.
bool shows_same_leak(const Diagnostic& bypass, const Diagnostic& drift) {
  if (!bypass.witness || bypass.related.empty() || bypass.related[0].span != drift.span) {
    return false;
  }
  const auto shown = split(bypass.witness->request.target, ' ');
  return std::ranges::all_of(split(drift.witness->request.target, ' '), [&](std::string_view word) {
    const Data placeholder = embedded("checks/catalogs/placeholders.yaml")[word];
    return has(shown, word) || (placeholder && has(shown, placeholder.text()));
  });
}

/// An agent whose own ban leaks does not disagree with one that has the same ban.
void drop_drift_from_leaks(Diagnostics& diagnostics) {
  Diagnostics bypasses;
  for (const Diagnostic& found : diagnostics) {
    if (found.check != "deny-bypassed") continue;
    std::ranges::copy(faults_of(found), std::back_inserter(bypasses));
  }
  take_faults(diagnostics, [&](const Diagnostic& fault) {
    return fault.check == "agents-disagree" && fault.witness &&
           std::ranges::any_of(
               bypasses, [&](const Diagnostic& bypass) { return shows_same_leak(bypass, fault); });
  });
}

/// Files may be reached from several paths or setups.
void sort_and_drop_repeats(Diagnostics& diagnostics) {
  for (Diagnostic& diagnostic : diagnostics) diagnostic.severity = severity_of(diagnostic);
  const auto key = [](const Diagnostic& d) {
    const int mildness = -static_cast<int>(*d.severity);
    return std::tuple(d.span, mildness, d.check, std::string_view(d.message));
  };
  std::stable_sort(diagnostics.begin(), diagnostics.end(),
                   [&](const Diagnostic& a, const Diagnostic& b) { return key(a) < key(b); });
  const auto repeats =
      std::unique(diagnostics.begin(), diagnostics.end(),
                  [&](const Diagnostic& a, const Diagnostic& b) { return key(a) == key(b); });
  diagnostics.erase(repeats, diagnostics.end());
  // One setup may find only some of the faults that another finds.
  Diagnostics kept;
  for (Diagnostic& found : diagnostics) {
    if (!kept.empty() && includes_faults(found, kept.back())) kept.pop_back();
    if (kept.empty() || !includes_faults(kept.back(), found)) kept.push_back(std::move(found));
  }
  diagnostics = std::move(kept);
}

/// Agents share files, such as AGENTS.md. A fault is the same if it has the same places.
class SharedFaults {
 public:
  /// One agent's findings, less the faults that an earlier agent has.
  Diagnostics only_new(Diagnostics found) {
    std::set<Key> own;
    take_faults(found, [&](const Diagnostic& fault) {
      Key key{fault.check, severity_of(fault), {fault.span}};
      for (const Remark& remark : fault.related) {
        if (remark.span) std::get<2>(key).push_back(remark.span);
      }
      return seen_.contains(*own.insert(std::move(key)).first);
    });
    seen_.merge(own);
    return found;
  }

 private:
  using Key = std::tuple<std::string_view, Severity, std::vector<Span>>;
  std::set<Key> seen_;
};

class Survey {
 public:
  explicit Survey(Run& run) : run_(run) {}

  void add(const std::string& path) {
    const std::string root = run_.settings_for(path).root;
    const std::string checkout = enclosing_checkout(run_.workspace, root);
    const std::string& base = checkout.empty() ? root : checkout;
    if (run_.workspace.is_folder(path)) {
      add_folder(path, base);
    } else {
      add_file(path, project_at(path, base));
    }
  }

  Projects take() {
    for (const auto& [path, file] : run_.workspace.files()) {
      if (ProjectFindings* owner = owner_of(path)) {
        owner->files.push_back(&file);
      } else {
        for (auto& [root, project] : projects_) project.files.push_back(&file);
      }
    }
    for (auto& [root, project] : projects_) {
      drop_drift_from_leaks(project.diagnostics);
      sort_and_drop_repeats(project.diagnostics);
    }
    return std::move(projects_);
  }

 private:
  ProjectFindings& project_at(const std::string& path, const std::string& base) {
    const Settings& settings = run_.settings_for(path);
    return projects_.try_emplace(settings.root, ProjectFindings{&settings, base}).first->second;
  }

  ProjectFindings* owner_of(std::string_view path) {
    while (path != "/") {
      path = parent_path(path);
      if (const auto found = projects_.find(path); found != projects_.end()) return &found->second;
    }
    return nullptr;
  }

  void add_folder(const std::string& path, const std::string& base) {
    ProjectFindings& project = project_at(path, base);
    const Settings& settings = *project.settings;
    project.is_folder_named = true;
    project.is_whole = project.is_whole || path == settings.root;
    const Discovery& found = run_.discover(path);
    append(project.diagnostics, check_project(found, path, settings));
    for (const std::string& nested : found.project.nested_checkouts) {
      if (is_within(nested, path) && !settings.excludes(nested)) add_folder(nested, base);
    }
  }

  /// Adds the findings that touch one file, in the project that loads it or else alone.
  void add_file(const std::string& path, ProjectFindings& project) {
    const Workspace& workspace = run_.workspace;
    if (workspace.kind(path) == FileSystem::Kind::Other) {
      throw Error(fmt::format("{} is not a regular file", workspace.show(path)));
    }
    const Settings& settings = *project.settings;
    Diagnostics diagnostics = check_project(run_.discover(path), path, settings);
    const std::string real = workspace.file_system().real_path(path).value_or(path);
    bool is_known = workspace.files().contains(path) || workspace.files().contains(real) ||
                    settings.excludes(path) || settings.files.holds(real);
    if (const auto alone = is_known ? std::nullopt : run_.scenario_for_file(path)) {
      append(diagnostics, check_installation(*alone->agent, *alone->installation, settings));
      is_known = true;
    }
    const std::vector<std::string> names{path, real};
    std::erase_if(diagnostics, [&](const Diagnostic& found) { return !touches(found, names); });
    if (!is_known && diagnostics.empty()) project.foreign_files.push_back(path);
    append(project.diagnostics, std::move(diagnostics));
    project.named_files.insert(project.named_files.end(), names.begin(), names.end());
  }

  Diagnostics check_agent(Agent& agent, const Finds& finds, const std::string& path,
                          const Settings& settings, LoadedPolicies& loaded) {
    Diagnostics diagnostics = finds.strays;
    attribute(diagnostics, agent.id());
    append(diagnostics,
           check_every_context(run_, settings, agent, finds.project, solver_, &loaded));
    for (const Installation& kept : finds.kept) {
      if (settings.excludes(kept.handle)) continue;
      if (is_within(kept.handle, path) || is_within(path, kept.handle)) {
        Diagnostics found = check_installation(agent, kept, settings);
        soften_unconfirmed_allows(diagnostics, kept.handle, found);
        append(diagnostics, fit_kept_copy(std::move(found), kept.handle, diagnostics));
      }
    }
    return diagnostics;
  }

  Diagnostics check_project(const Discovery& found, const std::string& path,
                            const Settings& settings) {
    Diagnostics diagnostics;
    SharedFaults shared;
    LoadedPolicies loaded;
    for (const auto& [agent, finds] : found.agents) {
      append(diagnostics, shared.only_new(check_agent(*agent, finds, path, settings, loaded)));
    }
    merge_copies(diagnostics);
    cover_grants_beside_full_access(diagnostics);
    append(diagnostics, check_between_agents(run_, settings, found, std::move(loaded), solver_));
    append(diagnostics, check_assertions(run_, settings, found, solver_));
    append(diagnostics, find_unreadable_files(run_.workspace, found, diagnostics));
    append(diagnostics, find_misnamed_files(run_.workspace, found.project, run_.agents));
    for (const std::string& folder : found.project.unreadable_folders) {
      diagnostics.push_back(
          {.check = "not-verified",
           .span = run_.workspace.mention(folder),
           .message = "this folder cannot be read, so any policy in it is not checked",
           .fix = "make it readable, or move it out of the project"});
    }
    return diagnostics;
  }

  Diagnostics check_installation(Agent& agent, const Installation& installation,
                                 const Settings& settings) {
    return check_every_context(run_, settings, agent, installation, solver_);
  }

  Run& run_;
  Solver solver_;
  Projects projects_;
};

}  // namespace

Projects survey(Run& run, const std::vector<std::string>& paths) {
  Survey all(run);
  for (const std::string& path : paths) all.add(run.existing_path(path));
  return all.take();
}

bool touches(const Diagnostic& finding, const std::vector<std::string>& paths) {
  const auto is_there = [&](Span span) { return span && has(paths, span.file->path()); };
  return is_there(finding.span) ||
         std::any_of(finding.related.begin(), finding.related.end(),
                     [&](const Remark& remark) { return is_there(remark.span); });
}

}  // namespace policylint
