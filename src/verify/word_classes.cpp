#include "verify/word_classes.h"

#include <optional>
#include <set>

#include "text/case_fold.h"
#include "text/path.h"
#include "text/strings.h"

namespace policylint {
namespace {

/// Counts through the upper- and lower-case spellings of `folded`; nothing after the last.
std::optional<std::string> case_variant(std::string folded, std::size_t number) {
  for (char& letter : folded) {
    if (letter < 'a' || letter > 'z') continue;
    if (number % 2 == 1) letter = static_cast<char>(letter - 'a' + 'A');
    number /= 2;
  }
  return number == 0 ? std::optional(folded) : std::nullopt;
}

}  // namespace

WordClasses::WordClasses(std::span<const Literal> literals) {
  for (const Literal& literal : literals) add(literal.word, nullptr);
  add_case_variants(literals, nullptr);
  std::string other = "x";
  while (filed_.contains(other)) other += 'x';
  add(other, nullptr);
}

WordClasses::WordClasses(std::span<const Literal> literals, const CommandPolicy& policy) {
  for (const Literal& literal : literals) add(literal.word, &policy);
  add_case_variants(literals, &policy);
  std::set<std::string> names;
  for (const std::string& member : members_) {
    names.emplace(base_name(absolute_path(policy.cwd, member)));
  }
  for (const std::string& name : names) add_path_spellings(name, policy);
}

bool WordClasses::add(const std::string& word, const CommandPolicy* policy) {
  if (!classes_of({word}, false).empty()) return false;
  const auto file = [&](Reading reading, std::string_view text) {
    filed_.emplace(fold_case(text), Filed{reading, std::string(text), members_.size()});
  };
  file(Reading::Spelling, word);
  if (policy) {
    const std::string path = absolute_path(policy->cwd, word);
    const std::string_view name = base_name(path);
    const auto pin = policy->pins.find(name);
    if (pin == policy->pins.end() || has(pin->second.paths, path)) {
      file(Reading::PinnedFileName, name);
    }
    if (contains(word, "/")) file(Reading::PathFileName, name);
  }
  members_.push_back(word);
  return true;
}

/// A caseless word also stands for the spellings that no pattern names.
void WordClasses::add_case_variants(std::span<const Literal> literals,
                                    const CommandPolicy* policy) {
  std::set<std::string> folded_words;
  for (const Literal& literal : literals) {
    if (literal.ignore_case) folded_words.insert(fold_case(literal.word));
  }
  for (const std::string& folded : folded_words) {
    for (std::size_t number = 0; const auto variant = case_variant(folded, number); ++number) {
      const bool is_pinned = policy && policy->pins.contains(*variant);
      if (add(*variant, policy) && !is_pinned) break;
    }
  }
}

/// Adds one spelling that no pattern names of each pinned path, and of one path that is not pinned.
void WordClasses::add_path_spellings(const std::string& name, const CommandPolicy& policy) {
  const auto pin = policy.pins.find(name);
  Words folders;
  std::string unpinned = "/usr/bin";
  if (pin != policy.pins.end()) {
    for (const std::string& path : pin->second.paths) folders.emplace_back(parent_path(path));
    while (has(folders, unpinned)) unpinned = unpinned == "/usr/bin" ? "/opt/bin" : unpinned + "/x";
  }
  folders.push_back(unpinned);
  for (std::string& folder : folders) {
    while (filed_.contains(fold_case(join_path(folder, name)))) folder = join_path(folder, ".");
    add(join_path(folder, name), &policy);
  }
}

std::vector<std::size_t> WordClasses::classes_of(const Words& alternatives, bool ignore_case,
                                                 Reading reading) const {
  std::vector<std::size_t> classes;
  for (const std::string& word : alternatives) {
    auto [entry, end] = filed_.equal_range(fold_case(word));
    for (; entry != end; ++entry) {
      const Filed& filed = entry->second;
      if (filed.reading == reading && (ignore_case || filed.text == word)) {
        classes.push_back(filed.index);
      }
    }
  }
  return classes;
}

}  // namespace policylint
