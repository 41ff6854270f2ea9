#include "agents/codex/rules/rules_examples.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "syntax/shell.h"
#include "text/case_fold.h"
#include "text/path.h"
#include "text/strings.h"

namespace policylint::codex {
namespace {

constexpr std::string_view kBlanks = " \t\n";

/// Takes one word off the start of `text`.
std::optional<std::string> take_word(std::string_view& text) {
  std::string word;
  char quote = 0;
  std::size_t at = 0;
  for (; at < text.size() && (quote != 0 || !has(kBlanks, text[at])); ++at) {
    const char c = text[at];
    if (quote != 0 ? c == quote : c == '"' || c == '\'') {
      quote = quote != 0 ? '\0' : c;
    } else if (c != '\\' || quote == '\'') {
      word += c;
    } else {
      if (++at == text.size()) return std::nullopt;
      if (quote != 0 && !contains("$`\"\\\n", text.substr(at, 1))) word += '\\';
      if (text[at] != '\n') word += text[at];
    }
  }
  text.remove_prefix(at);
  return quote == 0 ? std::optional(word) : std::nullopt;
}

class Matcher {
 public:
  Matcher(const PrefixRule& rule, const HostPaths& host_paths)
      : rule_(rule), host_paths_(host_paths), keys_(rule.pattern.size()) {
    for (std::size_t index = 0; index < keys_.size(); ++index) {
      for (const std::string& word : rule.pattern[index]) keys_[index].insert(key_of(word));
    }
    for (const std::string& program : rule.pattern[0]) {
      programs_.insert(program);
      if (!host_paths.contains(program)) unlisted_keys_.insert(key_of(program));
    }
  }

  /// How many of the pattern's words `words` start with.
  std::size_t count_matched(const std::vector<std::string>& words) const {
    if (!keys_[0].contains(key_of(words[0])) && !matches_by_base_name(words[0])) return 0;
    std::size_t count = 1;
    while (count < std::min(words.size(), keys_.size()) &&
           keys_[count].contains(key_of(words[count])))
      ++count;
    return count;
  }

 private:
  std::string key_of(std::string_view word) const {
    return rule_.canonical_matching ? fold_case(word) : std::string(word);
  }

  /// `host_executable` goes by exact names, also for a rule that ignores case.
  bool matches_by_base_name(const std::string& program) const {
    // Codex is taken to start in the folder that holds .codex/rules.
    const std::string path = absolute_path(join_path(rule_.span.file->path(), "../../.."), program);
    const std::string_view name = base_name(path);
    const auto listed = host_paths_.find(name);
    if (listed != host_paths_.end() &&
        !std::binary_search(listed->second.begin(), listed->second.end(), path))
      return false;
    return !name.empty() && (programs_.contains(name) || unlisted_keys_.contains(key_of(name)));
  }

  const PrefixRule& rule_;
  const HostPaths& host_paths_;
  /// For each word of the pattern, its alternatives in the form in which they are compared.
  std::vector<std::set<std::string>> keys_;
  /// The first word's alternatives as written, and the keys of those with no `host_executable`.
  std::set<std::string_view> programs_;
  std::set<std::string> unlisted_keys_;
};

bool is_meant_as_exception(const PrefixRule& rule, const RuleExample& example) {
  return !example.must_match && example.words.size() > rule.pattern.size();
}

RulesFault wrongly_matched(const PrefixRule& rule, const RuleExample& example) {
  const bool is_longer = is_meant_as_exception(rule, example);
  return {.problem = fmt::format("the `not_match` example {} matches its rule",
                                 code(shell_join(example.words))),
          .fix = is_longer
                     ? "remove it: `not_match` only tests the pattern and makes no exception; "
                       "for an exception, add a stricter rule or narrow this one"
                     : "remove the example, or narrow the pattern",
          .context = {rule.span, is_longer ? "matches with any further arguments" : "the pattern"}};
}

std::string explain_mismatch(const PrefixRule& rule, const RuleExample& example,
                             std::size_t matched) {
  const std::string wanted = code_list(rule.pattern[matched], "or");
  if (matched == example.words.size())
    return fmt::format("goes on with {}, where the example ends", wanted);
  return fmt::format("needs {} as word {}, where the example has {}", wanted, matched + 1,
                     code(example.words[matched]));
}

std::string mend_mismatch(const PrefixRule& rule, const RuleExample& example, std::size_t matched) {
  const std::vector<std::string>& wanted = rule.pattern[matched];
  const auto any_contains = [&](std::string_view part) {
    return std::any_of(wanted.begin(), wanted.end(),
                       [&](const std::string& word) { return contains(word, part); });
  };
  if (any_contains(" ")) return "give each word of the pattern its own string";
  if (any_contains("*"))
    return "spell the words out: a pattern has no wildcards, and covers any further arguments";
  if (matched == 0 && example.words[0] != base_name(example.words[0]) &&
      has(wanted, base_name(example.words[0]))) {
    return "add the example's path to the program's `host_executable`";
  }
  if (matched < example.words.size() && contains(example.words[matched], " ")) {
    return "write the example as one string, or as a list with one string for each word";
  }
  return "widen the pattern, which is compared word by word, or move the example to a rule that it "
         "matches";
}

RulesFault wrongly_missed(const PrefixRule& rule, const RuleExample& example, std::size_t matched) {
  return {.problem = fmt::format("the `match` example {} does not match its rule",
                                 code(shell_join(example.words))),
          .fix = mend_mismatch(rule, example, matched),
          .context = {rule.span, explain_mismatch(rule, example, matched)}};
}

}  // namespace

std::optional<std::vector<std::string>> split_example(std::string_view text) {
  std::vector<std::string> words;
  while (true) {
    text.remove_prefix(std::min(text.find_first_not_of(kBlanks), text.size()));
    if (text.empty()) return words;
    if (text.starts_with('#')) {
      text.remove_prefix(std::min(text.find('\n'), text.size()));
    } else if (std::optional<std::string> word = take_word(text)) {
      words.push_back(std::move(*word));
    } else {
      return std::nullopt;
    }
  }
}

void check_examples(const RuleExamples& tested, const HostPaths& host_paths, RulesFaults& faults) {
  const PrefixRule& rule = tested.rule;
  const Matcher matcher(rule, host_paths);
  for (const RuleExample& example : tested.examples) {
    const std::size_t matched = matcher.count_matched(example.words);
    if ((matched == rule.pattern.size()) == example.must_match) continue;
    // Taking `not_match` for a list of exceptions is one misunderstanding, however many rules have
    // it.
    std::string cause = is_meant_as_exception(rule, example)
                            ? "exception"
                            : fmt::format("example {} {}", example.must_match, tested.call.begin);
    // Only the first is put into words, which takes time in proportion to the pattern.
    RulesFault fault;
    if (faults.is_new(cause))
      fault = example.must_match ? wrongly_missed(rule, example, matched)
                                 : wrongly_matched(rule, example);
    fault.span = example.span;
    fault.cause = std::move(cause);
    faults.add(std::move(fault));
  }
}

}  // namespace policylint::codex
