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

std::set<std::string> caseless_words(std::span<const WordClasses::Literal> literals) {
  std::set<std::string> folded;
  for (const WordClasses::Literal& literal : literals) {
    if (literal.ignore_case) folded.insert(fold_case(literal.word));
  }
  return folded;
}

Words pinned_paths(const CommandPolicy& policy, const std::string& name) {
  const auto pin = policy.pins.find(name);
  return pin == policy.pins.end() ? Words{} : pin->second.paths;
}

}  // namespace

WordClasses::WordClasses(std::span<const Literal> literals) {
  for (const Literal& literal : literals) add(literal.word);
  for (const std::string& word : caseless_words(literals)) add_case_variants(word);
  std::string other = "x";
  while (filed_.contains(other)) other += 'x';
  add(other);
}

WordClasses::WordClasses(std::span<const Literal> literals, const CommandPolicy& policy)
    : policy_(&policy) {
  const auto file_name = [&](const std::string& word) {
    return std::string(base_name(absolute_path(policy.cwd, word)));
  };
  const std::set<std::string> caseless = caseless_words(literals);
  for (const Literal& literal : literals) {
    add(literal.word);
    add(file_name(literal.word));
  }
  for (const std::string& word : caseless) add_case_variants(file_name(word));
  std::set<std::string> names;
  for (const std::string& member : members_) names.insert(file_name(member));
  for (const std::string& name : names) {
    for (const std::string& word : caseless) add_caseless_paths(word, name);
    add_path_spellings(name);
  }
}

bool WordClasses::is_admitted(const std::string& word, std::string_view name) const {
  const auto pin = policy_->pins.find(name);
  return pin == policy_->pins.end() || has(pin->second.paths, absolute_path(policy_->cwd, word));
}

bool WordClasses::add(const std::string& word) {
  if (!classes_of({word}, false).empty()) return false;
  const auto file = [&](Reading reading, std::string_view text) {
    filed_.emplace(fold_case(text), Filed{reading, std::string(text), members_.size()});
  };
  file(Reading::Spelling, word);
  if (policy_) {
    const std::string name(base_name(absolute_path(policy_->cwd, word)));
    if (is_admitted(word, name)) file(Reading::PinnedFileName, name);
    if (contains(word, "/")) file(Reading::PathFileName, name);
  }
  members_.push_back(word);
  return true;
}

/// A caseless word also stands for the spellings that no pattern or pin names.
void WordClasses::add_case_variants(const std::string& word) {
  if (policy_) {
    for (const auto& [name, pin] : policy_->pins) {
      if (fold_case(name) == word) add(name);
    }
  }
  for (std::size_t number = 0; const auto variant = case_variant(word, number); ++number) {
    if (add(*variant)) break;
  }
}

/// Adds the spellings of a caseless `path` that end in `name`, up to one that nothing else names.
void WordClasses::add_caseless_paths(const std::string& path, const std::string& name) {
  if (!contains(path, "/") || base_name(path) != fold_case(name)) return;
  const std::string folder = path.substr(0, path.rfind('/') + 1);
  const Words pinned = pinned_paths(*policy_, name);
  for (std::size_t number = 0; const auto variant = case_variant(folder, number); ++number) {
    const std::string word = *variant + name;
    if (add(word) && !has(pinned, absolute_path(policy_->cwd, word))) break;
  }
}

/// Adds each pinned path, another spelling of it that no pattern names, and one unpinned path.
void WordClasses::add_path_spellings(const std::string& name) {
  Words folders;
  for (const std::string& path : pinned_paths(*policy_, name)) {
    folders.emplace_back(parent_path(path));
    add(path);
  }
  std::string unpinned = "/usr/bin";
  while (has(folders, unpinned)) unpinned = unpinned == "/usr/bin" ? "/opt/bin" : unpinned + "/x";
  folders.push_back(unpinned);
  for (std::string& folder : folders) {
    while (filed_.contains(fold_case(join_path(folder, name)))) folder = join_path(folder, ".");
    add(join_path(folder, name));
  }
}

std::vector<std::size_t> WordClasses::classes_of(const Words& alternatives, bool ignore_case,
                                                 Reading reading) const {
  std::vector<std::size_t> classes;
  for (const std::string& word : alternatives) {
    auto [entry, end] = filed_.equal_range(fold_case(word));
    for (; entry != end; ++entry) {
      const Filed& filed = entry->second;
      if (filed.reading != reading || (!ignore_case && filed.text != word)) continue;
      if (reading == Reading::PinnedFileName && !is_admitted(members_[filed.index], word)) continue;
      classes.push_back(filed.index);
    }
  }
  return classes;
}

}  // namespace policylint
