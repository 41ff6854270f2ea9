#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>
#include <tuple>
#include <vector>

#include "agents/codex/config/validation.h"

namespace policylint::codex {

/// The keys from the top of a file down to a value. Array elements add nothing.
using KeyPath = std::vector<std::string>;

KeyPath operator+(KeyPath path, const std::string& key);

/// As TOML would write it.
std::string dotted(std::span<const std::string> path);

/// For messages: the dotted path in backticks, or "the file".
std::string name_of(const KeyPath& path);

/// Whether `release` is known to lack the key.
bool is_too_new(Shape key, Release release);

/// For messages: "`a.b` is newer than Codex 0.100.0".
std::string too_new(const KeyPath& path, Release release);

/// Something that Codex refuses.
struct Refusal {
  Span span;
  std::string problem;
  std::string fix;
  /// Refusals of one file with the same lesson are one finding. Default: `problem`.
  std::string lesson;
  std::vector<Remark> related;
  std::string_view check = "invalid-value";
  /// Whether the fault is a lack, which another layer could make good.
  bool is_lack = false;
  /// Why Codex may accept it after all: "if ...". That makes it a warning.
  std::string doubt;
  Repair repair;
};

/// Adds to `diagnostics`, and folds the repeats of a lesson into its first finding.
class Faults {
 public:
  Faults(const Reading& reading, Diagnostics& diagnostics)
      : reading_(reading), diagnostics_(diagnostics) {}

  const Reading& reading() const { return reading_; }
  Release release() const { return reading_.release; }

  void add(Diagnostic diagnostic, const std::string& lesson);
  void refuse(Refusal refusal);

  /// Refuses what became fatal with the change `until`, if there is one. Returns whether the
  /// release is known to refuse it.
  bool refuse_since(Data until, Refusal refusal);

  /// One finding for many places. Each remark's message is its label. If the message
  /// names them all, `message_alone` gives the one for a place by its index.
  void add_list(Diagnostic diagnostic, std::vector<Remark> places,
                const std::function<std::string(std::size_t)>& message_alone = {});

  /// Whether a layer that was not read may supply what is lacking.
  bool user_layer_unseen = false;
  /// The line that overrides the value being checked, which makes its faults harmless.
  Span overridden_by;

 private:
  Reading reading_;
  Diagnostics& diagnostics_;
  std::map<std::tuple<const SourceFile*, std::optional<Severity>, std::string>, std::size_t> first_;
};

/// Keeps the items for which `keep`, which may change them, is true.
template <typename Keep>
void keep_items(Value& value, Keep keep) {
  std::vector<Value> kept;
  kept.reserve(value.items.size());
  for (Value& item : value.items) {
    if (keep(item)) kept.push_back(std::move(item));
  }
  value.items = std::move(kept);
}

void erase_member(Value& table, std::string_view name);

/// Whether the value is there and is neither `false` nor empty.
bool is_set(const Value& value);

}  // namespace policylint::codex
