#pragma once

#include <string>
#include <string_view>

// Dates are text of the form YYYY-MM-DD, which sorts as the days do.
namespace policylint {

/// Whether `text` has that form and names a day of the calendar.
bool is_date(std::string_view text);

std::string today_in_utc();

}  // namespace policylint
