#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "agents/codex/instructions/instruction_score.h"
#include "checks/codex/instruction_checks.h"
#include "checks/grouping.h"
#include "checks/prose/statement.h"
#include "instructions/lexicon.h"
#include "text/ascii.h"
#include "text/path.h"
#include "text/strings.h"

namespace policylint::codex {
namespace {

using Form = Reference::Form;

class ReferenceCheck {
 public:
  ReferenceCheck(const Subject& subject, const Session& session)
      : subject_(subject), workspace_(subject.workspace), project_(session.setup->project) {}

  void check(const InstructionFile& from, const std::vector<Reference>& references) {
    // "When you meet an @ reference, read the file" covers them all.
    const bool explains_imports =
        has_wording(from.file->text().substr(0, from.loaded_bytes), "import_explained");
    Grouping grouping;
    for (const Reference& reference : references) {
      if (reference.span.end > from.loaded_bytes) break;
      const bool is_import = reference.form == Form::Import;
      if (is_import && !reference.to_be_read && !explains_imports) {
        if (names_file(reference, from)) grouping.add({}, not_expanded(reference), "import");
      } else if (from.directives->language_known && is_relied_on(reference) &&
                 is_missing(reference, from)) {
        grouping.add({}, missing(reference), "missing");
      }
    }
    grouping.report_to(subject_.diagnostics);
  }

 private:
  static bool is_relied_on(const Reference& reference) {
    if (!is_markdown_name(reference.path) || reference.may_be_absent) return false;
    // A bare `report.md` is mostly something that the work produces.
    const bool is_specific = contains(reference.path, "/") || is_ascii_upper(reference.path[0]);
    return reference.form == Form::Link || (reference.to_be_read && is_specific);
  }

  /// And not a handle, a package or a decorator.
  bool names_file(const Reference& import, const InstructionFile& from) const {
    const std::string& path = import.path;
    if (is_markdown_name(path) || path.starts_with("./") || path.starts_with("../") ||
        path.starts_with("~/")) {
      return true;
    }
    if (!project_ || from.folder.empty()) return false;
    const std::string place = places_meant(import, from, *project_).front();
    // `@dev` is a person, even beside a script of that name.
    const bool is_file_like = contains(base_name(path), ".") || path != ascii_lower(path);
    return is_file_like && is_within(place, project_->root) && workspace_.is_file(place);
  }

  bool is_missing(const Reference& reference, const InstructionFile& from) {
    if (!project_ || from.folder.empty() || reference.path.starts_with('~')) return false;
    if (reference.path.starts_with('/') && reference.form != Form::Link) return false;
    const std::vector<std::string> places = places_meant(reference, from, *project_);
    if (!is_within(places.front(), project_->root)) return false;
    const auto may_exist = [&](const std::string& place) {
      return is_within(place, project_->root) && (workspace_.exists(place) || may_appear(place));
    };
    if (std::any_of(places.begin(), places.end(), may_exist)) return false;
    // Prose, unlike a link, often gives a path from some folder that it has named before.
    return reference.form == Form::Link || !is_name_in_use(base_name(reference.path));
  }

  /// Whether it lies in a submodule or a vendored folder, or git is told to ignore it.
  bool may_appear(const std::string& place) {
    if (ignored_.empty()) read_ignored();
    const std::string way = relative_path(place, project_->root);
    const std::vector<std::string_view> steps = split(way, '/');
    return std::any_of(steps.begin(), steps.end(), [&](std::string_view step) {
      return ignored_.contains(step) || contains(step, ".local.");
    });
  }

  /// Only last names are kept: to take too much for ignored is the safe side.
  void read_ignored() {
    for (const Data name : embedded("checks/catalogs/folders.yaml")["skipped"])
      ignored_.emplace(name.text());
    for (const char* list : {".gitignore", ".gitmodules"}) {
      const std::string text = workspace_.peek(join_path(project_->root, list));
      for (std::string_view line : split(text, '\n')) {
        line = trim(line.substr(line.find('=') + 1));
        ignored_.emplace(base_name(line.substr(0, line.find_last_not_of("/*") + 1)));
      }
    }
  }

  bool is_name_in_use(std::string_view name) {
    if (names_.empty()) {
      for (const std::string& path : project_->files) names_.insert(base_name(path));
    }
    return names_.contains(name);
  }

  static Diagnostic not_expanded(const Reference& import) {
    return {.check = "broken-reference",
            .span = import.span,
            .message =
                fmt::format("Codex does not expand {}, so the model gets the name and not the file",
                            code(import.span.text())),
            .fix = "paste the text in, or write a sentence that says to read the file"};
  }

  static Diagnostic missing(const Reference& reference) {
    return {
        .check = "broken-reference",
        .span = reference.span,
        .message = fmt::format("{} does not exist, so the model goes without what it should say",
                               code(reference.path)),
        .fix = "correct the path, or add the file"};
  }

  const Subject& subject_;
  const Workspace& workspace_;
  const Project* project_;
  /// Both are filled when first needed.
  std::set<std::string, std::less<>> ignored_;
  std::set<std::string_view> names_;
};

}  // namespace

void check_references(const Subject& subject, const Session& session, Documents& documents) {
  ReferenceCheck check(subject, session);
  for (const InstructionFile* loaded : files_of(session.instructions)) {
    if (loaded->loaded_bytes == 0 || is_link_text(loaded->file->text())) continue;
    check.check(*loaded, documents.references(*loaded->file));
  }
}

}  // namespace policylint::codex
