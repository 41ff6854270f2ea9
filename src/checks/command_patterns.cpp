#include <fmt/core.h>

#include "checks/checks.h"
#include "checks/command_rules.h"
#include "checks/grouping.h"
#include "graph/evaluate.h"
#include "graph/programs.h"

#include "checks/rule_repairs.h"
#include "text/path.h"
#include "text/strings.h"

namespace policylint {
namespace {

using Kind = Misreading::Kind;

/// The shell text that the author had in mind, with `word` in its place.
std::string text_meant(const CommandRule& rule, const Misreading& misreading) {
  // Whole commands side by side were meant as a list of commands.
  if (misreading.kind == Kind::SeveralWords && has(rule.pattern.words[0], misreading.word)) {
    return misreading.word;
  }
  Words words;
  for (const Words& alternatives : rule.pattern.words) {
    words.push_back(has(alternatives, misreading.word) ? misreading.word : alternatives.front());
  }
  return join(words, " ");
}

std::string as_separate_words(std::string_view word) {
  Words quoted;
  for (const std::string_view piece : split(trim(word), ' ')) {
    if (!piece.empty()) quoted.push_back(fmt::format("\"{}\"", piece));
  }
  return join(quoted, ", ");
}

Diagnostic describe_nesting(const Subject& subject, const CommandRule& rule, Kind kind) {
  if (kind == Kind::FlatList) {
    const Words programs = first_member(rule.pattern);
    return {.check = "pattern-never-matches",
            .span = rule.span,
            .message = fmt::format("this matches only the command {}, not each of these programs",
                                   code(join(programs, " "))),
            .label = "words in a row, not alternatives",
            .fix = fmt::format("put alternatives in a list of their own: `[[{}]]`",
                               as_separate_words(join(programs, " "))),
            .witness = subject.witness({programs.back()})};
  }
  const Words& words = rule.pattern.words[0];
  return {.check = "pattern-never-matches",
          .span = rule.span,
          .message = fmt::format("an inner list holds alternatives, so this takes {} for programs",
                                 code_list(words)),
          .label = fmt::format("not the command {}", code(join(words, " "))),
          .fix = fmt::format("write `[{}]`, with one rule for each command",
                             as_separate_words(join(words, " ")))};
}

Diagnostic describe(const Subject& subject, const CommandRule& rule, const Misreading& misreading) {
  if (misreading.kind == Kind::FlatList || misreading.kind == Kind::NestedCommand) {
    return describe_nesting(subject, rule, misreading.kind);
  }
  const std::string word = code(misreading.word);
  const std::string meant = text_meant(rule, misreading);
  const char* effect = rule.is_ban() ? "stop" : "allow";
  Diagnostic found{.check = "pattern-never-matches",
                   .span = rule.span,
                   .repair = mend_misreading(rule, misreading, subject.catalog)};
  if (misreading.kind == Kind::Mistyped) {
    found.message =
        fmt::format("{} is compared letter by letter, and no command has such a word", word);
    found.fix = "write each option with a plain `-`, and alternatives as a list: `[\"a\", \"b\"]`";
    return found;
  }
  if (misreading.kind == Kind::SeveralWords && !contains(trim(misreading.word), " ")) {
    found.message =
        fmt::format("the space in {} is part of the word, so this rule matches nothing", word);
    found.fix = "remove the space";
    return found;
  }
  if (misreading.kind == Kind::SeveralWords) {
    found.message = fmt::format("{} is compared as one word, so this rule does not {} {}", word,
                                effect, code(meant));
    found.label = "no command has this as one word";
    // The value that follows `if=` is part of that word, so the pattern has to end before it.
    const std::string_view words =
        std::string_view(misreading.word)
            .substr(
                0, misreading.word.ends_with('=') ? misreading.word.rfind(' ') : std::string::npos);
    found.fix =
        fmt::format("write {}, with one rule for each command", code(as_separate_words(words)));
  } else if (misreading.kind == Kind::Wildcard) {
    found.message = fmt::format("patterns have no wildcards, so {} matches only itself", word);
    found.label = fmt::format("{} is literal text", word);
    found.fix =
        misreading.word.ends_with(":*")
            ? "drop the `:*`, which is Claude Code's syntax; here further arguments always match"
            : "end the pattern before it, since further arguments always match, or list the words";
  } else {
    found.message = fmt::format(
        "a command with an unquoted {} is not split into words, so this rule does not {} {}", word,
        effect, code(meant));
    found.label = fmt::format("{} is shell syntax", word);
    found.fix = has(rule.pattern.words[0], misreading.word)
                    ? "start with the program's name or full path; to set a variable, use a script"
                    : "end the pattern before it, or write the path out in full";
  }
  if (misreading.kind != Kind::Wildcard) {
    found.witness = subject.witness(Request{RequestKind::Run, meant});
  }
  return found;
}

/// Whether the rule allows a program such as `echo`, which runs as well without it.
bool allows_nothing_of_use(const CommandRule& rule, const Catalog& catalog) {
  if (rule.is_ban()) return false;
  for (std::string word : first_member(rule.pattern)) {
    std::erase_if(word, [](char c) { return contains("*;&|", {&c, 1}); });
    if (word.empty()) continue;
    const Data bound = program_facts(word, catalog)["at_most"];
    return bound && bound.texts().empty() && !needs_of(Words{word}, catalog).any();
  }
  return false;
}

/// Whether the pattern is a shell with a whole script as one word.
bool names_a_script(const WordPattern& pattern, const Catalog& catalog) {
  const Words words = first_member(pattern);
  const Data facts = program_facts(words[0], catalog);
  return words.size() >= 3 && facts["shell"] &&
         facts["code_flags"].contains(words[words.size() - 2]);
}

/// Codex saves such a line when "always allow" is chosen, and that one script is what was meant.
bool is_saved_approval(const CommandRule& rule) {
  if (!rule.span) return false;
  // People move these to files of their own, where the shell's full path gives them away.
  if (base_name(rule.span.file->path()) != "default.rules" &&
      !rule.pattern.words[0][0].starts_with('/')) {
    return false;
  }
  const std::string_view line = trim(line_span(*rule.span.file, rule.span.line()).text());
  return line.starts_with("prefix_rule(pattern=[") && line.ends_with(R"(], decision="allow"))");
}

/// For a rule on text that no command can match, unless `deny-lost` has that to say.
std::optional<Diagnostic> describe_if_empty(const Subject& subject, const CommandRule& rule) {
  const auto any = [](const Labelled&) { return true; };
  if (!rule.span || rule.shape != CommandRule::Shape::Refined ||
      !subject.verifier.find({matched_by(rule), any}).impossible) {
    return std::nullopt;
  }
  Diagnostic found{.check = "pattern-never-matches",
                   .span = rule.span,
                   .message = fmt::format("no command matches {}", code(to_string(rule))),
                   .fix = "correct the pattern, or remove the rule"};
  for (const auto& [meant, edge] : subject.graph.commands.lost) {
    if (meant.span != rule.span) continue;
    if (meant.is_ban() && find_past_lost_ban(subject, meant).example) return std::nullopt;
    found.message += ": " + edge.reason;
    found.fix = edge.remedy;
    found.repair = edge.repair;
    break;
  }
  return found;
}

}  // namespace

void check_command_patterns(const Subject& subject) {
  Grouping grouping;
  for (const CommandRule& rule : subject.graph.commands.rules) {
    if (rule.text) {
      if (auto found = describe_if_empty(subject, rule)) grouping.add_by_file(*found, found->fix);
    } else if (names_a_script(rule.pattern, subject.catalog)) {
      grouping.add(
          {},
          {.check = "script-matched-whole",
           .severity = is_saved_approval(rule) ? Severity::Note : Severity::Warning,
           .span = rule.span,
           .message =
               "the script is compared whole, so one more argument or space misses this rule",
           .label = "matches only this exact script",
           .fix = "write a rule for the command inside, or put the script in a file"},
          "script");
    } else if (const auto misreading = find_misreading(rule, subject.catalog)) {
      Diagnostic found = describe(subject, rule, *misreading);
      if (misreading->kind == Kind::Wildcard && allows_nothing_of_use(rule, subject.catalog)) {
        found.severity = Severity::Note;
      }
      // A list that was translated with its `*`s is one mistake, whatever else its rules get wrong.
      const Kind lesson =
          rule.pattern.words.back() == Words{"*"} ? Kind::Wildcard : misreading->kind;
      grouping.add_by_file(std::move(found), std::to_string(static_cast<int>(lesson)));
    }
  }
  grouping.report_to(subject.diagnostics);
}

}  // namespace policylint
