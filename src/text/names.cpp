#include <array>

#include "policylint/finding.h"
#include "policylint/request.h"

namespace policylint {

std::string_view name(RequestKind kind) {
  constexpr std::array kNames{"run", "read", "write", "connect", "tool"};
  return kNames.at(static_cast<std::size_t>(kind));
}

std::string_view name(Decision decision) {
  constexpr std::array kNames{"refused",          "asks",    "runs-sandboxed",
                              "runs-unsandboxed", "allowed", "unknown"};
  return kNames.at(static_cast<std::size_t>(decision));
}

std::string_view name(Severity severity) {
  constexpr std::array kNames{"note", "warning", "error"};
  return kNames.at(static_cast<std::size_t>(severity));
}

std::string_view name(Category category) {
  constexpr std::array kNames{"invalid", "contradiction", "over-permissive", "shadowed",
                              "incomplete"};
  return kNames.at(static_cast<std::size_t>(category));
}

}  // namespace policylint
