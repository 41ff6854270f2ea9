#include <array>

#include "report/escape.h"
#include "report/formats.h"
#include "report/json_writer.h"
#include "report/repository.h"

namespace policylint {

std::string gitlab_report(const Report& report, const Style& style) {
  constexpr std::array kSeverities{"info", "major", "critical"};
  std::vector<Json> issues;
  for (const Finding& finding : report.findings) {
    const Location place = anchor(finding, report, style);
    const Json lines = Json::object({{"begin", place.line}, {"end", place.end_line}});
    issues.push_back(
        Json::object({{"description", markdown_message(finding.message)},
                      {"check_name", finding.check},
                      {"fingerprint", finding.fingerprint},
                      {"severity", kSeverities.at(static_cast<std::size_t>(finding.severity))},
                      {"location", Json::object({{"path", place.file}, {"lines", lines}})}}));
  }
  return Json::array(issues).document();
}

}  // namespace policylint
