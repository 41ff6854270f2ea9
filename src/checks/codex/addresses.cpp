#include "checks/codex/addresses.h"

#include "graph/evaluate.h"

namespace policylint::codex {

std::string host_of_url(std::string_view url) {
  if (const std::size_t scheme = url.find("://"); scheme != std::string_view::npos) {
    url.remove_prefix(scheme + 3);
  }
  url = url.substr(0, url.find_first_of("/?#"));
  return normalise_host(url.substr(url.rfind('@') + 1));
}

bool is_loopback(std::string_view host) {
  const bool is_address = host.find_first_not_of("0123456789.") == std::string_view::npos;
  return host == "localhost" || host.ends_with(".localhost") || host == "::1" ||
         (is_address && host.starts_with("127."));
}

}  // namespace policylint::codex
