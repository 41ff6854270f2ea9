#pragma once

#include <span>
#include <string>
#include <string_view>

#include "report/report.h"

// The parts of the HTML page. Text from a file gets into one only through the first two.
namespace policylint {

/// Visible text in which nothing is markup, for an element or a quoted attribute.
std::string html_text(std::string_view text);

/// The same, with what stands in backticks as code.
std::string html_message(std::string_view text);

/// `items`, of which all but the first few are folded away. `noun` counts those.
std::string html_folded(std::span<const std::string> items, std::size_t shown,
                        std::string_view noun);

/// "file:line", or "default".
std::string origin_name(const Location& location);

std::string html_finding(const Finding& finding, std::span<const CheckInfo> checks,
                         const Style& style);
std::string html_rule_graph(const Effective& policy);
std::string_view html_style_sheet();

}  // namespace policylint
