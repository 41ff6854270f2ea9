#include "syntax/starlark/collections.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "syntax/starlark/fault.h"
#include "text/strings.h"
#include "text/utf8.h"

namespace policylint::starlark {
namespace {

using enum Value::Kind;

std::int64_t count_steps(std::int64_t start, std::int64_t stop, std::int64_t step) {
  return std::max<std::int64_t>(0, (stop - start + step + (step > 0 ? -1 : 1)) / step);
}

/// Spells a dict key so that equal keys, and only those, are spelt the same.
void append_key(Heap& heap, std::string& text, const Value& key, int depth) {
  heap.check_depth(depth);
  heap.spend();
  if (key.is(String)) {
    heap.spend_on(key.text);
    text += fmt::format("s{}:{}", key.text.size(), key.text);
  } else if (key.is(Float) && (key.real != std::trunc(key.real) || std::abs(key.real) >= 0x1p63)) {
    text += fmt::format("f{};", std::isnan(key.real) ? std::abs(key.real) : key.real);
  } else if (key.is_number()) {
    text += fmt::format("i{};", key.is(Int) ? key.integer : static_cast<std::int64_t>(key.real));
  } else if (key.is(Tuple)) {
    text += '(';
    for (const Value& item : key.items()) append_key(heap, text, item, depth + 1);
    text += ')';
  } else if (key.is(None) || key.is(Bool) || key.is(Value::Kind::Function)) {
    text += fmt::format("{}{}{};", type_name(key.kind), key.integer,
                        static_cast<const void*>(key.function));
  } else if (key.is(Type)) {
    unsupported("a type as a dict key");
  } else {
    fail(fmt::format("{} cannot be a dict key", describe(key.kind)));
  }
}

std::string spell_key(Heap& heap, const Value& key) {
  std::string text;
  append_key(heap, text, key, 0);
  return text;
}

std::string_view take_character(std::string_view text, std::size_t& offset) {
  const std::size_t start = offset;
  next_code_point(text, offset);
  return text.substr(start, offset - start);
}

/// The positions that a slice picks.
struct Picks {
  std::int64_t first = 0;
  std::int64_t end = 0;
  std::int64_t step = 1;
};

Picks picks_of(std::size_t size, const Value& start, const Value& stop, const Value& stride) {
  const auto count = static_cast<std::int64_t>(size);
  const std::int64_t step = !stride || stride.is(None) ? 1 : small_integer_of(stride);
  if (step == 0) fail("a slice's step cannot be 0");
  const std::int64_t low = step > 0 ? 0 : -1;
  const std::int64_t high = count + low;
  const auto bound = [&](const Value& index, std::int64_t otherwise) {
    if (!index || index.is(None)) return otherwise;
    const std::int64_t at = small_integer_of(index);
    return std::clamp(at < 0 ? at + count : at, low, high);
  };
  return {bound(start, step > 0 ? low : high), bound(stop, step > 0 ? high : low), step};
}

Value slice_range(Heap& heap, const Value& range, Picks picks) {
  const std::int64_t start = range.items()[0].integer;
  const std::int64_t step = range.items()[2].integer;
  std::vector<Value> bounds{integer(start + picks.first * step), integer(start + picks.end * step),
                            integer(step * picks.step)};
  for (const Value& bound : bounds) small_integer_of(bound);
  return heap.collection(Range, std::move(bounds));
}

}  // namespace

bool is_true(const Value& value) {
  switch (value.kind) {
    case Unbound:
    case None:
      return false;
    case Bool:
    case Int:
      return value.integer != 0;
    case Float:
      return value.real != 0;
    case String:
      return !value.text.empty();
    case List:
    case Tuple:
    case Dict:
    case Range:
      return count_elements(value) > 0;
    default:
      return true;
  }
}

std::size_t count_elements(const Value& iterable) {
  if (!iterable.collection || iterable.is(Type)) {
    fail(fmt::format("{} has no elements to go through", describe(iterable.kind)),
         iterable.is(String) ? "put it in a list, or call `.split()` on it" : "");
  }
  const std::vector<Value>& items = iterable.items();
  if (!iterable.is(Range)) return items.size();
  return count_steps(items[0].integer, items[1].integer, items[2].integer);
}

Value element_at(const Value& iterable, std::size_t index) {
  const std::vector<Value>& items = iterable.items();
  if (iterable.is(Dict)) return iterable.collection->keys[index];
  if (!iterable.is(Range)) return items[index];
  Value number = integer(items[0].integer + static_cast<std::int64_t>(index) * items[2].integer);
  number.span = iterable.span;
  return number;
}

std::vector<Value> elements_of(Heap& heap, const Value& iterable) {
  const std::size_t count = count_elements(iterable);
  heap.spend(count);
  if (iterable.is(Range)) heap.reserve(count);
  std::vector<Value> elements;
  elements.reserve(count);
  for (std::size_t index = 0; index < count; ++index)
    elements.push_back(element_at(iterable, index));
  return elements;
}

std::vector<Value> characters_of(Heap& heap, std::string_view text) {
  std::vector<Value> characters;
  for (std::size_t offset = 0; offset < text.size();) {
    heap.push(characters, string_view_value(take_character(text, offset)));
  }
  return characters;
}

std::size_t position_of(const Value& index, std::size_t count) {
  const std::int64_t at = small_integer_of(index);
  const std::int64_t position = at < 0 ? at + static_cast<std::int64_t>(count) : at;
  if (position < 0 || static_cast<std::size_t>(position) >= count) {
    fail(fmt::format("index {} is out of range for {}", at, count_of(count, "element")));
  }
  return position;
}

std::size_t bound_of(const Value& index, std::size_t count, std::size_t otherwise) {
  return !index || index.is(None) ? otherwise : picks_of(count, index, {}, {}).first;
}

Value get_element(Heap& heap, const Value& object, const Value& index) {
  if (object.is(Dict)) {
    if (const Value* value = find_entry(heap, object, index)) return *value;
    fail(index.is(String) ? fmt::format("the dict has no key {}", code(index.text))
                          : "the dict has no such key");
  }
  if (object.is(String)) {
    heap.spend_on(object.text);
    std::size_t offset = 0;
    for (std::size_t before = position_of(index, count_code_points(object.text)); before > 0;
         --before) {
      next_code_point(object.text, offset);
    }
    return string_view_value(take_character(object.text, offset));
  }
  if (!object.is(List) && !object.is(Tuple) && !object.is(Range)) {
    fail(fmt::format("{} cannot be indexed", describe(object.kind)));
  }
  if (index.is(String)) {
    fail(fmt::format("{} cannot be indexed with a string", describe(object.kind)),
         "if these are two lists, put a comma between them");
  }
  return element_at(object, position_of(index, count_elements(object)));
}

void set_element(Heap& heap, const Value& object, const Value& index, const Value& value) {
  if (!object.is(List) && !object.is(Dict))
    fail(fmt::format("{} cannot be changed", describe(object.kind)));
  Collection& contents = changeable(object);
  if (object.is(List)) {
    contents.items[position_of(index, contents.items.size())] = value;
    return;
  }
  const auto [entry, is_new] =
      contents.positions.emplace(spell_key(heap, index), contents.items.size());
  if (is_new) {
    heap.reserve(sizeof(Value) + entry->first.size(), 1);
    heap.push(contents.keys, index);
    heap.push(contents.items, value);
  } else {
    contents.items[entry->second] = value;
  }
}

Value slice(Heap& heap, const Value& object, const Value& start, const Value& stop,
            const Value& step) {
  if (object.is(Range))
    return slice_range(heap, object, picks_of(count_elements(object), start, stop, step));
  if (!object.is(String) && !object.is(List) && !object.is(Tuple)) {
    fail(fmt::format("{} cannot be sliced", describe(object.kind)));
  }
  const std::vector<Value> characters = characters_of(heap, object.text);
  const std::vector<Value>& all = object.is(String) ? characters : object.items();
  const Picks picks = picks_of(all.size(), start, stop, step);
  std::vector<Value> picked(count_steps(picks.first, picks.end, picks.step));
  for (std::size_t index = 0; index < picked.size(); ++index) {
    picked[index] = all[picks.first + static_cast<std::int64_t>(index) * picks.step];
  }
  if (!object.is(String)) return heap.collection(object.kind, std::move(picked));
  std::string text;
  for (const Value& character : picked) text += character.text;
  return heap.string(std::move(text));
}

Collection& changeable(const Value& value) {
  if (value.collection->loops > 0) {
    fail(fmt::format("{} cannot change while a loop goes through it", describe(value.kind)),
         "loop over a copy, made with `list()`");
  }
  return *value.collection;
}

void extend_list(Heap& heap, const Value& list, const Value& iterable) {
  Collection& contents = changeable(list);
  for (const Value& element : elements_of(heap, iterable)) heap.push(contents.items, element);
}

const Value* find_entry(Heap& heap, const Value& dict, const Value& key) {
  const auto found = dict.collection->positions.find(spell_key(heap, key));
  return found == dict.collection->positions.end() ? nullptr : &dict.items()[found->second];
}

Value erase_entry(Heap& heap, const Value& dict, const Value& key) {
  Collection& contents = changeable(dict);
  const auto found = contents.positions.find(spell_key(heap, key));
  if (found == contents.positions.end()) return {};
  const std::size_t erased = found->second;
  const Value value = contents.items[erased];
  heap.spend(contents.items.size());
  contents.positions.erase(found);
  contents.keys.erase(contents.keys.begin() + static_cast<std::ptrdiff_t>(erased));
  contents.items.erase(contents.items.begin() + static_cast<std::ptrdiff_t>(erased));
  for (auto& [spelling, position] : contents.positions) position -= position > erased ? 1 : 0;
  return value;
}

void update_dict(Heap& heap, const Value& dict, const Value& source) {
  changeable(dict);
  for (const Value& element : elements_of(heap, source)) {
    if (source.is(Dict)) {
      set_element(heap, dict, element, get_element(heap, source, element));
    } else if (count_elements(element) == 2) {
      set_element(heap, dict, element_at(element, 0), element_at(element, 1));
    } else {
      fail("a dict is made from pairs of a key and a value");
    }
  }
}

}  // namespace policylint::starlark
