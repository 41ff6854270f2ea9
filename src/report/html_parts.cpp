#include "report/html_parts.h"

#include <fmt/core.h>

#include "report/escape.h"
#include "report/wording.h"
#include "text/strings.h"

namespace policylint {

std::string html_text(std::string_view text) {
  std::string escaped;
  for (const char c : visible(text)) {
    const bool is_markup = has(std::string_view("<>&\"'"), c);
    escaped += is_markup ? fmt::format("&#{};", static_cast<int>(c)) : std::string(1, c);
  }
  return escaped;
}

std::string html_message(std::string_view text) {
  const std::vector<std::string_view> pieces = split(text, '`');
  if (pieces.size() % 2 == 0) return html_text(text);
  std::string html;
  for (std::size_t at = 0; at < pieces.size(); ++at) {
    html += at % 2 == 1 ? "<code>" + html_text(pieces[at]) + "</code>" : html_text(pieces[at]);
  }
  return html;
}

std::string html_folded(std::span<const std::string> items, std::size_t shown,
                        std::string_view noun) {
  // A fold takes as much room as an item.
  if (items.size() <= shown + 1) return join(items, "");
  return fmt::format(
      "{}<details class=more><summary>{}</summary>{}</details>", join(items.first(shown), ""),
      count_of(items.size() - shown, fmt::format("more {}", noun)), join(items.subspan(shown), ""));
}

std::string origin_name(const Location& location) {
  return location.file.empty() ? "default" : line_name(location);
}

}  // namespace policylint
