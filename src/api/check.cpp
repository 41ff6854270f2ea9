#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <tuple>

#include "api/fault_places.h"
#include "api/triage.h"
#include "settings/baseline.h"
#include "settings/fingerprints.h"
#include "text/masked_name.h"
#include "text/repairs.h"
#include "text/strings.h"
#include "text/take_faults.h"

namespace policylint {
namespace {

/// None if one of them would show a secret.
std::vector<Edit> edits_of(const Repair& repair, Locator& locator) {
  std::vector<Edit> edits;
  for (const auto& [span, text] : without_overlap(repair.replacements)) {
    if (locator.mask(text) != text) return {};
    edits.push_back({locator.locate(span, ""), span.begin, span.end, text});
  }
  return edits;
}

/// A masked request would no longer give the decision shown.
std::optional<Witness> if_no_secret(const std::optional<Witness>& witness, Locator& locator) {
  const bool is_masked =
      witness && locator.mask(witness->request.target) != witness->request.target;
  return is_masked ? std::nullopt : witness;
}

Finding finding_of(const Diagnostic& diagnostic, Locator& locator) {
  Finding finding{.check = std::string(diagnostic.check),
                  .category = category_of(diagnostic.check),
                  .severity = severity_of(diagnostic),
                  .agent = std::string(diagnostic.agent.empty() ? "codex" : diagnostic.agent),
                  .message = locator.mask(diagnostic.message),
                  .location = locator.locate(diagnostic.span, diagnostic.label),
                  .fix = locator.mask(diagnostic.fix),
                  .witness = if_no_secret(diagnostic.witness, locator),
                  .edits = edits_of(diagnostic.repair, locator)};
  finding.edits_are_safe = diagnostic.repair.safe && !finding.edits.empty();
  for (const auto& [span, message] : diagnostic.related) {
    if (span) finding.related.push_back(locator.locate(span, message));
  }
  for (const auto& [span, message, witness] : diagnostic.steps) {
    finding.steps.push_back({locator.locate(span, message), if_no_secret(witness, locator)});
  }
  return finding;
}

/// Turns the findings of each project into one report.
class ReportWriter {
 public:
  ReportWriter(Run& run, Baseline baseline, FaultPlaces* places)
      : run_(run), baseline_(std::move(baseline)), places_(places) {}

  void add(ProjectFindings& project) {
    const Settings& settings = *project.settings;
    if (project.is_whole && settings.root == project.base) is_whole_checkout_ = true;
    for (const Diagnostic& fault : apply_settings(project, run_.options)) {
      if (is_new(fault)) ++report_.excused;
    }
    Diagnostics& left = project.diagnostics;
    std::erase_if(left, [&](const Diagnostic& found) { return !is_new(found); });
    const FingerprintsByFault fingerprints = take_baselined(project);
    soften_covered(left, settings);
    for (const Diagnostic& found : left) {
      add_finding(found, fingerprints.at(identity_of(faults_of(found).front())), settings);
    }
    for (const SourceFile* file : project.files) {
      if (!settings.excludes(file->path())) files_.emplace(file->path(), file->name());
    }
  }

  Report take_report() {
    std::stable_sort(findings_.begin(), findings_.end(),
                     [](const auto& a, const auto& b) { return a.first < b.first; });
    for (auto& [span, finding] : findings_) report_.findings.push_back(std::move(finding));
    for (const auto& [path, name] : files_) report_.files.push_back(masked_name(name));
    if (is_whole_checkout_) report_.unmatched_in_baseline = baseline_.count_unmatched(entries_);
    return std::move(report_);
  }

  /// The faults that a baseline could accept.
  const std::vector<BaselineEntry>& entries() const { return entries_; }

 private:
  using Identity = std::tuple<Span, std::string_view, std::string>;
  using FingerprintsByFault = std::map<Identity, std::string>;

  static Identity identity_of(const Diagnostic& found) {
    return {found.span, found.check, found.message};
  }

  /// Projects share the user's and the system's files.
  bool is_new(const Diagnostic& found) { return seen_.insert(identity_of(found)).second; }

  FingerprintsByFault take_baselined(ProjectFindings& project) {
    FingerprintsByFault fingerprints;
    const auto is_baselined = [&](const Diagnostic& fault) {
      const BaselineEntry entry = entry_for(fault, project.base);
      fingerprints[identity_of(fault)] = entry.fingerprint;
      if (project.settings->is_locked(fault.check)) return false;
      entries_.push_back(entry);
      return baseline_.holds(entry);
    };
    report_.baselined += take_faults(project.diagnostics, is_baselined).size();
    return fingerprints;
  }

  void add_finding(const Diagnostic& found, const std::string& fingerprint,
                   const Settings& settings) {
    Finding finding = finding_of(found, locator_);
    finding.fingerprint = fingerprint;
    if (const auto set = settings.severities.find(finding.check);
        set != settings.severities.end()) {
      finding.severity = set->second;
    }
    for (const Diagnostic& fault : found.instances) {
      if (places_) (*places_)[fingerprint].push_back(locator_.locate(fault.span, ""));
    }
    findings_.emplace_back(found.span, std::move(finding));
  }

  BaselineEntry entry_for(const Diagnostic& fault, const std::string& base) {
    const std::string file = fault.span ? run_.portable_name(fault.span.file->path(), base) : "";
    return {file, fault.check, severity_of(fault), fingerprints_.next(fault, file)};
  }

  Run& run_;
  Baseline baseline_;
  FaultPlaces* places_;
  Locator locator_ = run_.locator();
  Fingerprints fingerprints_;
  std::set<Identity> seen_;
  std::vector<std::pair<Span, Finding>> findings_;
  std::map<std::string, std::string> files_;
  std::vector<BaselineEntry> entries_;
  bool is_whole_checkout_ = false;
  Report report_;
};

ReportWriter check_paths(Run& run, const std::vector<std::string>& paths, Baseline known,
                         FaultPlaces* places = nullptr) {
  Projects projects = survey(run, paths);
  ReportWriter writer(run, std::move(known), places);
  for (auto& [root, project] : projects) {
    // An editor opens files of all kinds, but a file that a person names must not pass unread.
    if (!places && !project.foreign_files.empty()) {
      throw Error(fmt::format("{} is not a policy file of {}, so it cannot be checked",
                              run.workspace.show(project.foreign_files.front()),
                              run.options.agent.empty() ? "any agent" : code(run.options.agent)));
    }
    writer.add(project);
  }
  return writer;
}

}  // namespace

Report check(const std::vector<std::string>& paths, const Options& options) {
  return check_with_faults(paths, options, nullptr);
}

Report check_with_faults(const std::vector<std::string>& paths, const Options& options,
                         FaultPlaces* places) {
  Run run(options);
  Baseline known;
  if (!options.baseline.empty())
    known = Baseline(run.workspace, run.existing_path(options.baseline));
  return check_paths(run, paths, std::move(known), places).take_report();
}

Report report_of(Run& run, const std::vector<std::string>& paths) {
  return check_paths(run, paths, {}).take_report();
}

std::string baseline(const std::vector<std::string>& paths, const Options& options) {
  Run run(options);
  return baseline_text(check_paths(run, paths, {}).entries());
}

}  // namespace policylint
