#pragma once

#include <string>
#include <vector>

#include "text/source.h"

namespace policylint {

/// For each line, the fingerprint by which GitHub code scanning follows an alert as the file
/// changes (`primaryLocationLineHash`). The first is that of line 1.
std::vector<std::string> line_hashes(const SourceFile& file);

}  // namespace policylint
