#pragma once

#include <string>

#include "text/diagnostic.h"

namespace policylint {

/// Fits the findings of the copy that a repository keeps at `handle` to the `earlier` findings of
/// the same agent. A file that is also the project's is judged once, and one that is said to be
/// unread is judged more mildly.
Diagnostics fit_kept_copy(Diagnostics found, const std::string& handle, const Diagnostics& earlier);

/// A file that is also the user's sets modes that a project cannot, and some of those drop its
/// broad allows. So a project's warning of one is a note, with all that it covers, unless `as_kept`
/// has it too.
void soften_unconfirmed_allows(Diagnostics& of_project, const std::string& handle,
                               const Diagnostics& as_kept);

}  // namespace policylint
