#include "text/date.h"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>

#include "text/ascii.h"

namespace policylint {

bool is_date(std::string_view text) {
  constexpr std::string_view kForm = "0000-00-00";
  const auto fits = [](char c, char form) { return form == '0' ? is_ascii_digit(c) : c == form; };
  if (!std::equal(text.begin(), text.end(), kForm.begin(), kForm.end(), fits)) return false;
  const auto number = [&](std::size_t at) { return std::stoi(std::string(text.substr(at))); };
  return (std::chrono::year(number(0)) / number(5) / number(8)).ok();
}

std::string today_in_utc() {
  using namespace std::chrono;
  const year_month_day date(floor<days>(system_clock::now()));
  return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()),
                     static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

}  // namespace policylint
