#include "text/diagnostic.h"

#include <fmt/core.h>

#include <stdexcept>

namespace policylint {

Data check_page(std::string_view check) {
  const Data page = embedded(fmt::format("checks/{}.yaml", check));
  if (!page) throw std::logic_error(fmt::format("checks/{}.yaml is missing", check));
  return page;
}

Severity usual_severity(std::string_view check) {
  const std::string_view text = check_page(check)["severity"].text();
  for (const Severity severity : {Severity::Note, Severity::Warning, Severity::Error}) {
    if (name(severity) == text) return severity;
  }
  throw std::logic_error(fmt::format("checks/{}.yaml has no severity", check));
}

Category category_of(std::string_view check) {
  const std::string_view text = check_page(check)["category"].text();
  for (const Category category :
       {Category::Invalid, Category::Contradiction, Category::OverPermissive, Category::Shadowed,
        Category::Incomplete}) {
    if (name(category) == text) return category;
  }
  throw std::logic_error(fmt::format("checks/{}.yaml has no category", check));
}

Severity severity_of(const Diagnostic& diagnostic) {
  return diagnostic.severity ? *diagnostic.severity : usual_severity(diagnostic.check);
}

}  // namespace policylint
