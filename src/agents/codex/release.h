#pragma once

#include <array>
#include <compare>
#include <optional>
#include <string>
#include <string_view>

namespace policylint::codex {

/// A version of Codex.
struct Release {
  std::array<int, 3> number{};

  bool operator==(const Release&) const = default;
  std::strong_ordering operator<=>(const Release& other) const { return number <=> other.number; }
};

/// Reads "0.145" or "0.145.0".
std::optional<Release> parse_release(std::string_view text);
std::string to_string(Release release);

/// The release that the key table was recorded from.
Release modelled_release();

/// Whether `release` has a change that schemas/codex/releases.yaml names. Absent if it lies between
/// the two releases that were tried.
std::optional<bool> has_change(Release release, std::string_view change);

}  // namespace policylint::codex
