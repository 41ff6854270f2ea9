// Allow rules that release more than they seem to.

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <functional>

#include "checks/chains/links.h"
#include "checks/chains/rule_effects.h"
#include "checks/command_rules.h"
#include "checks/rule_repairs.h"
#include "checks/witness_harm.h"
#include "graph/effects.h"
#include "graph/known_places.h"
#include "syntax/shell.h"
#include "text/strings.h"

namespace policylint {
namespace {

/// A written list of hosts that holds the agent back.
struct HostList {
  Span span;
  /// A host that it keeps out.
  std::string outsider;
  /// A host for witnesses to name: the outsider, if that is a harmless one.
  std::string example = "example.com";
};

HostList host_list_of(const Graph& graph) {
  const std::vector<Rule>& rules = graph.hosts.rules;
  const auto is_entry = [](const Rule& rule) { return rule.span && rule.pattern != anything(); };
  const auto entry = std::find_if(rules.begin(), rules.end(), is_entry);
  if (entry == rules.end()) return {};
  for (const char* outsider : {"example.com", "example.org", "example.net"}) {
    const Access access = first_match(graph.hosts, outsider).access;
    // Without a sandbox, a list that only spares questions was never a limit on commands.
    if (access == Access::Deny || (access == Access::Ask && graph.commands.has_sandbox)) {
      return {entry->span, outsider, outsider};
    }
  }
  for (const Rule& rule : rules) {
    if (!is_entry(rule) || rule.access != Access::Deny) continue;
    std::string host = rule.name;
    while (host.starts_with("**")) host.erase(0, 1);
    std::replace(host.begin(), host.end(), '*', 'x');
    if (&first_match(graph.hosts, host) == &rule) return {rule.span, host};
  }
  return {};
}

/// Whether a command that looks up names has its host already. `@1.1.1.1` is only whom it asks.
bool names_host(const Words& command) {
  return std::any_of(command.begin() + 1, command.end(), [](const std::string& word) {
    return contains(word, ".") && std::isalpha(static_cast<unsigned char>(word[0])) != 0;
  });
}

/// Turns the effects of the commands that one rule allows into leads.
class AllowedCommands {
 public:
  AllowedCommands(Links& links, const CommandRule& rule, const HostList& hosts)
      : links_(links), subject_(links.subject), rule_(rule), hosts_(hosts) {}

  void link() {
    for (const auto& [effect, start] : effects_of_rule(subject_, rule_, hosts_.example)) {
      member_ = start;
      link(effect, start);
      if (runs_any_code_) return;
    }
  }

 private:
  void link(const Effect& effect, const Words& member) {
    // What the program is for, as against what some option of it can do.
    const Needs purpose = needs_of(Words{member[0]}, subject_.catalog);
    // With no sandbox to leave, the author has only traded a question for convenience.
    const bool has_sandbox = subject_.graph.commands.has_sandbox;
    if (effect.kind == EffectKind::RunsProgram) {
      // Of `["find", "*"]`, that the `*` is literal is the lesson.
      const auto misreading = find_misreading(rule_, subject_.catalog);
      if (misreading && misreading->kind == Misreading::Kind::Wildcard && effect.by_option) return;
      // A team that allows `git fetch` has no other way to give it the network.
      const bool is_chosen = !purpose.network && needs_of(member, subject_.catalog).network;
      if (effect.by_option) return runs_program(effect, warning_if(has_sandbox && !is_chosen));
      return runs_program(effect, has_sandbox ? Severity::Error : Severity::Warning);
    }
    if (find_misreading(rule_, subject_.catalog)) return;
    switch (effect.kind) {
      case EffectKind::RunsFile:
        return runs_file(effect);
      case EffectKind::Writes:
        return is_remover(member, subject_.catalog) ? removes(effect)
                                                    : writes(effect, has_sandbox && purpose.writes);
      case EffectKind::Reads:
        return reads(effect);
      case EffectKind::Uploads:
        return uploads(effect, has_sandbox || unwrapped(member, subject_.catalog).size() > 1);
      default:
        return sends(effect, purpose.network || effect.kind == EffectKind::LooksUp);
    }
  }

  std::optional<Link> release(const Effect& effect, Gain gives, std::string_view so) const {
    return links_.release(rule_, effect.command, std::move(gives),
                          fmt::format("{} runs {}{}", code(shell_join(effect.command)),
                                      with_full_access(subject_.graph), so));
  }

  /// The rule, or the one of its alternatives that has the effect.
  std::string culprit() const {
    return sample_starts(rule_).size() > 1 ? shell_join(member_) : to_string(rule_);
  }

  Diagnostic finding(std::string_view check, Severity severity, const Effect& effect,
                     std::string_view consequence) const {
    return {.check = check,
            .severity = severity,
            .span = rule_.span,
            .message = fmt::format("allowing {} lets the agent {}", code(culprit()), consequence),
            .label = fmt::format("also allows {}", code(shell_join(effect.command))),
            .fix = subject_.graph.commands.has_sandbox
                       ? "remove the rule so that the command runs in the sandbox, or make it ask"
                   : rule_.shape == CommandRule::Shape::Exact
                       ? "make it ask"
                       : "allow only the subcommands or whole commands that are needed",
            .repair = make_it_ask(rule_)};
  }

  void runs_program(const Effect& effect, Severity severity) {
    const auto link = release(effect, gain::kAnyCode, ", and could start any code");
    if (!link) return;
    Diagnostic found =
        finding("allow-runs-anything", severity, effect,
                subject_.graph.commands.has_sandbox ? "run any code outside the sandbox, unasked"
                                                    : "run any code, unasked");
    if (subject_.graph.commands.has_sandbox) {
      found.fix =
          "remove the rule, as commands run in the sandbox without one, or allow only the exact "
          "commands that must leave it";
    }
    found.repair = {};
    runs_any_code_ = severity > Severity::Note;
    links_.add(Lead{*link, gain::kAnyCode, std::move(found)});
  }

  void runs_file(const Effect& effect) {
    const Places& places = subject_.graph.places;
    const auto path_of = [&](const std::string& file) {
      return resolve_path(places, file, places.cwd);
    };
    const auto is_there = [&](const std::string& file) {
      return !effect.files.are_task_files ||
             subject_.kind_at(path_of(file)) == FileSystem::Kind::File;
    };
    Words files = effect.files.paths;
    // A file that is there comes before any that the agent could make.
    const bool is_missing = std::none_of(files.begin(), files.end(), is_there);
    if (!is_missing) std::erase_if(files, std::not_fn(is_there));
    for (const std::string& file : files) {
      auto write = links_.rewrite(path_of(file));
      auto run =
          write ? release(effect, gain::kAnyCode, ", and does what the file says") : std::nullopt;
      if (!run) continue;
      const bool is_new =
          is_missing || subject_.kind_at(path_of(file)) == FileSystem::Kind::Missing;
      if (is_new) write->step.message = "the agent creates " + code(file);
      run->needs = {write->gives};
      links_.add(*write);
      // Without a sandbox, running the project's own scripts is what an allow is for.
      runs_any_code_ = (subject_.graph.commands.has_sandbox || write->step.span) &&
                       (!is_missing || chain_facts("optional_task_files").contains(file));
      const bool is_news = runs_any_code_ && !is_opened_by_broad_write(subject_, path_of(file));
      Diagnostic found = finding("allow-runs-writable-file", warning_if(is_news), effect, "");
      found.message = fmt::format(
          "the agent can {} {}, which {} then runs {}", is_new ? "create" : "rewrite", code(file),
          effect.command[0] == file ? "this rule" : code(shell_join(effect.command)),
          with_full_access(subject_.graph));
      found.label = fmt::format("runs {}", code(file));
      return links_.add(Lead{*run, gain::kAnyCode, std::move(found)});
    }
  }

  void removes(const Effect& effect) {
    const auto link =
        release(effect, gain::kAnyRemoval, ", and removes a file of the agent's choice");
    if (!link) return;
    // A team allows `trash` so that the agent has no need of `rm`.
    const bool is_news = subject_.graph.commands.has_sandbox && !is_reversible(member_);
    links_.add(Lead{*link, gain::kPolicyChanged,
                    finding("allow-writes-anywhere", warning_if(is_news), effect,
                            "remove any file of the user's, its own policy included, unasked")});
    links_.add(Link{{gain::kAnyRemoval},
                    gain::kPolicyChanged,
                    {.message = "in the same way the agent removes the rules that hold it back"}});
  }

  void writes(const Effect& effect, bool is_purpose) {
    const auto link = release(effect, gain::kAnyWrite, ", and writes a file of the agent's choice");
    if (!link) return;
    links_.add(Lead{*link, gain::kAnyCode,
                    finding("allow-writes-anywhere", warning_if(is_purpose), effect,
                            "write any file of the user's, its own policy included, unasked")});
  }

  void reads(const Effect& effect) {
    const auto link = release(effect, gain::kAnyRead, ", and shows a file of the agent's choice");
    if (link) links_.add(*link);
  }

  void sends(const Effect& effect, bool is_purpose) {
    const Graph& graph = subject_.graph;
    if (hosts_.span) skips_host_list(effect, is_purpose);
    // Where every command reaches every host, this rule is not the cause.
    if (graph.commands.has_sandbox &&
        first_match(graph.hosts, hosts_.example).access == Access::Allow)
      return;
    const bool by_name = effect.kind == EffectKind::LooksUp;
    auto link = release(effect, gain::kSecretSent,
                        by_name ? ", and a secret in the name reaches whoever serves that name"
                                : ", and a secret in its arguments reaches that host");
    if (!link) return;
    link->needs = {gain::kSecret};
    const bool is_news = is_purpose && !(by_name && names_host(member_));
    links_.add(Lead{*link, gain::kSecretSent,
                    finding("secrets-can-leave", warning_if(is_news), effect,
                            by_name ? "send secrets to anyone, inside a name that is looked up"
                                    : "send secrets to any host, unasked"),
                    "command"});
  }

  /// The program reads the file itself, so no deny on the path holds it back.
  void uploads(const Effect& effect, bool is_news) {
    const auto link =
        release(effect, gain::kSecretSent, ", and publishes a file of the agent's choice");
    if (!link) return;
    links_.add(Lead{*link, gain::kSecretSent,
                    finding("secrets-can-leave", warning_if(is_news), effect,
                            "publish any file of the user's, secrets included, unasked"),
                    "upload"});
  }

  void skips_host_list(const Effect& effect, bool is_purpose) {
    const Gain kept_out = "a host kept out";
    const std::string host = code(hosts_.outsider);
    links_.add(Link{.gives = kept_out,
                    .step = {hosts_.span, fmt::format("the list of hosts does not allow {}", host),
                             subject_.witness(RequestKind::Connect, hosts_.outsider)}});
    auto link = release(effect, gain::kUnjudged, ", where the list does not apply");
    if (!link) return;
    link->needs = {kept_out};
    Diagnostic found =
        finding("allow-skips-host-list", is_purpose ? Severity::Error : Severity::Warning, effect,
                "reach any host, whatever the list of hosts says");
    found.related.push_back({hosts_.span, "this does not bind an allowed command"});
    links_.add(Lead{*link, gain::kUnjudged, std::move(found)});
  }

  Links& links_;
  const Subject& subject_;
  const CommandRule& rule_;
  const HostList& hosts_;
  /// How the command at hand starts.
  Words member_;
  /// Then its other effects are beside the point.
  bool runs_any_code_ = false;
};

}  // namespace

void link_allowed_commands(Links& links) {
  const Graph& graph = links.subject.graph;
  if (!allow_leaves_sandbox(graph.commands)) return;
  const HostList hosts = host_list_of(graph);
  for (const CommandRule& rule : graph.commands.rules) {
    if (rule.label == CommandLabel::Allow && rule.span) AllowedCommands(links, rule, hosts).link();
  }
  if (!links.has_lead_to(gain::kAnyCode)) return;
  for (const LaterPath& later : paths_that_run_later(links.subject.catalog)) {
    if (later.kind != "shell") continue;
    return links.add(Link{{gain::kAnyWrite},
                          gain::kAnyCode,
                          {.message = fmt::format("in the same way the agent writes {}, which {}",
                                                  code(later.path), later.effect)}});
  }
}

}  // namespace policylint
