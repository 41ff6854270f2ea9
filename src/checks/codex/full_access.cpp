#include "checks/codex/checks.h"
#include "checks/covering.h"
#include "checks/grouping.h"
#include "syntax/regex.h"

namespace policylint::codex {

void cover_escapes_from_no_sandbox(const Subject& subject, const Session& session) {
  for (const Span error : places_warned_of(subject.diagnostics, {"syntax-error"})) {
    static const Regex kNoSandbox(R"((?m)^sandbox_mode *= *["']danger-full-access)");
    const std::string_view text = error.file->text();
    if (!session.layer_of(error) || !kNoSandbox.partial_match(text.substr(0, text.find("\n["))))
      continue;
    cover_faults(subject.diagnostics, [&](const Diagnostic& fault) {
      return fault.check.starts_with("allow-") || fault.check == "unpinned-program" ? error
                                                                                    : Span{};
    });
  }
}

void check_full_access(const Subject& subject, const Session& session) {
  const Sandbox& sandbox = session.sandbox;
  const Approvals& approvals = session.approvals;
  if (sandbox.sandbox_class != SandboxClass::Full ||
      approvals.policy == Approvals::Policy::Untrusted) {
    return;
  }
  const bool never_asks = approvals.policy == Approvals::Policy::Never;
  Diagnostic found{.check = "full-access",
                   .span = sandbox.profile.span,
                   .label = "no sandbox",
                   .fix = "choose `workspace-write`, and grant the paths and hosts that are needed",
                   .witness = subject.witness({"id"})};
  if (sandbox.profile.sandboxed) {
    found.message = "this profile may write everywhere, the agent's own policy included";
    found.label = "nothing narrows its write on `:root`";
    found.witness = subject.witness(RequestKind::Write, subject.graph.places.home + "/.bashrc");
  } else if (never_asks) {
    found.message = "with no sandbox and no approvals, the agent can do all that the user can";
    found.related.push_back({approvals.span, "nobody is asked"});
  } else {
    found.message =
        "with no sandbox to leave, commands run with the user's full access and are not asked "
        "about";
  }
  // A profile file applies only when asked for by name.
  const LoadedLayer* layer = session.layer_of(found.span);
  const bool is_opt_in = layer && layer->layer->kind == LayerKind::Profile;
  found.severity = never_asks && !is_opt_in ? error_if_shown(found.witness) : Severity::Warning;
  for (const Override& replaced : session.config.overrides) {
    if (replaced.by == found.span && replaced.replaced.text != sandbox.profile.name) {
      found.related.push_back({replaced.replaced.whole(), "this is overridden"});
    }
  }
  subject.report(std::move(found));
}

}  // namespace policylint::codex
