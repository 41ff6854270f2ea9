#pragma once

#include <cstdint>
#include <vector>

#include "syntax/starlark/heap.h"
#include "syntax/starlark/value.h"

// What strings, lists, tuples, ranges and dicts have in common. All of these may throw `Fault`.
namespace policylint::starlark {

bool is_true(const Value& value);

/// How many elements a loop over `iterable` meets, and each of them. A string is not iterable.
std::size_t count_elements(const Value& iterable);
Value element_at(const Value& iterable, std::size_t index);
std::vector<Value> elements_of(Heap& heap, const Value& iterable);

/// A string's characters, each as a string.
std::vector<Value> characters_of(Heap& heap, std::string_view text);

/// The position that `index` means among `count` elements; a negative one counts from the end.
std::size_t position_of(const Value& index, std::size_t count);
/// The same for the bound of a part, which is clamped. `None` or nothing gives `otherwise`.
std::size_t bound_of(const Value& index, std::size_t count, std::size_t otherwise);

Value get_element(Heap& heap, const Value& object, const Value& index);
void set_element(Heap& heap, const Value& object, const Value& index, const Value& value);
Value slice(Heap& heap, const Value& object, const Value& start, const Value& stop,
            const Value& step);

/// The contents of a list or dict, unless a loop is going through it.
Collection& changeable(const Value& value);
void extend_list(Heap& heap, const Value& list, const Value& iterable);

/// Null if the key is absent.
const Value* find_entry(Heap& heap, const Value& dict, const Value& key);
/// Returns the entry's value, which is false if the key was absent.
Value erase_entry(Heap& heap, const Value& dict, const Value& key);
/// Adds the entries of a dict, or of an iterable of pairs.
void update_dict(Heap& heap, const Value& dict, const Value& source);

}  // namespace policylint::starlark
