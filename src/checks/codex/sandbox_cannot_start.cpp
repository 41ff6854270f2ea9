// Filesystem policies that Codex accepts, and with which no command or session then starts.

#include <fmt/core.h>

#include "checks/codex/checks.h"
#include "checks/grouping.h"
#include "text/path.h"
#include "text/strings.h"

namespace policylint::codex {
namespace {

using Kind = FileSystem::Kind;

bool is_in_protected_folder(std::string_view path) {
  return contains(path, "/.git/") || contains(path, "/.codex/") || contains(path, "/.agents/") ||
         contains(path, "/.aws/");
}

std::string_view fault_of(const Subject& subject, const PathEntry& entry) {
  if (!entry.span || !entry.glob.empty()) return "";
  const auto kind = subject.kind_at(entry.path);
  if (entry.access == Access::Allow && kind == Kind::File && !is_in_protected_folder(entry.path)) {
    return "a write entry must be a folder, and this is a file";
  }
  if (entry.access != Access::Deny) return "";
  if (kind == Kind::Symlink) return "a denied path cannot be a symlink";
  return entry.path == subject.graph.places.cwd ? "the start folder itself is denied" : "";
}

void check_denied_instructions(const Subject& subject, const Session& session) {
  for (const InstructionFile& loaded : session.instructions.front().files) {
    if (loaded.folder.empty() || loaded.loaded_bytes == 0) continue;
    const std::string path = resolve_path(subject.graph.places, loaded.file->path(), "/");
    const Rule& rule = first_match(subject.graph.paths, path);
    if (rule.access != Access::Deny || !rule.span || rule.pattern == subtree("/")) continue;
    subject.report(
        {.check = "sandbox-cannot-start",
         .span = rule.span,
         .message = fmt::format("this denies {}, which Codex must read to start a session",
                                code(base_name(path))),
         .fix = "make it read-only in place of denying it"});
  }
}

void check_landlock(const Subject& subject, const Session& session) {
  const Feature landlock = feature(session, "use_legacy_landlock");
  if (!landlock.enabled || !session.sandbox.profile.sandboxed ||
      session.setup->release < modelled_release()) {
    return;
  }
  subject.report(
      {.check = "sandbox-cannot-start",
       .span = landlock.span,
       .message = "with Linux's older Landlock sandbox, sandboxed commands fail to start",
       .fix = "remove the flag"});
}

void check_programs_readable(const Subject& subject, const Session& session) {
  const std::string program = "/usr/bin/env";
  const Rule& rule = first_match(subject.graph.paths, program);
  if (rule.access != Access::Deny || !subject.graph.unknown.empty()) return;
  subject.report({.check = "sandbox-cannot-start",
                  .span = rule.span ? rule.span : session.sandbox.profile.span,
                  .message = "this profile cannot read the system's programs, so no command starts",
                  .label = rule.span ? "" : "a profile grants only what it lists",
                  .fix = "add `extends = \":workspace\"`, or `\":minimal\" = \"read\"`",
                  .witness = subject.witness(RequestKind::Read, program)});
}

}  // namespace

void check_sandbox_cannot_start(const Subject& subject, const Session& session) {
  check_denied_instructions(subject, session);
  check_programs_readable(subject, session);
  if (session.start.macos) return;
  check_landlock(subject, session);
  Grouping grouping;
  for (const PathEntry& entry : session.sandbox.paths.entries) {
    const std::string_view fault = fault_of(subject, entry);
    if (fault.empty()) continue;
    grouping.add_by_file(
        {.check = "sandbox-cannot-start",
         .span = entry.span,
         .message = fmt::format("{}, so sandboxed commands fail to start", fault),
         .fix = entry.access == Access::Allow ? "grant the folder that holds it"
                                              : "deny the real path of what must stay private"},
        std::string(fault));
  }
  grouping.report_to(subject.diagnostics);
}

}  // namespace policylint::codex
