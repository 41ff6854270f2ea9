#pragma once

#include <string>
#include <string_view>

namespace policylint::codex {

/// The normalised host of a URL, or of a bare `host:port`.
std::string host_of_url(std::string_view url);

bool is_loopback(std::string_view host);

}  // namespace policylint::codex
