#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace policylint {

/// The bytes of a credential in a text.
struct Secret {
  std::size_t begin = 0;
  std::size_t end = 0;
  /// Such as "GitHub token" or "password".
  std::string_view kind;
  /// Sure enough to report as a leak. The rest are only worth masking.
  bool certain = false;
};

/// In order, and without overlap. Shapes and names are in checks/catalogs/secrets.yaml.
std::vector<Secret> find_secrets(std::string_view text);

/// `text` with one `*` for each code point of each secret, so that columns hold. Line ends stay.
std::string mask_secrets(std::string_view text);

/// The same for the bytes from `begin` to `end`, given the secrets of the whole text.
std::string mask_part(std::string_view text, std::size_t begin, std::size_t end,
                      std::span<const Secret> secrets);

}  // namespace policylint
