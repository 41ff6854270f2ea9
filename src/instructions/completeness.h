#pragma once

#include <string_view>
#include <vector>

#include "syntax/markdown.h"

namespace policylint {

/// How far instructions meet the five principles of checks/catalogs/completeness.yaml.
class Completeness {
 public:
  /// Half a point.
  struct Half {
    /// What earns it, such as "a way to verify the work".
    std::string_view asks_for;
    /// The first passage that does; absent if none.
    Span earned_by;
  };
  struct Principle {
    std::string_view name;
    std::vector<Half> halves;

    double score() const;
  };

  /// The study's threshold: a score of exactly this passes.
  static constexpr double kThreshold = 2.5;

  Completeness();

  /// Credits what starts in the first `size` bytes of `document`.
  void read(const Block& document, std::size_t size);

  const std::vector<Principle>& principles() const { return principles_; }
  double score() const;

 private:
  std::vector<Principle> principles_;
};

}  // namespace policylint
