#include "syntax/value.h"

#include <array>
#include <utility>

namespace policylint {

const Value& Value::operator[](std::string_view name) const {
  static const Value absent;
  if (!is_table()) return absent;
  for (const Value& member : items) {
    if (member.key == name) return member;
  }
  return absent;
}

const Value& Value::at(const std::vector<std::string>& path) const {
  const Value* value = this;
  for (const std::string& name : path) value = &(*value)[name];
  return *value;
}

Value* Value::find(std::string_view name) {
  const Value& member = std::as_const(*this)[name];
  return member ? &items[&member - items.data()] : nullptr;
}

std::vector<std::string> Value::strings() const {
  std::vector<std::string> texts;
  for (const Value& item : items) {
    if (is_array() && item.is_string()) texts.push_back(item.text);
  }
  return texts;
}

Span Value::whole() const {
  if (!key_span) return span;
  const bool follows_key = span.file == key_span.file && span.begin >= key_span.end;
  if (!follows_key || span.file->line_of(span.end) != key_span.line()) return key_span;
  return {span.file, key_span.begin, span.end};
}

std::string_view describe(Value::Kind kind) {
  constexpr std::array kNames{"nothing",  "null",   "a boolean", "an integer", "a number",
                              "a string", "a date", "an array",  "a table"};
  return kNames.at(static_cast<std::size_t>(kind));
}

}  // namespace policylint
