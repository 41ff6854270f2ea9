#include <fmt/core.h>

#include "report/escape.h"
#include "report/formats.h"
#include "report/terminal.h"
#include "report/wording.h"

namespace policylint {

std::string concise_report(const Report& report, const Style& style) {
  std::string out;
  for (const Finding& finding : report.findings) {
    const std::string place = position_name(finding.location);
    out += fmt::format(
        "{}: {}: {}\n", paint(style, Ink::Bold, place.empty() ? "policylint" : place),
        paint(style, ink_of(finding.severity), heading(finding.severity, finding.check)),
        visible(finding.message));
  }
  return out;
}

std::string concise_answers(std::span<const Answer> answers, const Style& style) {
  std::string out;
  for (const Answer& answer : answers) {
    out += fmt::format("{}\t{}\t{}\t{}\n",
                       paint(style, ink_of(answer.decision), name(answer.decision)), answer.agent,
                       name(answer.request.kind), visible(answer.request.target));
  }
  return out;
}

}  // namespace policylint
