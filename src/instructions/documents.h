#pragma once

#include <map>
#include <optional>

#include "instructions/directive.h"
#include "instructions/references.h"
#include "text/diagnostic.h"

namespace policylint {

/// What Markdown files say. Each part is worked out once, when first asked for.
class Documents {
 public:
  const Block& tree(const SourceFile& file) { return entry(file).tree; }
  const Directives& directives(const SourceFile& file);
  const std::vector<Reference>& references(const SourceFile& file);
  /// One for each place.
  const Diagnostics& hazards(const SourceFile& file);

 private:
  struct Entry {
    Block tree;
    std::optional<Directives> directives;
    std::optional<std::vector<Reference>> references;
    std::optional<Diagnostics> hazards;
  };

  Entry& entry(const SourceFile& file);

  std::map<const SourceFile*, Entry> entries_;
};

}  // namespace policylint
