#include <fmt/core.h>

#include "report/formats.h"
#include "report/terminal.h"
#include "report/wording.h"
#include "text/strings.h"

namespace policylint {
namespace {

std::string origin(const Location& location) {
  const std::string place = location.file.empty() ? "default" : line_name(location);
  return location.message.empty() ? place : fmt::format("{} ({})", place, location.message);
}

Table refusal_table(const Effective& policy) {
  Table table;
  for (const Location& refusal : policy.refusals) table.push_back({{remark_text(refusal)}});
  return table;
}

Table file_table(const Effective& policy) {
  Table table;
  for (const Effective::File& file : policy.files) {
    const bool loads = file.skipped.empty();
    table.push_back({loads ? Cell{"loads", Ink::Green} : Cell{"skipped", Ink::Yellow},
                     {file.file},
                     {loads ? file.role : file.role + ": " + file.skipped}});
  }
  if (table.empty()) table.push_back({{"none, so the agent's defaults apply"}});
  return table;
}

Table setting_table(const Effective& policy) {
  Table table;
  for (const Effective::Setting& setting : policy.settings) {
    table.push_back({{setting.key + " = " + setting.value}, {origin(setting.location)}});
    for (const Location& place : setting.overrides)
      table.push_back({{}, {"overrides " + origin(place)}});
  }
  return table;
}

Table ability_table(const Effective& policy) {
  Table table;
  for (const Effective::Ability& ability : policy.abilities) {
    table.push_back({{std::string(name(ability.kind))},
                     {ability.target},
                     {std::string(name(ability.decision)), ink_of(ability.decision)},
                     {origin(ability.location)}});
  }
  return table;
}

Table directive_table(const Effective& policy) {
  Table table;
  for (const Effective::Directive& directive : policy.directives) {
    table.push_back(
        {{directive.strength},
         {std::string(name(directive.kind))},
         {directive.target},
         {line_name(directive.location) + (directive.conditional ? " (conditional)" : "")}});
  }
  return table;
}

Table completeness_table(const Effective& policy) {
  Table table;
  double total = 0;
  for (const Effective::Principle& principle : policy.completeness) {
    total += principle.score;
    const std::size_t first = table.size();
    for (const Location& line : principle.earned_by) table.push_back({{}, {}, {origin(line)}});
    for (const std::string& part : principle.missing)
      table.push_back({{}, {}, {"does not say " + part}});
    table.at(first)[0] = {principle.name};
    table.at(first)[1] = {fmt::format("{}", principle.score)};
  }
  if (!table.empty())
    table.push_back({{"total"}, {fmt::format("{}", total)}, {"of 5, by a heuristic"}});
  return table;
}

}  // namespace

std::string text_effective(std::span<const Effective> policies, const Style& style) {
  std::vector<std::string> sections;
  for (const Effective& policy : policies) {
    const auto add = [&](std::string_view title, Ink ink, const Table& table) {
      if (table.empty()) return;
      sections.push_back(fmt::format("{} ({})\n{}", paint(style, ink, title), policy.agent,
                                     render_table(table, "  ", style)));
    };
    add("The agent refuses to start", Ink::Red, refusal_table(policy));
    add("Files", Ink::Bold, file_table(policy));
    add("Settings", Ink::Bold, setting_table(policy));
    add("What the agent can do", Ink::Bold, ability_table(policy));
    add("Instructions", Ink::Bold, directive_table(policy));
    add("Completeness of the instructions", Ink::Bold, completeness_table(policy));
  }
  return join(sections, "\n");
}

}  // namespace policylint
