#include "text/check_ids.h"

#include <fmt/core.h>

#include "text/embedded.h"
#include "text/path.h"
#include "text/strings.h"

namespace policylint {

const std::vector<std::string>& check_ids() {
  static const std::vector<std::string> ids = [] {
    std::vector<std::string> names;
    for (const Data page : embedded_files()) {
      const std::string_view name = base_name(page.key());
      if (parent_path(page.key()) == "checks") names.emplace_back(name.substr(0, name.rfind('.')));
    }
    return names;
  }();
  return ids;
}

std::string no_such_check(std::string_view id) {
  const auto meant = nearest_name(id, check_ids());
  return fmt::format(
      "no check is called {}; {}", code(id),
      meant ? fmt::format("did you mean {}?", code(*meant)) : "`policylint explain` lists them");
}

}  // namespace policylint
