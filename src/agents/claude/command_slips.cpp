// Slips in the pattern of a `Bash` rule.

#include <fmt/core.h>

#include "agents/claude/command_text.h"
#include "agents/claude/facts.h"
#include "agents/claude/rules.h"
#include "graph/arguments.h"
#include "graph/match.h"
#include "syntax/regex.h"
#include "syntax/shell.h"
#include "text/ascii.h"
#include "text/path.h"
#include "text/strings.h"

namespace policylint::claude {
namespace {

std::string bash(std::string_view spec) { return fmt::format("Bash({})", spec); }

Words words_of(std::string_view spec) {
  Words words;
  for (const std::string_view word : split(spec, ' ')) {
    if (!word.empty()) words.emplace_back(word);
  }
  return words;
}

/// The specs of the `Bash` rules in force in a list.
Words specs_in(const Session& session, std::string_view key) {
  Words specs;
  for (const Entry& entry : session.entries(key)) {
    if (const PermissionRule rule = parse_rule(entry.value->text); rule.tool == "Bash") {
      specs.push_back(rule.spec);
    }
  }
  return specs;
}

bool is_banned_anyway(const Session& session, const PermissionRule& ban, std::string_view part) {
  View view{.words = words_of(part), .text = std::string(trim(part))};
  Words specs = specs_in(session, "permissions.deny");
  if (ban.list == List::Ask) specs = joined(specs, specs_in(session, "permissions.ask"));
  return std::any_of(specs.begin(), specs.end(), [&](const std::string& spec) {
    return spec != ban.spec && matches(command_rule(spec), view);
  });
}

bool is_allowed_by_pattern(const Session& session, std::string_view part) {
  View view{.words = words_of(part), .text = std::string(trim(part))};
  const Words specs = specs_in(session, "permissions.allow");
  return std::any_of(specs.begin(), specs.end(), [&](const std::string& spec) {
    return !spec.empty() && matches(command_rule(spec), view);
  });
}

std::optional<Slip> slip_in_form(const PermissionRule& rule, const Session& /*session*/) {
  static const Regex kList(R"([\w -]+[ :]\*, ?[\w -]+[ :]\*(?:,.*)?)");
  if (rule.spec.starts_with('!') && !rule.spec.starts_with("! ")) {
    return Slip{.reason = "`!` makes exceptions only among paths",
                .remedy = "narrow the other rule"};
  }
  if (!kList.full_match(rule.spec)) return std::nullopt;
  return Slip{.reason = "a rule takes one pattern", .remedy = "write one rule for each command"};
}

std::optional<Slip> slip_in_wildcard(const PermissionRule& rule, const Session& session) {
  static const Regex kInnerColon(R"((?:^[\w.*/-]*| -[\w-]+):\*.| [\w-]+:\* )");
  static const Regex kRegex(
      R"(^\^|\\[sw][+*]|\\b$|^\.\*|\.\+| \.\* |\(\w[\w -]*\|[\w |-]+\)|\{[\w-]+,[\w,-]+\})");
  static const Regex kDotStar(R"(\S+(?: [a-z-]+)+\.\*)");
  const std::string& spec = rule.spec;
  const bool has_subcommands = static_cast<bool>(
      program_facts(spec.substr(0, spec.find(' ')), *session.setup->catalog)["subcommands"]);
  if (kRegex.partial_match(spec) && spec.find_first_of("'\"") == std::string::npos) {
    return Slip{.reason = "`*` is the only wildcard, and the rest is literal text",
                .remedy = "write a rule for each command, with `*` for what varies"};
  }
  if (has_subcommands && kDotStar.full_match(spec)) {
    return Slip{Slip::Kind::Misread, "`*` is the only wildcard, and the dot is literal text",
                bash(spec.substr(0, spec.size() - 2) + " *")};
  }
  // `npm run test:* --watch` names scripts.
  if (const auto colon = kInnerColon.find(spec); colon && !contains(spec, " run ")) {
    std::string meant = spec;
    const auto at = static_cast<std::size_t>(colon->data() - spec.data()) + colon->size() - 3;
    meant.replace(at, 1, at == 0 || spec[at - 1] == '*' ? "" : " ");
    // A final `:*` wants a space before the rest, which `*pyproject:*` was not meant to.
    if (meant.ends_with(":*") && meant.substr(meant.rfind(' ') + 1).starts_with('*'))
      meant.erase(meant.size() - 2, 1);
    return Slip{.reason = "`:*` is a wildcard only at the end, and elsewhere the colon is literal",
                .meant = bash(meant)};
  }
  return std::nullopt;
}

std::optional<Slip> slip_in_parts(const PermissionRule& rule, const Session& session) {
  static const Regex kSeparator(R"(&&|\|\|?|;)");
  const std::string spec = with_plain_wildcard(rule.spec);
  if (!kSeparator.partial_match(spec)) return std::nullopt;
  const std::optional<ShellScript> script = parse_shell(spec);
  if (!script || script->commands.size() < 2) return std::nullopt;
  bool is_covered = true;
  for (const ShellCommand& command : script->commands) {
    Words words;
    for (const ShellWord& word : command.words) words.push_back(word.text);
    if (rule.is_ban() && is_banned_anyway(session, rule, join(words, " "))) return std::nullopt;
    is_covered = is_covered && (words.empty() || rule_facts("read_only").contains(words[0]) ||
                                is_allowed_by_pattern(session, join(words, " ")));
  }
  // The local file collects what Claude Code itself saves.
  const bool is_saved = rule.layer && rule.layer->kind == LayerKind::Local;
  return Slip{.kind = Slip::Kind::Unsure,
              .reason = "a line is split at `|`, `&&` and `;`, and each part is matched alone",
              .remedy = "write a rule for the part that matters",
              .is_minor = !rule.is_ban() && (is_covered || is_saved)};
}

std::optional<Slip> slip_in_wrapper(const PermissionRule& rule, const Session& session) {
  const Words words = words_of(with_plain_wildcard(rule.spec));
  if (words.empty()) return std::nullopt;
  if (!rule.is_ban()) {
    const auto is_action = [](const std::string& word) {
      return rule_facts("find_actions").contains(word);
    };
    const bool needs_exact =
        rule_facts("exec_wrappers").contains(words[0]) ||
        (words[0] == "find" && std::any_of(words.begin(), words.end(), is_action));
    if (!needs_exact || !contains(rule.spec, "*")) return std::nullopt;
    return Slip{.reason = "no wildcard approves `watch`, `find -exec` and the like",
                .remedy = "allow each exact command, or let it ask"};
  }
  static const Regex kAssignment(R"([A-Za-z_]\w*=.*)");
  if (words.size() > 1 && kAssignment.full_match(words[0]) &&
      !is_banned_anyway(session, rule, join(std::span(words).subspan(1), " "))) {
    return Slip{.kind = Slip::Kind::Unsure,
                .reason = "a leading `NAME=value` is stripped before a ban is matched",
                .remedy = "ban the command itself, or test the variable in a hook"};
  }
  const std::size_t length = wrapper_length(words);
  const std::string inner = join(std::span(words).subspan(length), " ");
  if (length == 0 || (words[0] == "xargs" && inner == "*") ||
      is_banned_anyway(session, rule, inner)) {
    return std::nullopt;
  }
  const Data flags = program_facts(words[std::min(length, words.size() - 1)],
                                   *session.setup->catalog)["code_flags"];
  const auto is_banned_with = [&](const std::string& flag) {
    return is_banned_anyway(session, rule,
                            fmt::format("{} {} x", inner.substr(0, inner.find(' ')), flag));
  };
  return Slip{.kind = Slip::Kind::Unsure,
              .reason = "wrappers such as `nohup` and `xargs` are stripped before matching",
              .remedy = "ban the command that the wrapper runs",
              // Of an interpreter, the use that runs given code is the one that matters.
              .is_minor = std::ranges::any_of(flags.texts(), is_banned_with)};
}

/// Whether a ban without `*` names a command that nobody runs in just these words.
bool is_incomplete(const Words& words) {
  constexpr std::size_t kMostSubcommands = 3;
  // Authors divide long lists with rules such as `Bash(--- git ---)`.
  if (words.empty() || !is_ascii_alnum(words[0][0])) return false;
  if (rule_facts("whole_commands").contains(words[0])) {
    return words.size() > 1 && is_option(words.back());
  }
  const auto options = std::find_if(words.begin(), words.end(), is_option);
  const auto is_operand = [](const std::string& word) {
    return word.find_first_of("./~$'\"=:") != std::string::npos;
  };
  return std::all_of(options, words.end(), is_option) &&
         static_cast<std::size_t>(options - words.begin()) <= kMostSubcommands &&
         std::none_of(words.begin() + 1, options, is_operand);
}

/// Such as `docker system prune -af`, which may well be just what its author wanted to stop.
bool is_spelt_out(const Words& words) {
  return words.size() > 3 && !is_option(words[1]) && !is_option(words[2]) && is_option(words[3]);
}

/// Whether the last word is an option with which no command can end, such as `find`'s `-exec`.
bool needs_a_word(const Words& words, const Catalog& catalog) {
  return program_facts(words[0], catalog)["valued"].contains(words.back()) ||
         rule_facts("command_options")[words[0]].contains(words.back());
}

/// `git * --force *` misses a command that ends in `--force`, which matters once that is allowed.
std::optional<Slip> slip_in_last_option(const PermissionRule& ban, const Session& session) {
  const std::string glob = with_plain_wildcard(ban.spec);
  const std::size_t star = glob.find('*');
  if (!glob.ends_with(" *") || star + 1 == glob.size()) return std::nullopt;
  const std::string bare = glob.substr(0, glob.size() - 2);
  if (bare.ends_with('*') || !is_option(words_of(bare).back())) return std::nullopt;
  if (needs_a_word(words_of(bare), *session.setup->catalog)) return std::nullopt;
  std::string rest = bare.substr(star);
  std::replace(rest.begin(), rest.end(), '*', 'x');
  for (const std::string& spec : specs_in(session, "permissions.allow")) {
    const std::string allowed = with_plain_wildcard(spec);
    const std::size_t fixed = std::min(allowed.find('*'), allowed.size());
    const std::string command =
        (fixed > star ? allowed.substr(0, fixed) : bare.substr(0, star)) + rest;
    View view{.words = words_of(command), .text = command};
    if (matches(command_rule(bare), view) && is_allowed_by_pattern(session, command) &&
        !is_banned_anyway(session, ban, command)) {
      return Slip{Slip::Kind::Narrow,
                  "a final ` *` can stand for nothing only if it is the rule's one `*`", bash(bare),
                  "add " + code(bash(bare))};
    }
  }
  return std::nullopt;
}

std::optional<Slip> slip_in_ending(const PermissionRule& ban, const Workspace& workspace,
                                   const Session& session) {
  if (!contains(ban.spec, "*")) {
    // Allowing a longer form shows that the ban is meant to be exact.
    const Words allowed = specs_in(session, "permissions.allow");
    const auto extends = [&](const std::string& spec) {
      return spec.starts_with(ban.spec + " ") && spec != ban.spec + " *";
    };
    if (!is_incomplete(words_of(ban.spec)) ||
        std::any_of(allowed.begin(), allowed.end(), extends)) {
      return std::nullopt;
    }
    Slip slip{Slip::Kind::Narrow, "a rule without `*` matches only that exact command",
              bash(std::string(trim(ban.spec)) + " *")};
    slip.is_minor = is_spelt_out(words_of(ban.spec)) && session.mode != Mode::Bypass &&
                    !session.is_sandboxed() && !is_allowed_by_pattern(session, ban.spec + " x");
    return slip;
  }
  if (auto slip = slip_in_last_option(ban, session)) return slip;
  if (!ban.spec.ends_with(":*")) return std::nullopt;
  const std::string stem = ban.spec.substr(0, ban.spec.size() - 2);
  const std::string last = stem.substr(stem.rfind(' ') + 1);
  const bool names_scripts =
      session.setup->project && contains(stem, " run ") &&
      contains(workspace.peek(join_path(session.start.folder, "package.json")), '"' + last + ':');
  if (!names_scripts && !last.ends_with('=') && !(last.ends_with('/') && contains(last, "://"))) {
    return std::nullopt;
  }
  return Slip{Slip::Kind::Misread,
              "a final `:*` is ` *`, so a space must follow the text before it", bash(stem + "*")};
}

}  // namespace

std::optional<Slip> slip_in_command(const PermissionRule& rule, const Workspace& workspace,
                                    const Session& session) {
  for (const auto find : {slip_in_form, slip_in_wildcard, slip_in_parts, slip_in_wrapper}) {
    if (auto slip = find(rule, session)) return slip;
  }
  return rule.is_ban() ? slip_in_ending(rule, workspace, session) : std::nullopt;
}

}  // namespace policylint::claude
