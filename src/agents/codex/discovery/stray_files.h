#pragma once

#include <string>

#include "agents/codex/discovery/file_kinds.h"
#include "agents/codex/session.h"

// Policy files in places where Codex never looks. Each reports `unread-file`.
namespace policylint::codex {

/// For a recognised file that no layer loads. Most are kept for use elsewhere, and are left alone.
void report_if_stray(Workspace& workspace, const Project& project, const std::string& path,
                     FileKind kind, Diagnostics& diagnostics);

/// Files at the project's root whose names suggest Codex.
void report_stray_names(Workspace& workspace, const Project& project, Diagnostics& diagnostics);

/// Files inside a folder that Codex does read.
void report_strays_in(Workspace& workspace, const ConfigFolder& folder, Diagnostics& diagnostics);

}  // namespace policylint::codex
