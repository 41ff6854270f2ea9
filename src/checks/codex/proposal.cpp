#include "checks/codex/proposal.h"

#include <fmt/core.h>

#include "checks/prose/breach.h"
#include "instructions/objects.h"
#include "syntax/shell.h"
#include "text/path.h"
#include "text/strings.h"

namespace policylint::codex {
namespace {

Proposal impossible(std::string why) { return {.remark = std::move(why)}; }

bool is_printable(std::string_view text) {
  return std::all_of(text.begin(), text.end(), [](char c) { return c >= ' ' && c <= '~'; });
}

Proposal propose_rule(const Session& session, const Directive& ban) {
  const Words& command = ban.target.words;
  const std::vector<View> views = session.graph.commands.cut(ban.target.text);
  if (views.size() != 1 || views[0].words != command) {
    return impossible("no rule sees a command that holds a variable, `~` or a wildcard");
  }
  const bool asks = ban.strength == Strength::Ask;
  if (asks && !session.approvals.asks_for_rules) {
    return impossible("nobody is asked under this approval policy, so a rule could only refuse it");
  }
  const std::string_view source = base_name(ban.target.span.file->path());
  return {{command_rule(command, asks ? CommandLabel::Prompt : CommandLabel::Forbid, source)},
          fmt::format("{} {}", code(shell_join(command)), asks ? "asks first" : "is refused"),
          "a rule sees only a plain command that starts with its words: `git push origin --force` "
          "gets past one on `git push --force`"};
}

Proposal propose_host(const Session& session, const Directive& ban) {
  if (session.sandbox.is_legacy || !session.network.proxy) {
    return impossible(
        "a host can be denied only in a permission profile, with the network proxy on");
  }
  return {{denied_host(ban.target.text)},
          fmt::format("{} cannot be reached", code(ban.target.text))};
}

/// An entry for a path that is writable now can only narrow the policy.
bool is_writable(const Subject& subject, const std::string& path) {
  return first_match(subject.graph.paths, path).access == Access::Allow;
}

Proposal propose_path(const Subject& subject, const Statement& ban) {
  const Places& places = subject.graph.places;
  const std::string path = resolve_target(places, ban, ban->target);
  const std::string shown = code(show_path(places, path));
  if (is_within(path, places.project) && !is_within(path, places.cwd)) {
    return impossible("it lies outside the start folder");
  }
  if (ban->target.kind == RequestKind::Read) {
    const std::vector<std::string> files{join_path(ban.folder, "AGENTS.md"), places.cwd};
    const TextPattern denied = pattern_of(places, ban, ban->targets());
    if (std::any_of(files.begin(), files.end(),
                    [&](const std::string& file) { return matches(denied, file); })) {
      return impossible("Codex cannot start with its own folder or instructions denied");
    }
    return {{path_entry(places, path, Access::Deny)},
            shown + " can be neither read nor written",
            "while any path is denied, no command leaves the sandbox, even if allowed or approved"};
  }
  if (is_glob(path)) return impossible("only a deny can be a glob, and it would stop reads too");
  if (subject.kind_at(path) == FileSystem::Kind::Missing)
    return impossible(shown + " does not exist");
  if (!is_writable(subject, path))
    return impossible("a narrower grant inside it must be removed by hand");
  return {{path_entry(places, path, Access::Read)},
          shown + " is read-only",
          "a read-only path is so for builds and installers too"};
}

Proposal propose_scope(const Subject& subject, const Statement& scope) {
  const Places& places = subject.graph.places;
  if (scope.folder != places.cwd) return impossible("this scope is for another start folder");
  Proposal proposal{{path_entry(places, places.cwd, Access::Read)},
                    "the rest of the workspace is read-only",
                    "a read-only path is so for builds and installers too"};
  for (const Target* target : scope->targets()) {
    const std::string path = resolve_target(places, scope, *target);
    if (subject.kind_at(path) != FileSystem::Kind::Folder || !is_writable(subject, path) ||
        !is_printable(path)) {
      return impossible(
          fmt::format("{} is not a writable folder, and nothing else can be kept writable",
                      code(target->text)));
    }
    proposal.additions.push_back(path_entry(places, path, Access::Allow));
  }
  return proposal;
}

/// Why the wording rules out any rule; empty if it does not.
std::string_view why_only_prose(const Directive& directive) {
  const Target& target = directive.target;
  if (directive.conditional) return "it has a condition that no rule can see";
  if (directive.force == Force::Hedged) return "it is advice, or about less than all of its target";
  if (!target.exact || !is_printable(target.text))
    return "it names no one plain command, path or host";
  if (directive.exclusive && !directive.is_scope()) return "it names no command to ban";
  return "";
}

}  // namespace

std::optional<Proposal> propose(const Subject& subject, const Session& session,
                                const Statement& statement) {
  if (!statement->is_ban() && !statement->exclusive) return std::nullopt;
  if (const std::string_view why = why_only_prose(*statement.directive); !why.empty())
    return impossible(std::string(why));
  const bool is_whole_project = statement->target.text == kWholeProject;
  if (!find_breach(subject, statement)) {
    if (is_whole_project) return impossible("it is for the sandbox's mode to keep writes inside");
    return Proposal{.remark = "the policy enforces this already", .holds = true};
  }
  if (is_whole_project || statement->target.text == kAnyHost)
    return impossible("the setting that grants it must be removed by hand");
  if (!statement->exceptions.empty())
    return impossible("the strictest rule wins, which leaves no room for its exception");
  const RequestKind kind = statement->target.kind;
  if (kind == RequestKind::Run) return propose_rule(session, *statement.directive);
  if (kind == RequestKind::Write && statement->by_hand)
    return impossible("the sandbox cannot tell an edit from a tool's write");
  if (kind != RequestKind::Write && statement->strength == Strength::Ask)
    return impossible("a deny cannot be lifted by asking");
  if (std::string why = why_no_profile(session); !why.empty()) return impossible(std::move(why));
  if (kind == RequestKind::Connect) return propose_host(session, *statement.directive);
  return statement->is_scope() ? propose_scope(subject, statement)
                               : propose_path(subject, statement);
}

}  // namespace policylint::codex
