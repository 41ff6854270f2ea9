#include <array>

#include "syntax/starlark/builtins.h"
#include "syntax/starlark/collections.h"
#include "syntax/starlark/fault.h"
#include "syntax/starlark/operators.h"

namespace policylint::starlark {
namespace {

using Call = const BuiltinCall&;

Value clear(Call call) {
  changeable(call.self) = {};
  return none();
}

Value append(Call call) {
  call.heap.push(changeable(call.self).items, call[0]);
  return none();
}

Value extend(Call call) {
  extend_list(call.heap, call.self, call[0]);
  return none();
}

Value index_of(Call call) {
  const std::vector<Value>& items = call.self.items();
  const std::size_t end = bound_of(call[2], items.size(), items.size());
  for (std::size_t index = bound_of(call[1], items.size(), 0); index < end; ++index) {
    if (equal(call.heap, items[index], call[0])) return integer(index);
  }
  fail("the list has no such element");
}

Value insert(Call call) {
  std::vector<Value>& items = changeable(call.self).items;
  const std::size_t index = bound_of(expect(call[0], Value::Kind::Int), items.size(), 0);
  call.heap.reserve(1);
  call.heap.spend(items.size() - index);
  items.insert(items.begin() + static_cast<std::ptrdiff_t>(index), call[1]);
  return none();
}

Value erase_at(Call call, const Value& index) {
  std::vector<Value>& items = changeable(call.self).items;
  const std::size_t position = position_of(index, items.size());
  const Value item = items[position];
  call.heap.spend(items.size() - position);
  items.erase(items.begin() + static_cast<std::ptrdiff_t>(position));
  return item;
}

Value pop_element(Call call) {
  if (call[0] && small_integer_of(call[0]) < 0) fail("`pop` takes no negative index");
  return erase_at(call, call[0] ? call[0] : integer(-1));
}

Value remove(Call call) {
  erase_at(call, index_of(call));
  return none();
}

Value get(Call call) {
  const Value* found = find_entry(call.heap, call.self, call[0]);
  return found ? *found : call[1] ? call[1] : none();
}

Value entries(Call call) {
  std::vector<Value> pairs = call.self.collection->keys;
  for (std::size_t index = 0; index < pairs.size(); ++index) {
    pairs[index] = call.heap.tuple({pairs[index], call.self.items()[index]});
  }
  return call.heap.list(std::move(pairs));
}

Value pop_entry(Call call) {
  const Value value = erase_entry(call.heap, call.self, call[0]);
  if (!value && !call[1]) fail("the dict has no such key");
  return value ? value : call[1];
}

Value pop_first_entry(Call call) {
  if (!is_true(call.self)) fail("the dict is empty");
  const Value key = element_at(call.self, 0);
  return call.heap.tuple({key, erase_entry(call.heap, call.self, key)});
}

Value set_default(Call call) {
  const Value value = get(call);
  set_element(call.heap, call.self, call[0], value);
  return value;
}

Value update(Call call) {
  changeable(call.self);
  add_entries(call, call.self);
  return none();
}

constexpr auto kListMethods = std::to_array<Builtin>({
    {"append", 1, 1, append},
    {"clear", 0, 0, clear},
    {"extend", 1, 1, extend},
    {"index", 1, 3, index_of},
    {"insert", 2, 2, insert},
    {"pop", 0, 1, pop_element},
    {"remove", 1, 1, remove},
});

constexpr auto kDictMethods = std::to_array<Builtin>({
    {"clear", 0, 0, clear},
    {"get", 1, 2, get},
    {"items", 0, 0, entries},
    {"keys", 0, 0, [](Call call) { return call.heap.list(call.self.collection->keys); }},
    {"pop", 1, 2, pop_entry},
    {"popitem", 0, 0, pop_first_entry},
    {"setdefault", 1, 2, set_default},
    {"update", 0, 1, update, "*"},
    {"values", 0, 0, [](Call call) { return call.heap.list(call.self.items()); }},
});

}  // namespace

std::span<const Builtin> list_methods() { return kListMethods; }
std::span<const Builtin> dict_methods() { return kDictMethods; }

}  // namespace policylint::starlark
