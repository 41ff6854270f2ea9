#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "settings/gist.h"
#include "text/diagnostic.h"

namespace policylint {

/// Whether a fault is about its file as a whole, so that no line has a part in its identity: its
/// check says so, or its span is the empty one at the start.
bool is_about_file(const Diagnostic& fault);

/// Gives faults their lasting identity: a hash of the check, the file and the gist of the place,
/// and a count that tells like faults apart. The message has no part, as releases reword it.
class Fingerprints {
 public:
  /// `file` is a name for the fault's file that is the same on every machine.
  std::string next(const Diagnostic& fault, std::string_view file);

 private:
  std::map<const SourceFile*, Gists> gists_;
  std::map<std::uint64_t, int> counts_;
};

}  // namespace policylint
