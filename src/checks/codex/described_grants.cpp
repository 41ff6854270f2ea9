// Wide grants that the `description` of their permission profile announces.

#include <algorithm>

#include "checks/chains/phrases.h"
#include "checks/codex/checks.h"
#include "checks/grouping.h"
#include "text/ascii.h"
#include "text/strings.h"

namespace policylint::codex {
namespace {

/// Its runs of letters, in lower case.
Words letter_words(std::string_view text) {
  std::string spaced = ascii_lower(text);
  std::ranges::replace_if(
      spaced, [](char c) { return !is_ascii_alnum(c); }, ' ');
  Words words;
  for (const std::string_view word : split(spaced, ' ')) {
    if (!word.empty()) words.emplace_back(word);
  }
  return words;
}

bool says(const Words& description, std::string_view list) {
  return std::ranges::any_of(
      description, [&](const std::string& word) { return chain_facts(list).contains(word); });
}

/// `codex` for an entry on `.codex/rules`, and `home` for one on `~`.
std::string place_named_by(Span entry) {
  const std::string_view key = entry.text().substr(0, entry.text().find('='));
  const Words words = letter_words(key);
  return words.empty() ? (contains(key, "~") ? "home" : "") : words.front();
}

bool holds(const Value& table, Span span) {
  return table.whole() == span || table.span == span || table.key_span == span ||
         std::ranges::any_of(table.items, [&](const Value& item) { return holds(item, span); });
}

}  // namespace

void soften_described_grants(const Subject& subject, const Session& session) {
  const Value& profile = session.sandbox.profile.table;
  const Value& description = profile["description"];
  const Words words = letter_words(description.text);
  if (words.empty() || says(words, "reserving_words")) return;
  soften_faults(subject.diagnostics, [&](const Diagnostic& fault) {
    // Another layer may widen a profile beyond what its author described.
    if (fault.span.file != description.span.file) return false;
    if (fault.check == "secrets-can-leave") {
      return says(words, "network_words") && holds(profile["network"], fault.span);
    }
    return fault.check == "broad-write" && says(words, "writing_words") &&
           has(words, place_named_by(fault.span)) && holds(profile["filesystem"], fault.span);
  });
}

}  // namespace policylint::codex
