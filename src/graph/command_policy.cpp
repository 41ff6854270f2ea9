#include "graph/command_policy.h"

#include "text/strings.h"

namespace policylint {

std::string to_string(const WordPattern& pattern) {
  Words shown;
  for (const Words& alternatives : pattern.words) shown.push_back(join(alternatives, "|"));
  return join(shown, " ");
}

std::string to_string(const CommandRule& rule) {
  return rule.text ? rule.text->shown : to_string(rule.pattern);
}

std::size_t count_alternatives(const WordPattern& pattern) {
  std::size_t count = 0;
  for (const Words& alternatives : pattern.words) count += alternatives.size() - 1;
  return count;
}

Words first_member(const WordPattern& pattern) {
  Words words;
  for (const Words& alternatives : pattern.words) words.push_back(alternatives.front());
  return words;
}

}  // namespace policylint
