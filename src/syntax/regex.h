#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace re2 {
class RE2;
}

namespace policylint {

/// A regular expression in RE2's syntax, which matches in linear time.
class Regex {
 public:
  explicit Regex(std::string_view pattern);

  /// Empty if it compiled. One that did not matches nothing.
  std::string error() const;
  bool full_match(std::string_view text) const;
  bool partial_match(std::string_view text) const;
  /// The leftmost match, as a part of `text`.
  std::optional<std::string_view> find(std::string_view text) const;

 private:
  std::shared_ptr<const re2::RE2> compiled_;
};

/// Rust's `regex` crate, or `regex-lite`, which lacks Unicode classes and nested classes.
enum class RustRegex { Full, Lite };

/// Why Rust would refuse `pattern`, if that is certain. It accepts some patterns that RE2 lacks.
std::optional<std::string> rust_regex_error(std::string_view pattern, RustRegex dialect);

}  // namespace policylint
