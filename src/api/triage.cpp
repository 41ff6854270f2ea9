#include "api/triage.h"

#include <algorithm>

#include "checks/covering.h"
#include "checks/grouping.h"
#include "settings/exceptions.h"
#include "text/date.h"
#include "text/strings.h"
#include "text/take_faults.h"

namespace policylint {
namespace {

/// Whether the run sees the project as its own files describe it. A layer more or a context less
/// can hide a fault that other runs need the exception for.
bool is_plain(const Options& options) {
  return options.home.empty() && options.etc.empty() && options.requirements.empty() &&
         options.trust != false && options.agent.empty() && options.codex_version.empty() &&
         !options.min_completeness && options.context == Context{};
}

/// Whether part of the policy went unread, so that other faults may lie behind this one.
bool hides_others(const Diagnostic& finding) {
  return finding.check == "not-verified" || (category_of(finding.check) == Category::Invalid &&
                                             severity_of(finding) == Severity::Error);
}

Diagnostics unused_exceptions(const Exceptions& exceptions, const ProjectFindings& project) {
  const Settings& settings = *project.settings;
  const auto was_raisable = [&](std::string_view check) {
    const std::string_view layer = check_page(check)["needs_layer"].text();
    return settings.reports(check) &&
           (layer.empty() || (layer == "requirements" && !settings.requirements.empty()));
  };
  return exceptions.unused(was_raisable, project.diagnostics);
}

}  // namespace

Diagnostics apply_settings(ProjectFindings& project, const Options& options) {
  const Settings& settings = *project.settings;
  Diagnostics& findings = project.diagnostics;
  const auto is_unwanted = [&](const Diagnostic& fault) {
    return !settings.reports(fault.check) ||
           (fault.span && settings.excludes(fault.span.file->path()));
  };
  take_faults(findings, is_unwanted);

  Exceptions exceptions(settings, options.today.empty() ? today_in_utc() : options.today);
  for (const SourceFile* file : project.files) {
    if (!settings.excludes(file->path())) exceptions.read(*file);
  }
  Diagnostics excused =
      take_faults(findings, [&](const Diagnostic& fault) { return exceptions.excuse(fault); });

  Diagnostics lapses = exceptions.invalid();
  if (project.is_whole && is_plain(options) &&
      std::none_of(findings.begin(), findings.end(), hides_others)) {
    const Diagnostics unused = unused_exceptions(exceptions, project);
    lapses.insert(lapses.end(), unused.begin(), unused.end());
  }
  Grouping grouping;
  for (Diagnostic& lapse : lapses) {
    const std::string lesson = lapse.message;
    if (!is_unwanted(lapse)) grouping.add_by_file(std::move(lapse), lesson);
  }
  grouping.report_to(findings);

  if (!project.is_folder_named) {
    const auto is_elsewhere = [&](const Diagnostic& d) { return !touches(d, project.named_files); };
    std::erase_if(findings, is_elsewhere);
    std::erase_if(excused, is_elsewhere);
  }
  return excused;
}

void soften_covered(Diagnostics& reported, const Settings& settings) {
  const auto is_set_to_note = [&](std::string_view check) {
    const auto set = settings.severities.find(check);
    return set != settings.severities.end() && set->second == Severity::Note;
  };
  soften_covered(reported, {is_set_to_note,
                            [&](std::string_view check) { return settings.is_locked(check); }});
}

}  // namespace policylint
