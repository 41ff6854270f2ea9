// The documentation of checks, for the terminal and as Markdown.
#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "report/formats.h"
#include "report/terminal.h"
#include "report/wording.h"
#include "text/path.h"
#include "text/strings.h"

namespace policylint {
namespace {

using Example = std::span<const CheckInfo::ExampleFile>;

struct Chapter {
  Category category;
  std::string_view meaning;
};

constexpr std::array<Chapter, 5> kChapters{{
    {Category::Invalid, "What the agent refuses or ignores."},
    {Category::Contradiction, "Statements that cannot all hold."},
    {Category::OverPermissive, "Dangerous requests that go through with no person asked."},
    {Category::Shadowed, "Lines that fail to decide the requests that they name."},
    {Category::Incomplete, "What needed deciding and is left open."},
}};

std::vector<const CheckInfo*> checks_in(Category category, std::span<const CheckInfo> checks) {
  std::vector<const CheckInfo*> chosen;
  for (const CheckInfo& check : checks) {
    if (check.category == category) chosen.push_back(&check);
  }
  std::sort(chosen.begin(), chosen.end(), [](auto* a, auto* b) { return a->id < b->id; });
  return chosen;
}

std::string_view body_of(const CheckInfo::ExampleFile& file) {
  return std::string_view(file.text).substr(0, file.text.find_last_not_of('\n') + 1);
}

std::string text_example(std::string_view title, Ink ink, Example files, const Style& style) {
  if (files.empty()) return "";
  std::string out = '\n' + paint(style, ink, title) + '\n';
  for (const CheckInfo::ExampleFile& file : files) {
    out += "  " + paint(style, Ink::Bold, file.path);
    if (const auto target = symlink_target(file)) {
      out += fmt::format(" is a symlink to {}\n", *target);
      continue;
    }
    out += '\n';
    for (const std::string_view line : split(body_of(file), '\n')) {
      out += "  " + paint(style, Ink::Blue, "|") + (line.empty() ? "" : " ") +
             paint(style, Ink::Plain, line) + '\n';
    }
  }
  return out;
}

std::string_view language_of(std::string_view path) {
  const std::string_view file = base_name(path);
  const std::string_view extension = file.substr(file.rfind('.') + 1);
  if (extension == "rules") return "starlark";
  return is_one_of(extension, {"toml", "json", "yaml", "md", "sh"}) ? extension : "text";
}

std::string markdown_example(std::string_view title, Example files) {
  if (files.empty()) return "";
  std::string out = fmt::format("\n**{}**\n", title);
  for (const CheckInfo::ExampleFile& file : files) {
    if (const auto target = symlink_target(file)) {
      out += fmt::format("\n`{}` is a symlink to `{}`.\n", file.path, *target);
      continue;
    }
    std::string fence = "```";
    while (contains(file.text, fence)) fence += '`';
    out += fmt::format("\n`{}`:\n\n{}{}\n{}\n{}\n", file.path, fence, language_of(file.path),
                       body_of(file), fence);
  }
  return out;
}

std::string markdown_chapter(const Chapter& chapter, std::span<const CheckInfo> checks) {
  std::string index;
  std::string entries;
  for (const CheckInfo* check : checks_in(chapter.category, checks)) {
    const std::string_view severity = name(check->severity);
    index += fmt::format("- [`{0}`](#{0}) ({1}): {2}\n", check->id, severity, check->summary);
    entries += fmt::format("\n### {}\n\n{}. Usual severity: {}.\n\n{}", check->id, check->summary,
                           severity, markdown_help(*check));
  }
  if (index.empty()) return "";
  return fmt::format("\n## {}\n\n{}\n\n{}{}", name(chapter.category), chapter.meaning, index,
                     entries);
}

}  // namespace

std::string text_explanation(const CheckInfo& check, const Style& style) {
  return fmt::format("{}{}\ncategory: {}\n\n{}\n{}{}",
                     paint(style, ink_of(check.severity), heading(check.severity, check.id)),
                     paint(style, Ink::Bold, ": " + check.summary), name(check.category),
                     trim(check.help), text_example("Reported", Ink::Red, check.bad_example, style),
                     text_example("Accepted", Ink::Green, check.good_example, style));
}

std::string text_check_list(std::span<const CheckInfo> checks, const Style& style) {
  Table table;
  for (const Chapter& chapter : kChapters) {
    for (const CheckInfo* check : checks_in(chapter.category, checks)) {
      table.push_back({{check->id, Ink::Bold},
                       {std::string(name(check->category))},
                       {std::string(name(check->severity)), ink_of(check->severity)},
                       {check->summary}});
    }
  }
  return render_table(table, "", style);
}

std::string markdown_help(const CheckInfo& check) {
  return fmt::format("{}\n{}{}", trim(check.help), markdown_example("Reported", check.bad_example),
                     markdown_example("Accepted", check.good_example));
}

std::string render_check_manual(std::span<const CheckInfo> checks) {
  std::string out =
      "# Checks\n\n"
      "<!-- Generated from checks/*.yaml by `./dev docs`. -->\n\n"
      "`policylint explain CHECK` prints any entry of this page. The examples run as tests.\n";
  for (const Chapter& chapter : kChapters) out += markdown_chapter(chapter, checks);
  return out;
}

}  // namespace policylint
