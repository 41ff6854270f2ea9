#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "api/diff/change.h"
#include "settings/baseline.h"
#include "settings/inline_exceptions.h"
#include "syntax/toml.h"
#include "syntax/yaml.h"
#include "text/check_ids.h"
#include "text/path.h"
#include "text/strings.h"

namespace policylint::compare {
namespace {

/// Empty is never.
bool lasts_as_long(const std::string& expires, const std::string& other) {
  return expires.empty() || (!other.empty() && expires >= other);
}

const SourceFile* read_own(Workspace& workspace, const std::string& path) {
  Diagnostics unused;
  return workspace.read(path, unused);
}

/// Without the keys that are only for readers.
std::string meaning_of(Value entry) {
  std::erase_if(entry.items, [](const Value& member) {
    return is_one_of(member.key, {"reason", "owner", "name", "description"});
  });
  return canonical_text(entry);
}

/// The settings are compared as written, so that any key that is not known here counts.
class OwnSettingsComparison {
 public:
  OwnSettingsComparison(Workspace& from, Workspace& to, const std::string& path, Changes& changes)
      : from_files_(from), to_files_(to), path_(path), changes_(changes) {}

  void run() {
    const std::optional<Value> from = table_in(from_files_);
    const std::optional<Value> to = table_in(to_files_);
    if (!from || !to) {
      return add(to_files_.mention(path_), {},
                 "policylint's settings cannot be read, so what they ask for is lost", "");
    }
    std::set<std::string> keys;
    for (const Value* table : {&*from, &*to}) {
      for (const Value& member : table->items) keys.insert(member.key);
    }
    keys.erase("version");
    for (const std::string& key : keys) compare(key, (*from)[key], (*to)[key]);
  }

 private:
  std::optional<Value> table_in(Workspace& workspace) const {
    if (workspace.file_system().kind(path_) == FileSystem::Kind::Missing) return Value{};
    const SourceFile* file = read_own(workspace, path_);
    return file ? parse_toml(*file).value : std::nullopt;
  }

  void add(Span span, Span counterpart, std::string message, std::string undone) {
    changes_.push_back({kWeakerChecks, span ? span : counterpart, span ? counterpart : Span{},
                        std::move(message), std::move(undone)});
  }

  void compare(const std::string& key, const Value& old, const Value& now) {
    const auto is_absent_or = [&](Value::Kind kind) {
      return (!old || old.kind == kind) && (!now || now.kind == kind);
    };
    if (is_absent_or(Value::Kind::Array)) {
      if (key == "disable" || key == "exclude") return add_extra(now, old, key, "now", "no longer");
      if (key == "enforce") return add_extra(old, now, key, "no longer", "now");
      if (key == "select") return compare_selection(old, now);
      if (key == "exception") return compare_exceptions(old, now);
      if (key == "assert") return compare_assertions(old, now);
      if (key == "catalogs") return compare_catalogs(old, now);
    }
    if (key == "severity" && is_absent_or(Value::Kind::Table)) return compare_severities(old, now);
    if (key == "min_completeness") return compare_score(old, now);
    if (canonical_text(old) == canonical_text(now)) return;
    add(now.whole(), old.whole(),
        fmt::format("{} has changed, so later checks may find less", code(key)), "");
  }

  void add_extra(const Value& list, const Value& other, const std::string& key,
                 std::string_view change, std::string_view undone) {
    const std::vector<std::string> known = other.strings();
    for (const Value& item : list.items) {
      if (has(known, item.text)) continue;
      add(item.span, {},
          fmt::format("{} {} lists {}, so faults can go unreported", code(key), change,
                      code(item.text)),
          fmt::format("{} {} lists {}", code(key), undone, code(item.text)));
    }
  }

  void compare_selection(const Value& old, const Value& now) {
    if (!now) return;
    if (old) return add_extra(old, now, "select", "no longer", "now");
    add(now.whole(), {}, "`select` turns off every check that it does not list",
        "`select` no longer turns off other checks");
  }

  void compare_severities(const Value& old, const Value& now) {
    // One finding of a check may be milder or graver than its usual severity.
    const auto rank = [](const Value& value) {
      return !value ? 1 : value.text == "error" ? 2 : value.text == "note" ? 0 : 1;
    };
    for (const Value* table : {&now, &old}) {
      for (const Value& entry : table->items) {
        const Value& before = old[entry.key];
        const Value& after = now[entry.key];
        if (table == &old && after) continue;
        const bool caps_errors = !before && after.text == "warning" &&
                                 has(check_ids(), entry.key) &&
                                 usual_severity(entry.key) != Severity::Note;
        const bool frees_notes = !after && before.text == "warning" &&
                                 has(check_ids(), entry.key) &&
                                 usual_severity(entry.key) == Severity::Note;
        if (rank(after) >= rank(before) && !caps_errors && !frees_notes) continue;
        add(after.whole(), before.whole(),
            fmt::format("findings of {} can now be milder", code(entry.key)),
            fmt::format("findings of {} can now be graver", code(entry.key)));
      }
    }
  }

  void compare_score(const Value& old, const Value& now) {
    const auto score = [](const Value& value) { return std::strtod(value.text.c_str(), nullptr); };
    if (score(now) >= score(old)) return;
    add(now.whole(), old.whole(), "`min_completeness` is lower", "`min_completeness` is higher");
  }

  void compare_exceptions(const Value& old, const Value& now) {
    std::multimap<std::pair<std::string, std::string>, const Value*> known;
    for (const Value& entry : old.items) {
      known.emplace(std::pair{entry["check"].text, entry["path"].text}, &entry);
    }
    for (const Value& entry : now.items) {
      const auto [first, last] = known.equal_range({entry["check"].text, entry["path"].text});
      const auto covers = [&](const auto& each) {
        const Value& other = *each.second;
        return contains(entry["containing"].text, other["containing"].text) &&
               lasts_as_long(other["expires"].text, entry["expires"].text);
      };
      if (std::any_of(first, last, covers)) continue;
      const std::string which =
          fmt::format("{} in {}", code(entry["check"].text), code(entry["path"].text));
      add(entry["check"] ? entry["check"].whole() : entry.span,
          first == last ? Span{} : (*first->second)["check"].whole(),
          fmt::format("a {} exception silences {}", first == last ? "new" : "broader", which),
          fmt::format("an exception for {} is gone or silences less", which));
    }
  }

  void compare_assertions(const Value& old, const Value& now) {
    std::set<std::string> kept;
    for (const Value& entry : now.items) kept.insert(meaning_of(entry));
    for (const Value& entry : old.items) {
      const std::string meaning = meaning_of(entry);
      if (kept.contains(meaning)) continue;
      add(entry.span, {},
          fmt::format("the assertion {} is gone or changed, so it is no longer proved",
                      code(meaning)),
          fmt::format("the assertion {} is new", code(meaning)));
    }
  }

  std::set<std::string> catalog_texts(Workspace& workspace, const Value& list) const {
    std::set<std::string> texts;
    for (const Value& item : list.items) {
      // A stranger may have written the name, and must learn nothing of other files.
      const std::string path = absolute_path(parent_path(path_), item.text);
      const bool is_catalog = is_within(path, parent_path(path_)) &&
                              (path.ends_with(".yaml") || path.ends_with(".yml"));
      const SourceFile* file = is_catalog ? read_own(workspace, path) : nullptr;
      const auto value = file ? parse_yaml({file, 0, file->text().size()}).value : std::nullopt;
      texts.insert(value ? canonical_text(*value) : '\n' + item.text);
    }
    return texts;
  }

  void compare_catalogs(const Value& old, const Value& now) {
    if (catalog_texts(from_files_, old) == catalog_texts(to_files_, now)) return;
    add(now.whole(), old.whole(),
        "the catalogs have changed, and with them what programs are taken to do", "");
  }

  Workspace& from_files_;
  Workspace& to_files_;
  const std::string& path_;
  Changes& changes_;
};

/// One check of one comment.
struct Excuse {
  Span span;
  std::string check;
  std::string expires;
  /// What it speaks of, in a form that survives moving and reformatting.
  std::string subject;
};

std::string subject_of(const InlineException& exception, std::string_view check) {
  const SourceFile& file = *exception.span.file;
  if (check_page(check)["about_file"].is_true()) return file.path();
  std::string letters;
  const int last = std::min(exception.last_line, file.line_count());
  for (int line = std::max(exception.first_line, 1); line <= last; ++line) {
    const Span text = line_span(file, line);
    for (std::size_t at = text.begin; at < text.end; ++at) {
      const char c = file.text()[at];
      const bool is_comment = at >= exception.span.begin && at < exception.span.end;
      if (!is_comment && !contains(" \t\r\"',", {&c, 1})) letters += c;
    }
  }
  return letters;
}

std::vector<Excuse> excuses_in(const Workspace& workspace) {
  std::vector<Excuse> excuses;
  for (const auto& [path, file] : workspace.files()) {
    for (const InlineException& each : inline_exceptions(file)) {
      if (!each.comment.mistake.empty()) continue;
      for (const Span check : each.comment.checks) {
        // It excuses nothing, and is reported as an invalid exception.
        if (!has(check_ids(), check.text())) continue;
        excuses.push_back({each.span, std::string(check.text()), each.comment.expires,
                           subject_of(each, check.text())});
      }
    }
  }
  return excuses;
}

}  // namespace

void compare_own_settings(Workspace& from, Workspace& to, const std::string& path,
                          Changes& changes) {
  OwnSettingsComparison(from, to, path, changes).run();
}

void compare_comments(const Workspace& from, const Workspace& to, Changes& changes) {
  std::multimap<std::pair<std::string, std::string>, std::string> known;
  for (const Excuse& old : excuses_in(from)) {
    known.emplace(std::pair{old.check, old.subject}, old.expires);
  }
  for (const Excuse& now : excuses_in(to)) {
    const auto [first, last] = known.equal_range({now.check, now.subject});
    const auto twin = std::find_if(
        first, last, [&](const auto& old) { return lasts_as_long(old.second, now.expires); });
    if (twin != last) {
      known.erase(twin);
      continue;
    }
    changes.push_back(
        {.check = kWeakerChecks,
         .span = now.span,
         .message = fmt::format("a new or broader exception silences {} here", code(now.check)),
         .undone = fmt::format("an exception for {} is gone or silences less", code(now.check))});
  }
}

void compare_baseline(Workspace& from, Workspace& to, const std::string& path, Changes& changes) {
  if (!to.peek(path).starts_with(kBaselineMark)) return;
  const SourceFile* now = read_own(to, path);
  if (!now) return;
  std::set<std::string_view> known;
  if (const SourceFile* old = read_own(from, path)) {
    for (const std::string_view line : split(old->text(), '\n')) known.insert(trim(line));
  }
  for (int line = 2; line <= now->line_count(); ++line) {
    const std::string_view entry = trim(now->line_text(line));
    if (entry.empty() || entry.starts_with('#') || known.contains(entry)) continue;
    changes.push_back({.check = kWeakerChecks,
                       .span = line_span(*now, line),
                       .message = "the baseline accepts a further fault",
                       .undone = "the baseline no longer accepts this fault"});
  }
}

}  // namespace policylint::compare
