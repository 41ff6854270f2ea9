#pragma once

#include <string>
#include <string_view>

namespace policylint {

enum class RequestKind { Run, Read, Write, Connect, Tool };

/// What the agent does with a request, narrowest first. Commands get one of the two `Runs`
/// values where other requests get `Allowed`.
enum class Decision { Refused, Asks, RunsSandboxed, RunsUnsandboxed, Allowed, Unknown };

/// One thing that the agent tries.
struct Request {
  RequestKind kind = RequestKind::Run;
  /// Shell text, a path, `host[:port]` or `server/tool`.
  std::string target;
  /// The model asks to run the command outside the sandbox.
  bool escalate = false;
};

/// What the files leave open. An empty field has its default.
struct Context {
  /// The folder that the agent starts in.
  std::string cwd;
  std::string profile;
  /// "linux" or "macos".
  std::string platform;

  bool operator==(const Context&) const = default;
};

/// The spellings of the command line and of JSON output.
std::string_view name(RequestKind kind);
std::string_view name(Decision decision);

}  // namespace policylint
