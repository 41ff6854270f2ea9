#include "agents/codex/config/names.h"

#include <fmt/core.h>

#include "agents/codex/config/advice.h"
#include "agents/codex/config/values.h"
#include "text/strings.h"

namespace policylint::codex {
namespace {

/// What a table passes down to those inside it.
struct Scope {
  KeyPath path;
  /// The path with `*` for the names that the author chose, which is what repeats have in common.
  std::string pattern;
  bool bears_on_policy = false;
  /// In a table that Codex never applies, only what is fatal matters.
  bool is_dead = false;
};

/// The table in which a key is looked up.
struct Place {
  const Value& table;
  /// For a tagged table, that of its variant.
  Shape shape;
  std::string_view fate_of_unknown;
  const Scope& scope;
};

bool sounds_like_policy(const Value& member) {
  const std::string name = ascii_lower(member.key);
  for (const Data word : embedded("schemas/codex/vocabulary.yaml")["policy_words"]) {
    if (contains(name, word.text())) return true;
  }
  return std::any_of(member.items.begin(), member.items.end(), sounds_like_policy);
}

/// Keys to report in one finding.
struct KeyList {
  std::vector<std::string> names;
  std::vector<Remark> places;

  void add(std::string name, Span span, std::string label) {
    names.push_back(std::move(name));
    places.push_back({span, std::move(label)});
  }
};

class NameChecker {
 public:
  NameChecker(Shape root, Faults& faults) : adviser_(root), faults_(faults) {}

  void check(Value& value, Shape shape, const Scope& scope) {
    if (value.is_array() && shape.element()) {
      for (Value& element : value.items) check(element, shape.element(), scope);
    } else if (value.is_table()) {
      check_table(value, shape, scope);
    } else if (const Data modern = shape["value_aliases"][value.text]; modern && !scope.is_dead) {
      deprecated_.add(value.text, value.span, fmt::format("read as {}", code(modern.text())));
    }
  }

  void report_lists() {
    const bool several = harmless_.names.size() > 1;
    faults_.add_list({.check = "unknown-key",
                      .severity = is_other_release() ? Severity::Note : Severity::Warning,
                      .message = fmt::format("{} does not know {} and ignores {}", codex_name(),
                                             code_list(harmless_.names), several ? "them" : "it"),
                      .fix = several ? "remove them" : "remove it"},
                     harmless_.places);
    // When these fell out of use is not recorded.
    if (faults_.release() < modelled_release()) return;
    faults_.add_list({.check = "deprecated-key",
                      .message = fmt::format("{} {} out of date", code_list(deprecated_.names),
                                             deprecated_.names.size() > 1 ? "are" : "is"),
                      .fix = "use the present name where there is one, or remove the line"},
                     deprecated_.places);
  }

 private:
  bool is_other_release() const { return faults_.release() != modelled_release(); }

  std::string codex_name() const {
    return is_other_release() ? "Codex " + to_string(modelled_release()) : "Codex";
  }

  void check_table(Value& table, Shape shape, const Scope& scope) {
    Place place{table, shape, shape["unknown"].text(), scope};
    const std::string_view tag = shape["tag"].text();
    if (!tag.empty()) place.shape = Shape(shape["variants"][table[tag].text]);
    if (!place.shape["keys"] && !place.shape["each"]) return;
    if (shape["settled_by_string"] && drop_rivals_of_string(table, shape)) {
      place.fate_of_unknown = "silent";
    }
    keep_items(table, [&](Value& member) {
      if (!tag.empty() && member.key == tag) return true;
      // The key of a choice is its value.
      if (shape.is_choice() && !shape["keys"][member.key]) return true;
      return check_member(member, place);
    });
  }

  /// Codex takes the first form of an MCP identity that fits, and a string always does.
  bool drop_rivals_of_string(Value& table, Shape shape) {
    for (const std::string& winner : shape["one_of"].texts()) {
      if (!table[winner].is_string()) continue;
      keep_items(table, [&](const Value& member) {
        if (member.key == winner || !shape.member(member.key)) return true;
        faults_.add({.check = "ignored-key",
                     .span = member.key_span,
                     .message = fmt::format("Codex ignores {} beside {}, without a warning",
                                            code(member.key), code(winner)),
                     .fix = "keep one of the two"},
                    "rival of " + winner);
        return false;
      });
      return true;
    }
    return false;
  }

  bool check_member(Value& member, const Place& place) {
    const StrayKey stray{member, place.table, place.shape, place.scope.path};
    const Shape shape = place.shape.member(member.key);
    if (!shape) {
      report_unknown(stray, place);
      return false;
    }
    if (shape["since"] && has_change(faults_.release(), shape["since"].text()) == false) {
      if (place.fate_of_unknown == "fatal") return true;
      report_too_new(stray);
      return false;
    }
    const bool is_named = static_cast<bool>(place.shape["keys"][member.key]);
    if (!is_named || !shape.resembles(member)) {
      if (!check_not_swallowed(stray, shape)) return false;
    }
    const Scope& outer = place.scope;
    const Scope scope{
        outer.path + member.key, outer.pattern + '.' + (is_named ? member.key : "*"),
        outer.bears_on_policy || shape["policy"],
        outer.is_dead || (member.is_table() && shape["status"].text() == "no-effect")};
    if (!scope.is_dead) note_if_deprecated(member, shape, place.shape);
    check(member, shape, scope);
    return !shape["checked_alone"] || check_value(member, shape, scope.path, faults_);
  }

  /// For a key that its table does take. Returns whether the value fits there.
  bool check_not_swallowed(const StrayKey& key, Shape shape) {
    std::optional<Advice> advice = adviser_.if_swallowed(key);
    if (!advice) return true;
    if (!shape.resembles(key.member)) {
      refuse_stray(key, *advice, "");
      return false;
    }
    // A variable or a header may well be called `model`.
    if (contains(key.member.key, "_")) {
      faults_.add({.check = "misplaced-key",
                   .span = key.member.key_span,
                   .message = advice->misplacement + ", where it is only a name and sets nothing",
                   .related = std::move(advice->related),
                   .fix = std::move(advice->fix)},
                  advice->misplacement);
    }
    return true;
  }

  void refuse_stray(const StrayKey& key, const Advice& advice, const std::string& lesson) {
    const bool is_misplaced = !advice.misplacement.empty();
    faults_.refuse({.span = key.member.key_span,
                    .problem = is_misplaced ? advice.misplacement + ", which cannot take it"
                                            : fmt::format("{} has no key {}", name_of(key.path),
                                                          code(key.member.key)),
                    .fix = advice.fix.empty() ? "remove it" : advice.fix,
                    .lesson = lesson,
                    .related = advice.related,
                    .check = is_misplaced ? "misplaced-key" : "unknown-key"});
  }

  bool is_fatal(const Value& member, const Place& place) const {
    const Data needed = place.shape["unknown_type"];
    return place.fate_of_unknown == "fatal" || (needed && !Shape(needed).takes(member.kind)) ||
           (faults_.reading().strict && place.fate_of_unknown != "silent");
  }

  void report_too_new(const StrayKey& key) {
    const std::string problem = too_new(key.path + key.member.key, faults_.release());
    faults_.add({.check = "unknown-key",
                 .span = key.member.key_span,
                 .message = problem + ", which ignores it",
                 .fix = "upgrade Codex"},
                problem);
  }

  void report_unknown(const StrayKey& key, const Place& place) {
    const Value& member = key.member;
    Advice advice = adviser_.on_unknown(key);
    const bool is_misplaced = !advice.misplacement.empty();
    const bool may_be_new = faults_.release() > modelled_release() && !is_misplaced;
    const std::string lesson = place.scope.pattern + '.' + member.key;
    if (is_fatal(member, place) && !may_be_new) return refuse_stray(key, advice, lesson);
    if (place.scope.is_dead) return;
    const std::string name = dotted(key.path + member.key);
    if (advice.fix.empty() && !place.scope.bears_on_policy && !sounds_like_policy(member)) {
      return harmless_.add(name, member.key_span, "unknown");
    }
    const bool is_silent = place.fate_of_unknown == "silent" ||
                           has_change(faults_.release(), "unknown-key-warning") == false;
    const std::string problem =
        is_misplaced ? advice.misplacement + ": Codex ignores it"
                     : fmt::format("{} does not know {} and ignores it", codex_name(), code(name));
    faults_.add({.check = is_misplaced ? "misplaced-key" : "unknown-key",
                 .severity = may_be_new ? Severity::Note : Severity::Warning,
                 .span = member.key_span,
                 .message = problem + (is_silent ? " without a warning" : ""),
                 .related = std::move(advice.related),
                 .fix = advice.fix.empty() ? "remove it" : advice.fix},
                lesson);
  }

  void note_if_deprecated(const Value& member, Shape shape, Shape table) {
    const std::string_view status = shape["status"].text();
    // Requirements can pin a flag that config cannot change.
    const bool is_idle =
        status == "no-effect" && !table["values"] && member.text != shape["default"].text();
    if (status == "deprecated") {
      deprecated_.add(member.key, member.key_span, "now " + code(shape["alias_of"].text()));
    } else if (shape["stage"].text() == "removed" || is_idle) {
      deprecated_.add(member.key, member.key_span, "has no effect");
    } else if (shape["stage"].text() == "deprecated") {
      deprecated_.add(member.key, member.key_span, "deprecated");
    }
  }

  Adviser adviser_;
  Faults& faults_;
  /// Unknown keys that are near no real one and cannot bear on policy.
  KeyList harmless_;
  KeyList deprecated_;
};

}  // namespace

void check_names(Value& file, Shape shape, Faults& faults) {
  NameChecker checker(shape, faults);
  checker.check(file, shape, {.bears_on_policy = shape["policy"].is_true()});
  checker.report_lists();
}

}  // namespace policylint::codex
