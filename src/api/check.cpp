#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "api/contexts.h"
#include "api/run.h"
#include "text/path.h"
#include "text/repairs.h"
#include "text/strings.h"

namespace policylint {
namespace {

void append(Diagnostics& all, Diagnostics more) {
  std::move(more.begin(), more.end(), std::back_inserter(all));
}

Diagnostics check_project(Run& run, const std::string& path, Solver& solver) {
  const codex::Discovery& found = run.discover(path);
  Diagnostics diagnostics = found.strays;
  append(diagnostics, check_every_context(run, found.project, found.start_folders, solver));
  for (const codex::Setup& kept : found.kept) {
    if (is_within(kept.handle, path) || is_within(path, kept.handle)) {
      append(diagnostics, check_every_context(run, kept, {""}, solver));
    }
  }
  const Project& project = *found.project.project;
  for (const std::string& folder : project.unreadable_folders) {
    diagnostics.push_back(
        {.check = "not-verified",
         .span = run.workspace.mention(folder),
         .message = "this folder cannot be read, so any policy in it is not checked",
         .fix = "make it readable, or move it out of the project"});
  }
  for (const std::string& nested : project.nested_checkouts) {
    if (is_within(nested, path)) append(diagnostics, check_project(run, nested, solver));
  }
  return diagnostics;
}

/// The findings that touch one file, in the project that loads it or else alone.
Diagnostics check_file(Run& run, const std::string& path, Solver& solver) {
  if (run.workspace.kind(path) == FileSystem::Kind::Other) {
    throw Error(fmt::format("{} is not a regular file", run.workspace.show(path)));
  }
  Diagnostics diagnostics = check_project(run, path, solver);
  const std::string real = run.workspace.file_system().real_path(path).value_or(path);
  if (!run.workspace.files().contains(path) && !run.workspace.files().contains(real)) {
    if (const auto kind = codex::recognise(run.workspace, path, true);
        kind != codex::FileKind::Other) {
      append(diagnostics, check_every_context(run, run.setup_for_file(path, kind), {""}, solver));
    }
  }
  const auto is_here = [&](Span span) {
    return span && (span.file->path() == path || span.file->path() == real);
  };
  std::erase_if(diagnostics, [&](const Diagnostic& diagnostic) {
    return !is_here(diagnostic.span) &&
           std::none_of(diagnostic.related.begin(), diagnostic.related.end(),
                        [&](const Remark& remark) { return is_here(remark.span); });
  });
  return diagnostics;
}

/// Files may be reached from several paths or setups.
void sort_and_drop_repeats(Diagnostics& diagnostics) {
  const auto key = [](const Diagnostic& d) { return std::tie(d.span, d.check, d.message); };
  std::stable_sort(diagnostics.begin(), diagnostics.end(),
                   [&](const Diagnostic& a, const Diagnostic& b) { return key(a) < key(b); });
  const auto repeats =
      std::unique(diagnostics.begin(), diagnostics.end(),
                  [&](const Diagnostic& a, const Diagnostic& b) { return key(a) == key(b); });
  diagnostics.erase(repeats, diagnostics.end());
}

/// None if one of them would show a secret.
std::vector<Edit> edits_of(const Repair& repair, Locator& locator) {
  std::vector<Edit> edits;
  for (const auto& [span, text] : without_overlap(repair.replacements)) {
    if (locator.mask(text) != text) return {};
    edits.push_back({locator.locate(span, ""), span.begin, span.end, text});
  }
  return edits;
}

Finding finding_of(const Diagnostic& diagnostic, Locator& locator) {
  Finding finding{.check = std::string(diagnostic.check),
                  .category = category_of(diagnostic.check),
                  .severity = severity_of(diagnostic),
                  .agent = "codex",
                  .message = locator.mask(diagnostic.message),
                  .location = locator.locate(diagnostic.span, diagnostic.label),
                  .fix = locator.mask(diagnostic.fix),
                  .witness = diagnostic.witness,
                  .edits = edits_of(diagnostic.repair, locator)};
  finding.edits_are_safe = diagnostic.repair.safe && !finding.edits.empty();
  for (const auto& [span, message] : diagnostic.related) {
    if (span) finding.related.push_back(locator.locate(span, message));
  }
  // A masked request would no longer give the decision shown.
  if (finding.witness) {
    const std::string& target = finding.witness->request.target;
    if (locator.mask(target) != target) finding.witness.reset();
  }
  return finding;
}

}  // namespace

Report check(const std::vector<std::string>& paths, const Options& options) {
  Run run(options);
  Solver solver;
  Diagnostics diagnostics;
  for (const std::string& given : paths) {
    const std::string path = run.existing_path(given);
    append(diagnostics, run.workspace.is_folder(path) ? check_project(run, path, solver)
                                                      : check_file(run, path, solver));
  }
  sort_and_drop_repeats(diagnostics);

  Report report;
  Locator locator = run.locator();
  for (const Diagnostic& diagnostic : diagnostics) {
    report.findings.push_back(finding_of(diagnostic, locator));
  }
  for (const auto& [path, file] : run.workspace.files()) report.files.push_back(file.name());
  return report;
}

}  // namespace policylint
