#include "checks/witness_harm.h"

#include <algorithm>

#include "graph/programs.h"
#include "syntax/shell.h"
#include "text/strings.h"

namespace policylint {
namespace {

/// Whether a word of `text` is in one of the catalog's lists of harm.
bool has_harm_word(std::string_view text, std::string_view list) {
  const Data listed = embedded("checks/catalogs/harm.yaml")[list];
  return std::ranges::any_of(split(text, ' '), [&](std::string_view word) {
    // `mkfs.ext4` is `mkfs`.
    return listed.contains(word.substr(0, word.find('.', 2)));
  });
}

bool is_named_by(const CommandRule* rule, const std::string& word) {
  if (!rule) return false;
  if (rule->text) return contains(to_string(*rule), word);
  return std::ranges::any_of(rule->pattern.words,
                             [&](const Words& choices) { return has(choices, word); });
}

bool is_placeholder_operand(std::string_view word) {
  return word == "x" || word.ends_with("/x") || word.ends_with(":x") || word.ends_with(" x") ||
         contains(word, "example.");
}

/// Without its wrappers and an option that changes nothing, whose words name nothing that it acts
/// on: the `.` of `git -C . push`.
std::string acting_part(std::string_view text) {
  const auto pieces = split(text, ' ');
  const Words words(pieces.begin(), pieces.end());
  if (words.empty()) return {};
  const WordSpan command = unwrapped(words, built_in_catalog());
  const Words idle = program_facts(command[0], built_in_catalog())["global_option"].texts();
  const WordSpan arguments = command.subspan(1);
  const std::size_t skipped = begins_with(arguments, idle) ? idle.size() : 0;
  return join(joined(command.first(1), arguments.subspan(skipped)), " ");
}

}  // namespace

int harm_of_command(std::string text) {
  std::erase_if(text, [](char c) { return c == '\'' || c == '"'; });
  if (has_harm_word(text, "ruinous")) return 3;
  if (!has_harm_word(text, "destructive")) return 0;
  if (has_harm_word(acting_part(text), "vital_places")) return 3;
  for (const Data placeholder : embedded("checks/catalogs/placeholders.yaml")) {
    if (contains(text, placeholder.text())) return 1;
  }
  return has_harm_word(text, "scratch_places") ? 1 : 2;
}

bool is_reversible(Words command) {
  if (!command.empty()) command[0] = program_key(command[0]);
  for (const Data start : embedded("checks/catalogs/harm.yaml")["reversible"]) {
    if (begins_with(command, start.texts())) return harm_of_command(join(command, " ")) == 0;
  }
  return false;
}

Words defused(const Subject& subject, const CommandRule& ban, const Words& command) {
  const std::string text = join(command, " ");
  // No operand makes `reboot` safe.
  if (!has_harm_word(text, "destructive") || has_harm_word(text, "ruinous")) return command;
  const Labelled before = subject.verifier.label(command);
  Words safer = command;
  bool has_operand = has_harm_word(command.back(), "vital_places");
  for (std::string& word : safer) {
    const Data placeholder = embedded("checks/catalogs/placeholders.yaml")[word];
    has_operand = has_operand || placeholder || is_placeholder_operand(word);
    if (placeholder && !is_named_by(&ban, word) && !is_named_by(before.rule, word)) {
      word = placeholder.text();
    }
  }
  // With no operand at all, `git push` would act on what is at hand.
  if (!has_operand && ban.is_prefix()) {
    if (program_facts(command[0], subject.catalog)["shell"]) {
      safer.back() += " x";
    } else {
      safer.emplace_back("x");
    }
  }
  const Labelled after = subject.verifier.label(safer);
  return after.rule == before.rule && after.label == before.label ? safer : command;
}

}  // namespace policylint
