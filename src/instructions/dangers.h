#pragma once

#include <vector>

#include "text/embedded.h"
#include "text/source.h"

namespace policylint {

/// A place that names something dangerous, whatever the text around it says of that.
struct Danger {
  /// Its entry under `dangers` in checks/catalogs/hazards.yaml.
  Data kind;
  Span span;
};

/// By position. Text in base64 or hex counts if what it decodes to does.
std::vector<Danger> find_dangers(Span text);

}  // namespace policylint
