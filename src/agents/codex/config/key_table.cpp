#include "agents/codex/config/key_table.h"

namespace policylint::codex {
namespace {

Data types() {
  static const Data all = embedded("schemas/codex/keys.yaml")["types"];
  return all;
}

}  // namespace

Shape::Shape(Data node) {
  for (Data& ancestor : lineage_) {
    ancestor = node;
    built_in_ = node.size() == 0 ? node.text() : node["type"].text();
    if (built_in_.empty()) break;
    node = types()[built_in_];
    if (!node) break;
  }
}

Shape Shape::named(std::string_view type) { return Shape(types()[type]); }

Data Shape::operator[](std::string_view attribute) const {
  for (const Data ancestor : lineage_) {
    if (const Data found = ancestor[attribute]) return found;
  }
  return {};
}

Shape Shape::member(std::string_view name) const {
  const Data by_name = (*this)["keys"][name];
  return Shape(by_name ? by_name : (*this)["each"]);
}

bool Shape::takes(Value::Kind kind) const {
  const auto is = [&](std::string_view type) {
    return built_in_ == type || (*this)["or"].text() == type;
  };
  if (is_any()) return true;
  switch (kind) {
    case Value::Kind::Boolean:
      return is("boolean");
    case Value::Kind::Integer:
      return is("integer") || is("number");
    case Value::Kind::Float:
      return is("number");
    case Value::Kind::String:
      return is("string") || (*this)["enum"];
    case Value::Kind::Array:
      return static_cast<bool>((*this)["items"]);
    case Value::Kind::Table:
      return (*this)["keys"] || (*this)["each"] || (*this)["variants"];
    default:
      return false;
  }
}

bool Shape::resembles(const Value& value) const {
  if (!value.is_string() || !(*this)["enum"]) return takes(value.kind);
  return (*this)["enum"].contains(value.text) || (*this)["value_aliases"][value.text] ||
         (*this)["refused"][value.text];
}

std::vector<std::string> names_in(Data map) {
  std::vector<std::string> names;
  names.reserve(map.size());
  for (const Data entry : map) names.emplace_back(entry.key());
  return names;
}

std::int64_t integer_in(Data number) { return std::stoll(std::string(number.text())); }

bool is_config_key(std::string_view name) {
  return static_cast<bool>(Shape::named("config").member(name));
}

bool is_requirements_key(std::string_view name) {
  return static_cast<bool>(Shape::named("requirements").member(name));
}

std::optional<bool> feature_default(std::string_view name) {
  const Shape features = Shape::named("features");
  const Data canonical = features.member(name)["alias_of"];
  const Data value = features.member(canonical ? canonical.text() : name)["default"];
  if (!value) return std::nullopt;
  return value.is_true();
}

}  // namespace policylint::codex
