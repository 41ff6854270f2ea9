#pragma once

#include <cstddef>

namespace policylint::starlark {

/// What all the files so far have cost. Each also has limits of its own.
struct Effort {
  std::size_t tokens = 0;
  std::size_t steps = 0;
  std::size_t bytes = 0;
};

}  // namespace policylint::starlark
