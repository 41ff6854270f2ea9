#pragma once

#include "report/report.h"

namespace policylint {

/// The policy that `-C place` selects.
struct ReviewedPolicy {
  std::string place;
  Effective policy;
};

/// One page that needs no other file, no network and no script.
std::string html_report(const Report& report, std::span<const ReviewedPolicy> policies,
                        std::span<const CheckInfo> checks, const Style& style);

}  // namespace policylint
