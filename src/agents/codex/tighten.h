#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "agents/codex/session.h"
#include "agents/workspace.h"
#include "text/line_edit.h"

// Adds restrictions to a project's own Codex files.
namespace policylint::codex {

/// One line to add.
struct Addition {
  enum class Table { Rules, Paths, WorkspacePaths, Domains };
  Table table = Table::Rules;
  std::string line;

  bool operator==(const Addition&) const = default;
};

/// `source` names the file that asks for it.
Addition command_rule(const Words& command, CommandLabel label, std::string_view source);
/// `path` is one of the graph's, and for a deny may be a glob.
Addition path_entry(const Places& places, const std::string& path, Access access);
Addition denied_host(const std::string& host);

/// Why a permission profile cannot be put on top of the session's sandbox; empty if it can.
std::string why_no_profile(const Session& session);

/// The edits to files in the start folder's `.codex`, by path. Entries go into a profile of their
/// own that extends the one in force, which leaves the author's tables as they are.
std::map<std::string, LineEdit> edits_for(const Session& session, Workspace& workspace,
                                          std::span<const Addition> additions);

}  // namespace policylint::codex
