#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "settings/settings.h"

namespace policylint {

/// The exceptions of one project, from its settings and from comments.
class Exceptions {
 public:
  Exceptions(const Settings& settings, std::string today);

  /// Adds those in the comments of a file.
  void read(const SourceFile& file);

  /// Whether one holds for a single fault. Only the fault's own place counts, and not a cause: an
  /// exception there would hide every later fault with that cause.
  bool excuse(const Diagnostic& fault);

  /// Those that have expired or are miswritten.
  const Diagnostics& invalid() const { return invalid_; }

  /// Those in the project that have excused nothing, among the checks that `was_raisable` picks.
  /// `left` are the findings that remain, to which one may be meant to apply.
  Diagnostics unused(const std::function<bool(std::string_view)>& was_raisable,
                     const Diagnostics& left) const;

 private:
  /// For one check.
  struct Exception {
    std::string_view check;
    Span span;
    /// Null for a comment, which has lines.
    const PathException* entry = nullptr;
    int first_line = 0;
    int last_line = 0;
    bool is_used = false;

    bool covers(Span place) const;
  };

  void report(Span span, std::string message, std::string fix);
  bool has_expired(Span span, const std::string& expires);
  bool is_in_comment(Span place) const;

  const Settings& settings_;
  std::string today_;
  /// By check, and by the file that holds the comment: null for those of the settings.
  std::map<std::pair<std::string_view, const SourceFile*>, std::vector<Exception>> exceptions_;
  std::map<const SourceFile*, std::vector<Span>> comments_;
  Diagnostics invalid_;
};

}  // namespace policylint
