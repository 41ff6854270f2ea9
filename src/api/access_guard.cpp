#include "api/access_guard.h"

#include <fmt/core.h>

#include <algorithm>

#include "agents/codex/side_effects.h"
#include "text/overlay.h"
#include "text/path.h"
#include "text/strings.h"
#include "verify/widening.h"

namespace policylint {
namespace {

constexpr std::string_view kUnknown = "it cannot be shown to widen no access";

bool starts(const codex::Session& session) { return session.graph.unknown.empty(); }

bool is_partly_unread(const codex::Session& session) {
  const auto is_unread = [](const Diagnostic& fault) { return fault.check == "not-verified"; };
  return std::any_of(session.diagnostics.begin(), session.diagnostics.end(), is_unread);
}

/// Of a policy that does not start, what its sound lines say.
Graph sound_part(const codex::Session& session) {
  Graph graph = session.graph;
  if (!is_partly_unread(session)) graph.unknown.clear();
  return graph;
}

std::string describe(const Widening& widening, const Places& places) {
  const auto& [kind, target, escalate] = widening.request;
  const bool is_path = kind == RequestKind::Read || kind == RequestKind::Write;
  return fmt::format("it would widen access: {} {}{} goes from {} to {}", name(kind),
                     code(is_path ? show_path(places, target) : target),
                     escalate ? " outside the sandbox" : "", name(widening.before),
                     widening.after == widening.before ? "a weaker check" : name(widening.after));
}

Options with_any_context(Options options) {
  options.context = {};
  return options;
}

}  // namespace

/// The same setups, with other text in some files.
class AccessGuard::Version {
 public:
  Version(const Workspace& original, const Texts& texts)
      : overlay_(original.file_system()), workspace_(overlay_, original.working_directory()) {
    for (const auto& [path, text] : texts) overlay_.put(path, text);
  }

  codex::Session reload(const codex::Session& session) {
    if (session.setup->project) workspace_.confine_to(session.setup->project->root);
    return loader_.load(*session.setup, session.start);
  }

 private:
  Overlay overlay_;
  Workspace workspace_;
  codex::Loader loader_{workspace_};
};

AccessGuard::AccessGuard(const std::vector<std::string>& paths, const Options& options,
                         const std::function<bool(const std::string&)>& is_own)
    : options_(with_any_context(options)) {
  for (const std::string& given : paths) {
    const std::string path = run_.existing_path(given);
    // A file also counts in start folders that are not under `path`.
    add_project(run_.discover(path).project.project->root);
    add_project(path);
    if (run_.workspace.is_folder(path) || run_.workspace.files().contains(path)) continue;
    add_setup(run_.setup_for_file(path, codex::recognise(run_.workspace, path, true)), {""});
  }
  Texts blanks;
  for (const auto& [path, file] : run_.workspace.files()) {
    if (is_own(path)) blanks[path] = "";
  }
  bare_ = std::make_unique<Version>(run_.workspace, blanks);
  for (Baseline& baseline : baselines_) {
    if (!starts(baseline.session)) baseline.bare = bare_->reload(baseline.session);
  }
}

AccessGuard::~AccessGuard() = default;

void AccessGuard::add_project(const std::string& path) {
  if (!searched_.insert(path).second) return;
  const codex::Discovery& found = run_.discover(path);
  add_setup(found.project, found.start_folders);
  for (const codex::Setup& kept : found.kept) add_setup(kept, {""});
  for (const std::string& nested : found.project.project->nested_checkouts) add_project(nested);
}

void AccessGuard::add_setup(const codex::Setup& setup,
                            const std::vector<std::string>& start_folders) {
  std::vector<std::string> profiles = codex::profile_names(run_.workspace, setup);
  profiles.insert(profiles.begin(), "");
  for (const std::string& profile : profiles) {
    for (const std::string& folder : start_folders) {
      for (const bool macos : {false, true}) {
        baselines_.push_back({run_.loader.load(setup, {folder, profile, macos})});
        // An allow must not be slipped in while another fault keeps the rules from loading.
        if (baselines_.back().session.rules_dropped_by) {
          baselines_.push_back({run_.loader.load(setup, {folder, profile, macos, true})});
        }
      }
    }
  }
}

std::string AccessGuard::objection(const Texts& texts) {
  Version changed(run_.workspace, texts);
  for (const Baseline& baseline : baselines_) {
    const codex::Session after = changed.reload(baseline.session);
    const auto is_changed = [&](const codex::FileUse& use) {
      return texts.contains(use.file->path());
    };
    if (std::none_of(after.files.begin(), after.files.end(), is_changed)) continue;
    if (std::string reason = objection(baseline, after); !reason.empty()) return reason;
  }
  return "";
}

// A policy that does not start has no decisions to compare with. Mending it must add nothing to
// what its sound lines say, and may bring them into force only if they go no further than the
// agent does without them.
std::string AccessGuard::objection(const Baseline& baseline, const codex::Session& after) {
  std::string reason = compare(baseline.session, after);
  const bool comes_alive = baseline.bare && starts(after) && !after.start.assume_rules_load;
  if (!reason.empty() || !comes_alive) return reason;
  reason = starts(*baseline.bare) ? compare(*baseline.bare, after) : std::string(kUnknown);
  return reason.empty() ? "" : "Codex would then start, and against its defaults " + reason;
}

std::string AccessGuard::compare(const codex::Session& before, const codex::Session& after) {
  const WideningSearch search = find_widening(sound_part(before), sound_part(after), solver_);
  if (search.example) return run_.locator().mask(describe(*search.example, after.graph.places));
  if (search.unknown()) return std::string(kUnknown);
  const std::string setting = run_.locator().mask(codex::find_side_effect(before, after));
  if (setting.empty()) return "";
  return fmt::format("it changes {}, which may widen access", code(setting));
}

}  // namespace policylint
