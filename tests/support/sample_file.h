#pragma once

#include <string>

#include "text/source.h"

namespace policylint {

/// A file with this text that lives as long as the test program.
const SourceFile& sample_file(std::string text, const std::string& name = "sample");

}  // namespace policylint
