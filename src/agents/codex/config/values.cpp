#include "agents/codex/config/values.h"

#include <fmt/core.h>

#include <set>
#include <utility>

#include "agents/codex/config/formats.h"
#include "agents/codex/config/scalars.h"
#include "text/strings.h"

namespace policylint::codex {
namespace {

using Kind = Value::Kind;

Span place_of(const Value& value) { return value.key_span ? value.key_span : value.span; }

std::string last_key(const KeyPath& path) { return path.empty() ? "" : path.back(); }

std::string expected_kinds(Shape shape) {
  std::vector<std::string> kinds;
  for (const Kind kind :
       {Kind::Boolean, Kind::Integer, Kind::Float, Kind::String, Kind::Array, Kind::Table}) {
    const bool is_implied = kind == Kind::Integer && shape.takes(Kind::Float);
    if (shape.takes(kind) && !is_implied) kinds.emplace_back(describe(kind));
  }
  return join(kinds, " or ");
}

std::string fix_for_kind(const Value& value, Shape shape, const KeyPath& path) {
  if (shape["advice"] && !shape["status"]) return std::string(shape["advice"].text());
  if (shape["enum"]) return "use " + code_list(shape["enum"].texts(), "or", shape["enum"].size());
  if (value.span.text().starts_with("[[") && shape.takes(Kind::Table)) {
    return fmt::format("write `[{}{}]`, in single brackets", dotted(path),
                       shape["each"] ? ".NAME" : "");
  }
  if (value.is_table() && value.span.text().starts_with('[') && shape.takes(Kind::Array)) {
    return fmt::format("write `[[{}]]`, in double brackets", dotted(path));
  }
  if (shape.element().takes(value.kind)) return "write it as an array: `[...]`";
  if (shape.takes(Kind::Boolean)) return "write `true` or `false`, without quotes";
  if (value.is_string() && shape.takes(Kind::Integer)) return "write a number, without quotes";
  if (shape.takes(Kind::String) && !value.is_array() && !value.is_table())
    return "put it in quotes";
  if (shape.member("enabled").takes(value.kind) && !shape["each"]) {
    return fmt::format("write `{}.enabled = {}`", last_key(path), value.text);
  }
  return "";
}

Repair unquote_boolean(const Value& value, Shape shape) {
  const std::string word = ascii_lower(value.text);
  if (!value.is_string() || !shape.takes(Kind::Boolean) || !is_one_of(word, {"true", "false"}))
    return {};
  return {{{value.span, word}}, true};
}

bool refuse_kind(const Value& value, Shape shape, const KeyPath& path, Faults& faults) {
  const bool is_element = !value.key_span && !path.empty();
  const std::string demand = "must be " + expected_kinds(shape);
  const bool is_nested = value.is_table() || value.is_array();
  faults.refuse({.span = is_nested ? place_of(value) : value.span,
                 .problem = fmt::format("{}{} {}, not {}", is_element ? "each item of " : "",
                                        name_of(path), demand, describe(value.kind)),
                 .fix = fix_for_kind(value, shape, path),
                 .lesson = last_key(path) + demand,
                 .repair = unquote_boolean(value, shape)});
  return false;
}

/// serde reads a struct from an array of its fields.
void respell_array_as_table(Value& value, Shape shape) {
  const std::vector<std::string> fields = shape["positional"].texts();
  const bool fits = shape["partial"] ? value.items.size() <= fields.size()
                                     : !fields.empty() && value.items.size() == fields.size();
  if (!fits) return;
  for (std::size_t index = 0; index < value.items.size(); ++index) {
    if (!shape.member(fields[index]).takes(value.items[index].kind)) return;
  }
  value.kind = Kind::Table;
  for (std::size_t index = 0; index < value.items.size(); ++index) {
    value.items[index].key = fields[index];
    value.items[index].key_span = value.items[index].span;
  }
}

/// serde reads the word `never` from `{ never = {} }`.
void respell_table_as_word(Value& value, Shape shape) {
  if (value.items.size() != 1 || shape["keys"][value.items[0].key]) return;
  const Value& choice = value.items[0];
  if ((!choice.is_table() && !choice.is_array()) || !choice.items.empty()) return;
  value.kind = Kind::String;
  value.text = choice.key;
  value.span = choice.key_span;
  value.items.clear();
}

void respell(Value& value, Shape shape) {
  if (value.is_table() && shape.is_choice()) respell_table_as_word(value, shape);
  if (shape.takes(value.kind)) return;
  if (value.is_array()) respell_array_as_table(value, shape);
  if (value.kind == Kind::Date && shape.takes(Kind::String)) value.kind = Kind::String;
}

bool check_array(Value& array, Shape shape, const KeyPath& path, Faults& faults) {
  if (array.items.empty()) {
    if (!shape["nonempty"]) return true;
    faults.refuse({array.span, name_of(path) + " must not be empty",
                   "list at least one item, or remove the key"});
    return false;
  }
  // An array is replaced whole, so no other layer can complete an item.
  const bool was_unseen = std::exchange(faults.user_layer_unseen, false);
  keep_items(array, [&](Value& item) { return check_value(item, shape.element(), path, faults); });
  faults.user_layer_unseen = was_unseen;
  return !array.items.empty();
}

class TableChecker {
 public:
  TableChecker(Value& table, Shape shape, const KeyPath& path, Faults& faults)
      : table_(table), shape_(shape), path_(path), faults_(faults) {}

  bool run() {
    if (shape_.is_choice() && !check_choice()) return false;
    if (shape_["tag"] && !select_variant()) return false;
    resolve_aliases();
    const bool is_complete = check_required() && check_one_of();
    if (is_complete) check_companions();
    const bool had_choice = has_any(shape_["one_of"]);
    keep_items(table_, [&](Value& member) { return check_member(member); });
    if (had_choice && !has_any(shape_["one_of"])) return false;
    if (shape_.is_choice() && table_.items.empty()) return false;
    // A server without a transport may get one from the layer that was not read.
    return missing().empty() && (is_complete || faults_.user_layer_unseen);
  }

 private:
  bool has_any(Data names) const {
    for (const Data name : names) {
      if (table_[name.text()]) return true;
    }
    return false;
  }

  std::vector<std::string> missing() const {
    std::vector<std::string> names = shape_["required"].texts();
    std::erase_if(names, [&](const std::string& name) { return static_cast<bool>(table_[name]); });
    return names;
  }

  void refuse_lack(const std::string& lack, std::string fix) {
    const bool is_element = !table_.key_span && !path_.empty();
    faults_.refuse(
        {.span = place_of(table_),
         .problem = fmt::format("{}{} {}", is_element ? "this item of " : "", name_of(path_), lack),
         .fix = std::move(fix),
         .lesson = lack,
         .is_lack = true});
  }

  bool check_choice() {
    if (table_.items.size() == 1 && shape_.member(table_.items[0].key)) {
      const Value& choice = table_.items[0];
      if (!is_too_new(shape_.member(choice.key), faults_.release())) return true;
      faults_.refuse(
          {choice.key_span, too_new(path_ + choice.key, faults_.release()), "upgrade Codex"});
      return false;
    }
    faults_.refuse({place_of(table_),
                    fmt::format("as a table, {} must hold {} and nothing else", name_of(path_),
                                code_list(names_in(shape_["keys"]), "or")),
                    "write that, or one of the words " + code_list(shape_["enum"].texts(), "or")});
    return false;
  }

  bool select_variant() {
    tag_ = shape_["tag"].text();
    const Value& tag = table_[tag_];
    const std::vector<std::string> variants = names_in(shape_["variants"]);
    if (!tag) {
      refuse_lack("lacks " + code(tag_), "set it to " + code_list(variants, "or"));
      return false;
    }
    if (!tag.is_string() || !has(variants, tag.text)) {
      return refuse_word(tag, variants, path_ + tag_, faults_);
    }
    shape_ = Shape(shape_["variants"][tag.text]);
    return true;
  }

  /// The canonical key wins over its alias. JSON can also give one key twice.
  void resolve_aliases() {
    if (shape_["each"] && !shape_["keys"]) return;
    std::map<std::string, Span> seen;
    for (const Value& member : table_.items) seen.try_emplace(member.key, member.key_span);
    keep_items(table_, [&](Value& member) {
      const Shape shape = shape_.member(member.key);
      const std::string name(shape["alias_of"] ? shape["alias_of"].text() : member.key);
      const Span first = seen.try_emplace(name, member.key_span).first->second;
      if (first == member.key_span) {
        member.key = name;
        return true;
      }
      if (!shape["alias_of"] || shape["clash"]) {
        faults_.refuse({.span = member.key_span,
                        .problem = fmt::format("{} sets {} a second time", code(member.key),
                                               name_of(path_ + name)),
                        .fix = "keep one of the two",
                        .related = {{first, "also set here"}}});
      }
      return false;
    });
  }

  bool check_required() {
    const std::vector<std::string> names = missing();
    if (names.empty()) return true;
    refuse_lack("lacks " + code_list(names), names.size() > 1 ? "add them" : "add it");
    return false;
  }

  bool check_one_of() {
    const std::vector<std::string> names = shape_["one_of"].texts();
    if (names.empty()) return true;
    if (!has_any(shape_["one_of"])) {
      refuse_lack(fmt::format("has neither {}", code_list(names, "nor")), "add one of the two");
      return false;
    }
    if (table_[names.front()] && table_[names.back()]) {
      refuse_pair(table_[names.back()], table_[names.front()], faults_);
      erase_member(table_, names.back());
    }
    return true;
  }

  void check_companions() {
    std::set<std::string> refused;
    for (const Value& member : table_.items) {
      const Shape shape = shape_.member(member.key);
      if (const Data needed = shape["needs"]; needed && !table_[needed.text()]) {
        const std::string demand = fmt::format("works only beside {}", code(needed.text()));
        faults_.refuse({.span = member.key_span,
                        .problem = fmt::format("{} {}", name_of(path_ + member.key), demand),
                        .fix = "remove it",
                        .lesson = member.key + demand});
        refused.insert(member.key);
      }
      for (const std::string& name : shape["conflicts"].texts()) {
        if (!table_[name] || table_[name].is_false()) continue;
        refuse_pair(table_[name], member, faults_);
        refused.insert(name);
      }
    }
    keep_items(table_, [&](const Value& member) { return !refused.contains(member.key); });
  }

  bool check_member(Value& member) {
    if (!tag_.empty() && member.key == tag_) return true;
    const KeyPath path = path_ + member.key;
    const Shape shape = shape_["values"] ? Shape(shape_["values"]) : shape_.member(member.key);
    if (!shape) return false;
    if (const auto fault = format_fault(shape_["key_format"].text(), member.key)) {
      faults_.refuse({member.key_span, fmt::format("each key of {} {}", name_of(path_), *fault)});
      return false;
    }
    // JSON's null leaves an optional string or number unset.
    const bool is_optional = !shape_["required"].contains(member.key) && !shape["enum"] &&
                             (shape.takes(Kind::String) || shape.takes(Kind::Integer));
    if (member.kind == Kind::Null && is_optional && !shape.is_any()) return false;
    return check_value(member, shape, path, faults_);
  }

  Value& table_;
  Shape shape_;
  const KeyPath& path_;
  Faults& faults_;
  std::string tag_;
};

}  // namespace

void refuse_pair(const Value& member, const Value& rival, Faults& faults) {
  faults.refuse(
      {.span = member.key_span,
       .problem = fmt::format("{} cannot stand beside {}", code(member.key), code(rival.key)),
       .fix = "keep one of the two",
       .related = {{rival.key_span, "set here"}}});
}

bool check_value(Value& value, Shape shape, const KeyPath& path, Faults& faults) {
  if (shape["status"].text() == "fatal" &&
      faults.refuse_since(shape["until"],
                          {.span = place_of(value),
                           .problem = fmt::format("{} is not allowed{}", name_of(path),
                                                  shape["until"] ? " any more" : ""),
                           .fix = std::string(shape["advice"].text()),
                           .lesson = last_key(path)})) {
    return false;
  }
  if (shape.is_any()) return true;
  respell(value, shape);
  if (!shape.takes(value.kind)) return refuse_kind(value, shape, path, faults);
  if (value.is_array()) return check_array(value, shape, path, faults);
  if (value.is_table()) return TableChecker(value, shape, path, faults).run();
  return check_scalar(value, shape, path, faults);
}

}  // namespace policylint::codex
