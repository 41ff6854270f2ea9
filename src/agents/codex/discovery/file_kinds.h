#pragma once

#include <string>
#include <string_view>

#include "agents/workspace.h"

namespace policylint::codex {

enum class FileKind { Other, Config, Requirements, ManagedConfig, Rules, Hooks, Instructions };

/// What a file outside Codex's own folders is, by its name and content. It need not parse.
/// A file that the user `named` may be called anything.
FileKind recognise(const Workspace& workspace, const std::string& path, bool named);

/// Whether a config has keys that only a user's own would have.
bool reads_as_user_config(std::string_view text);

/// Whether the text calls any function of the rules language.
bool reads_as_rules(std::string_view text);

}  // namespace policylint::codex
