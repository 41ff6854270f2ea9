#pragma once

#include <string_view>
#include <vector>

#include "instructions/directive.h"
#include "instructions/vocabulary.h"

namespace policylint {

/// Whether a word outside backticks can only be a path or a host.
bool is_bare_literal(std::string_view word);

bool looks_like_path(std::string_view text);

/// Whether `text` names a script by its extension, or by a folder such as `./`.
bool looks_like_script(std::string_view text);

/// What `text` names as the object of a verb with these roles: nothing if it has the wrong shape,
/// and two targets in "never read or edit `.env`".
std::vector<Target> targets_of(std::string_view text, Span span, Roles verb);

/// Each command of a target such as `make lint && make test`.
std::vector<Target> commands_in(const Target& line);

}  // namespace policylint
