#include <fmt/core.h>

#include "cli/usage.h"
#include "policylint/policylint.h"
#include "report/escape.h"
#include "text/strings.h"

namespace policylint {
namespace {

constexpr std::string_view kDescription = R"(.SH DESCRIPTION
.B policylint
reads the policy files of a coding agent, reports where they do not do what they say,
and shows a request that proves it.
It runs nothing from those files and opens no connection.
.PP
The project is the git checkout around each path.
Nothing outside it is read unless an option says so.
Results go to standard output, and everything else to standard error.
)";

constexpr std::string_view kClosingSections = R"(.SH EXIT STATUS
.TP
.B 0
Passed.
.TP
.B 1
A finding reached the severity of
.BR \-\-fail\-on .
.TP
.B 2
policylint could not do its job: bad usage, a path that it cannot read, a limit passed.
.SH EXAMPLES
.TP
.B policylint
Check the project around the working directory.
.TP
.B policylint query run \(aqgit push \-\-force\(aq
Say what happens to that command, and which lines decide.
.TP
.B policylint explain
List the checks.
.SH SEE ALSO
The full manual is installed in
.IR share/doc/policylint .
)";

std::string roff(std::string_view text) {
  const std::string escaped = replace_all(replace_all(text, "\\", "\\e"), "-", "\\-");
  // A line that starts with one of these would be a request.
  return (text.starts_with('.') || text.starts_with('\'') ? "\\&" : "") + escaped;
}

std::string bold(std::string_view text) { return "\\fB" + roff(text) + "\\fR"; }
std::string italic(std::string_view text) { return "\\fI" + roff(text) + "\\fR"; }

/// A line of help, with its code spans in bold.
std::string prose(std::string_view text) {
  std::string line;
  bool is_code = false;
  for (const std::string_view piece : split(text, '`')) {
    line += is_code ? bold(piece) : roff(piece);
    is_code = !is_code;
  }
  return line + (text.ends_with('.') ? "\n" : ".\n");
}

std::string synopsis(const Usage& command) {
  std::string line = bold(command.name);
  for (const Parameter& positional : command.positionals) {
    const std::string value = italic(positional.value) + (positional.repeats ? "..." : "");
    line += positional.required ? " " + value : " [" + value + "]";
  }
  return line;
}

std::string entry(const Parameter& parameter) {
  std::string tag;
  for (const std::string& flag : parameter.flags) tag += (tag.empty() ? "" : ", ") + bold(flag);
  if (!parameter.value.empty()) tag += (tag.empty() ? "" : " ") + italic(parameter.value);
  return ".TP\n" + tag + "\n" + prose(parameter.description);
}

std::string options_section(const Usage& program) {
  std::vector<std::string> groups;
  for (const Parameter& option : program.options) {
    if (!has(groups, option.group)) groups.push_back(option.group);
  }
  std::string text = ".SH OPTIONS\n";
  for (const Parameter& positional : program.positionals) text += entry(positional);
  for (const std::string& group : groups) {
    if (group != groups.front()) text += ".SS " + roff(group) + "\n";
    for (const Parameter& option : program.options) {
      if (option.group == group) text += entry(option);
    }
  }
  return text;
}

std::string commands_section(const Usage& program) {
  std::string text = ".SH COMMANDS\nThe options above work with each of these too.\n";
  for (const Usage& command : program.subcommands) {
    text += ".SS " + synopsis(command) + "\n" + prose(command.description);
    for (const Parameter& positional : command.positionals) text += entry(positional);
    for (const Parameter& option : command.options) text += entry(option);
  }
  return text;
}

}  // namespace

std::string manual_page(const Usage& program) {
  std::string page = fmt::format(".TH POLICYLINT 1 \"\" \"policylint {}\"\n", version());
  page += ".SH NAME\npolicylint \\- " + roff(program.description) + "\n";
  page += ".SH SYNOPSIS\n" + synopsis(program) + " [\\fIOPTION\\fR...]\n";
  for (const Usage& command : program.subcommands) {
    page += ".br\n" + bold(program.name) + " " + synopsis(command) + " [\\fIOPTION\\fR...]\n";
  }
  page += kDescription;
  page += options_section(program) + commands_section(program);
  page += kClosingSections;
  return page;
}

}  // namespace policylint
