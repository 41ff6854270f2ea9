#include "settings/schema.h"

#include <fmt/core.h>

#include <cstdlib>
#include <set>

#include "text/date.h"
#include "text/path.h"
#include "text/strings.h"

namespace policylint {
namespace {

using Kind = Value::Kind;

Kind kind_named(std::string_view type) {
  if (type == "object") return Kind::Table;
  if (type == "array") return Kind::Array;
  if (type == "integer") return Kind::Integer;
  if (type == "number") return Kind::Float;
  return type == "boolean" ? Kind::Boolean : Kind::String;
}

double limit(Data keyword) { return std::strtod(std::string(keyword.text()).c_str(), nullptr); }

/// What `value` itself must be and is not; empty if it fits.
std::string unmet_demand(const Value& value, Data schema) {
  if (schema["format"].text() == "date") {
    return is_date(value.text) ? "" : "be a date of the form YYYY-MM-DD";
  }
  const Kind kind = kind_named(schema["type"].text());
  if (value.kind != kind && (kind != Kind::Float || value.kind != Kind::Integer)) {
    return fmt::format("be {}, not {}", describe(kind), describe(value.kind));
  }
  if (schema["enum"] && !schema["enum"].contains(value.text)) {
    return "be " + code_list(schema["enum"].texts(), "or");
  }
  if (const Data least = schema["minimum"], most = schema["maximum"]; least) {
    const double number = number_of(value);
    if (number >= limit(least) && number <= limit(most)) return "";
    return least.text() == most.text() ? fmt::format("be {}", least.text())
                                       : fmt::format("be from {} to {}", least.text(), most.text());
  }
  if ((schema["minLength"] && trim(value.text).empty()) ||
      (schema["minItems"] && value.items.empty())) {
    return "not be empty";
  }
  if (const Data most = schema["maxItems"];
      most && static_cast<double>(value.items.size()) > limit(most)) {
    return fmt::format("have at most {} items", most.text());
  }
  return "";
}

class SchemaCheck {
 public:
  SchemaCheck(Data root, OwnFiles& files) : root_(root), files_(files) {}

  /// `name` is how messages speak of the value.
  bool fits(Value& value, Data schema, const std::string& name) {
    if (const Data target = schema["$ref"]) schema = root_["$defs"][base_name(target.text())];
    if (const std::string demand = unmet_demand(value, schema); !demand.empty()) {
      files_.add_mistake(value.span, fmt::format("{} must {}", name, demand));
      return false;
    }
    if (value.is_table()) report_lacking(value, schema, name);
    const std::string item_name =
        name.starts_with("each ") ? "each item of this list" : "each item of " + name;
    std::vector<Value> kept;
    std::set<std::string> keys;
    for (Value& item : value.items) {
      if (value.is_table() && !keys.insert(item.key).second) {
        files_.add_mistake(item.key_span, fmt::format("{} is written twice", code(item.key)));
      } else if (value.is_table() ? member_fits(item, schema)
                                  : fits(item, schema["items"], item_name)) {
        kept.push_back(std::move(item));
      }
    }
    value.items = std::move(kept);
    return true;
  }

 private:
  bool member_fits(Value& member, Data table) {
    const Data named = table["properties"][member.key];
    const Data schema = named ? named : table["additionalProperties"];
    if (schema.size() > 0) return fits(member, schema, code(member.key));
    files_.add_mistake(member.key_span, fmt::format("unknown key {}; {}", code(member.key),
                                                    hint(member.key, table)));
    return false;
  }

  std::string hint(const std::string& key, Data table) const {
    const std::vector<std::string> keys = table["properties"].keys();
    if (const auto meant = nearest_name(key, keys)) return "did you mean " + code(*meant) + "?";
    if (root_["properties"][key]) return "it belongs at the top, before any table";
    return "expected " + code_list(keys, "or", keys.size());
  }

  void report_lacking(const Value& table, Data schema, const std::string& name) {
    std::vector<std::string> needed = schema["required"].texts();
    for (const Data key : schema["dependentRequired"]) {
      if (!table[key.key()]) continue;
      for (const Data other : key) needed.emplace_back(other.text());
    }
    for (const std::string& key : needed) {
      if (!table[key]) files_.add_mistake(table.span, fmt::format("{} needs {}", name, code(key)));
    }
  }

  Data root_;
  OwnFiles& files_;
};

}  // namespace

void keep_to_schema(Value& document, Data schema, OwnFiles& files) {
  if (!SchemaCheck(schema, files).fits(document, schema, "the file")) document = {};
}

double number_of(const Value& value) {
  if (value.kind == Kind::Integer) return static_cast<double>(value.integer);
  std::string digits = value.text;
  std::erase(digits, '_');
  return std::strtod(digits.c_str(), nullptr);
}

}  // namespace policylint
