#include "agents/codex/release.h"

#include <fmt/core.h>

#include <charconv>

#include "text/embedded.h"
#include "text/strings.h"

namespace policylint::codex {
namespace {

Release recorded(Data version) { return parse_release(version.text()).value_or(Release{}); }

}  // namespace

std::optional<Release> parse_release(std::string_view text) {
  const std::vector<std::string_view> parts = split(text, '.');
  Release release;
  if (parts.size() < 2 || parts.size() > release.number.size()) return std::nullopt;
  for (std::size_t index = 0; index < parts.size(); ++index) {
    const char* end = parts[index].data() + parts[index].size();
    const auto read = std::from_chars(parts[index].data(), end, release.number[index]);
    if (read.ec != std::errc() || read.ptr != end || parts[index][0] == '-') return std::nullopt;
  }
  return release;
}

std::string to_string(Release release) {
  return fmt::format("{}.{}.{}", release.number[0], release.number[1], release.number[2]);
}

Release modelled_release() { return recorded(embedded("schemas/codex/keys.yaml")["release"]); }

std::optional<bool> has_change(Release release, std::string_view change) {
  const Data tried = embedded("schemas/codex/releases.yaml")[change];
  if (release >= recorded(tried["present"])) return true;
  if (release <= recorded(tried["absent"])) return false;
  return std::nullopt;
}

}  // namespace policylint::codex
