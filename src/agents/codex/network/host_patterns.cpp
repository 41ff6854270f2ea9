#include "agents/codex/network/host_patterns.h"

#include <fmt/core.h>

#include "graph/evaluate.h"
#include "graph/glob.h"
#include "text/strings.h"

namespace policylint::codex {
namespace {

std::vector<std::string_view> wildcards_of(std::string_view pattern) {
  if (pattern.starts_with("**.")) return {pattern.substr(3), pattern.substr(1)};
  return {pattern};
}

}  // namespace

bool is_global_pattern(std::string_view pattern) { return pattern == "*" || pattern == "**.*"; }

TextPattern host_pattern(std::string_view pattern) {
  TextPattern hosts;
  for (const std::string_view wildcard : wildcards_of(pattern)) {
    hosts.branches.push_back(wildcard_branch(wildcard));
  }
  return hosts;
}

std::string host_pattern_fault(std::string_view written) {
  if (contains(written, "/")) return "a domain pattern cannot be a URL, a path or an address range";
  const std::string pattern = normalise_host(written);
  if (pattern.empty()) return "a domain pattern cannot be empty";
  if (pattern.find_first_of("{}[]\\ ") != std::string::npos) {
    return "a domain pattern has no braces, classes, backslashes or spaces";
  }
  if (contains(std::string_view(pattern).substr(pattern.starts_with("**.") ? 3 : 0), "**")) {
    return "in a domain pattern `**` can only come first, as `**.`";
  }
  return "";
}

std::string host_meant(std::string_view written) {
  if (const std::size_t scheme = written.find("://"); scheme != std::string_view::npos) {
    written.remove_prefix(scheme + 3);
  }
  written = split(split(written, '/').front(), '@').back();
  std::string host = normalise_host(split(written, ',').front());
  if (host.starts_with('.')) host = "**" + host;
  const bool is_plain =
      host.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-_*") == host.npos;
  return is_plain ? host : "";
}

TextPattern local_hosts() {
  TextPattern pattern{{{.head = "localhost"}, {.head = "::1"}, {.head = "::"}}};
  const auto add = [&](const std::string& start, std::string_view bytes = "0123456789.") {
    pattern.branches.push_back(wildcard_branch(start + "*", bytes_of(bytes)));
  };
  for (const char* start : {"127.", "10.", "0.", "169.254.", "192.168.", "192.0.0.", "192.0.2.",
                            "198.18.", "198.19.", "198.51.100.", "203.0.113."}) {
    add(start);
  }
  for (int second = 16; second < 32; ++second) add(fmt::format("172.{}.", second));
  for (int second = 64; second < 128; ++second) add(fmt::format("100.{}.", second));
  for (int first = 224; first < 256; ++first) add(fmt::format("{}.", first));
  for (const char* start : {"fc??:", "fd??:", "fe8?:", "fe9?:", "fea?:", "feb?:", "ff??:"}) {
    add(start, "0123456789abcdef:");
  }
  return pattern;
}

}  // namespace policylint::codex
