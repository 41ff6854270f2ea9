#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "syntax/starlark/builtins.h"
#include "syntax/starlark/collections.h"
#include "syntax/starlark/fault.h"
#include "syntax/starlark/formatting.h"
#include "text/ascii.h"
#include "text/strings.h"
#include "text/utf8.h"

namespace policylint::starlark {
namespace {

using enum Value::Kind;
using Call = const BuiltinCall&;

constexpr std::size_t kNowhere = std::string_view::npos;

char32_t first_code_point(std::string_view text) {
  std::size_t offset = 0;
  return next_code_point(text, offset);
}

/// The length in bytes of the character at the start of `text`, or at its end.
std::size_t edge_length(std::string_view text, bool at_end) {
  std::size_t length = 1;
  while (length < text.size() && (text[at_end ? text.size() - length : length] & 0xC0) == 0x80)
    ++length;
  return length;
}

/// Takes characters off one end of `text` while `wanted` holds, and returns them.
template <typename Wanted>
std::string_view take_while(std::string_view& text, bool at_end, Wanted wanted) {
  const std::string_view whole = text;
  while (!text.empty()) {
    const std::size_t length = edge_length(text, at_end);
    if (!wanted(text.substr(at_end ? text.size() - length : 0, length))) break;
    text = text.substr(at_end ? 0 : length, text.size() - length);
  }
  return whole.substr(at_end ? text.size() : 0, whole.size() - text.size());
}

bool is_space(std::string_view character) { return is_white_space(first_code_point(character)); }

std::string_view ascii_self(Call call) {
  if (count_code_points(call.self.text) != call.self.text.size()) {
    unsupported(fmt::format("`{}` on a string that is not ASCII", call.name));
  }
  return call.self.text;
}

/// `style` is `upper`, `lower`, `capitalize` or `title`.
std::string recase(std::string_view text, std::string_view style) {
  std::string result = ascii_lower(text);
  for (std::size_t at = 0; at < result.size() && style != "lower"; ++at) {
    const bool raises =
        at == 0 || style == "upper" || (style == "title" && !is_ascii_letter(text[at - 1]));
    if (raises && is_ascii_lower(result[at]))
      result[at] = static_cast<char>(result[at] - 'a' + 'A');
  }
  return result;
}

Value change_case(Call call) { return call.heap.string(recase(ascii_self(call), call.name)); }

Value has_case(Call call) {
  const std::string_view text = ascii_self(call);
  return boolean(std::any_of(text.begin(), text.end(), is_ascii_letter) &&
                 text == recase(text, call.name.substr(2)));
}

Value has_class(Call call) {
  const std::string_view text = ascii_self(call);
  return boolean(!text.empty() && std::all_of(text.begin(), text.end(), [&](char c) {
    return (call.name != "isdigit" && is_ascii_letter(c)) ||
           (call.name != "isalpha" && is_ascii_digit(c));
  }));
}

Value characters(Call call) {
  std::vector<Value> items = characters_of(call.heap, call.self.text);
  if (call.name == "codepoints") {
    for (Value& item : items) item = integer(first_code_point(item.text));
  }
  return call.heap.collection(Iterator, std::move(items));
}

/// The part of the string between the second and third argument, unless they are reversed.
std::optional<std::string_view> window_of(Call call) {
  const std::size_t count = count_code_points(call.self.text);
  const std::size_t start = bound_of(call[1], count, 0);
  const std::size_t end = bound_of(call[2], count, count);
  if (start > end || call[1].integer > static_cast<std::int64_t>(count)) return std::nullopt;
  std::string_view text = call.self.text;
  std::size_t taken = 0;
  take_while(text, false, [&](std::string_view) { return taken++ < start; });
  taken = start;
  return take_while(text, false, [&](std::string_view) { return taken++ < end; });
}

/// Cuts `text` at up to `most` occurrences of `separator`. An empty one occurs around every
/// character.
std::vector<Value> cut(Heap& heap, std::string_view text, std::string_view separator,
                       std::size_t most, bool from_end) {
  std::vector<Value> pieces;
  while (pieces.size() < most) {
    std::size_t at = from_end ? text.rfind(separator) : text.find(separator);
    if (separator.empty() && !pieces.empty()) {
      if (text.empty()) break;
      at = from_end ? text.size() - edge_length(text, true) : edge_length(text, false);
    }
    if (at == kNowhere) break;
    const std::string_view before = text.substr(0, at);
    const std::string_view after = text.substr(at + separator.size());
    heap.push(pieces, string_view_value(from_end ? after : before));
    text = from_end ? before : after;
  }
  pieces.push_back(string_view_value(text));
  return pieces;
}

std::vector<Value> cut_at_spaces(Heap& heap, std::string_view text, std::size_t most,
                                 bool from_end) {
  const auto in_word = [](std::string_view character) { return !is_space(character); };
  std::vector<Value> pieces;
  for (take_while(text, from_end, is_space); !text.empty(); take_while(text, from_end, is_space)) {
    heap.push(pieces,
              string_view_value(pieces.size() == most ? std::exchange(text, "")
                                                      : take_while(text, from_end, in_word)));
  }
  return pieces;
}

Value join_strings(Heap& heap, const std::vector<Value>& pieces, std::string_view separator) {
  std::string text;
  for (const Value& piece : pieces) {
    if (&piece != &pieces.front()) heap.append(text, separator);
    heap.append(text, string_of(piece));
  }
  return heap.string(std::move(text));
}

Value count(Call call) {
  const std::string_view part = string_of(call[0]);
  const std::optional<std::string_view> window = window_of(call);
  return integer(window ? cut(call.heap, *window, part, kNowhere, false).size() - 1 : 0);
}

Value has_affix(Call call) {
  const std::vector<Value> affixes =
      call[0].is(Tuple) ? elements_of(call.heap, call[0]) : std::vector{call[0]};
  const std::optional<std::string_view> window = window_of(call);
  bool found = false;
  for (const Value& value : affixes) {
    const std::string_view affix = string_of(value);
    call.heap.spend_on(affix);
    if (window && (call.name == "endswith" ? window->ends_with(affix) : window->starts_with(affix)))
      found = true;
  }
  return boolean(found);
}

Value find(Call call) {
  const std::string_view part = string_of(call[0]);
  if (const std::optional<std::string_view> window = window_of(call)) {
    const std::size_t at = call.name.starts_with('r') ? window->rfind(part) : window->find(part);
    const std::size_t start = window->data() - call.self.text.data();
    if (at != kNowhere) return integer(count_code_points(call.self.text.substr(0, start + at)));
  }
  if (call.name.ends_with("index")) fail(fmt::format("the string does not contain {}", code(part)));
  return integer(-1);
}

Value format(Call call) {
  return format_fields(call.heap, call.self.text, call.arguments.positional, call.arguments.named);
}

Value join(Call call) {
  return join_strings(call.heap, elements_of(call.heap, call[0]), call.self.text);
}

Value strip(Call call) {
  const std::string_view unwanted = call[0] ? string_of(call[0]) : "";
  const auto is_unwanted = [&, by_default = !call[0]](std::string_view character) {
    return by_default ? is_space(character) : contains(unwanted, character);
  };
  std::string_view text = call.self.text;
  if (call.name != "rstrip") take_while(text, false, is_unwanted);
  if (call.name != "lstrip") take_while(text, true, is_unwanted);
  return string_view_value(text);
}

Value partition(Call call) {
  if (string_of(call[0]).empty()) fail("the separator cannot be empty");
  const bool from_end = call.name == "rpartition";
  std::vector<Value> parts = cut(call.heap, call.self.text, call[0].text, 1, from_end);
  if (parts.size() == 2) parts.insert(parts.begin() + 1, call[0]);
  parts.resize(3, string_view_value(""));
  if (from_end) std::swap(parts.front(), parts.back());
  return call.heap.tuple(std::move(parts));
}

Value remove_affix(Call call) {
  const std::string_view affix = string_of(call[0]);
  std::string_view text = call.self.text;
  if (call.name == "removeprefix" && text.starts_with(affix)) text.remove_prefix(affix.size());
  if (call.name == "removesuffix" && text.ends_with(affix)) text.remove_suffix(affix.size());
  return string_view_value(text);
}

Value replace(Call call) {
  if (call[2] && small_integer_of(call[2]) < 0) fail("`replace` takes no negative count");
  const std::size_t most = call[2] ? call[2].integer : kNowhere;
  return join_strings(call.heap, cut(call.heap, call.self.text, string_of(call[0]), most, false),
                      string_of(call[1]));
}

Value split(Call call) {
  const bool from_end = call.name == "rsplit";
  const bool is_bounded = call[1] && !call[1].is(None) && small_integer_of(call[1]) >= 0;
  const std::size_t most = is_bounded ? call[1].integer : kNowhere;
  std::vector<Value> pieces =
      !call[0] || call[0].is(None)
          ? cut_at_spaces(call.heap, call.self.text, most, from_end)
          : cut(call.heap, call.self.text, string_of(call[0]), most, from_end);
  if (from_end) std::reverse(pieces.begin(), pieces.end());
  return call.heap.list(std::move(pieces));
}

Value split_lines(Call call) {
  const bool keeps_ends = call[0] && is_true(expect(call[0], Bool));
  std::vector<Value> lines;
  for (std::string_view text = call.self.text; !text.empty();) {
    const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
    const std::size_t next = std::min(end + (text.substr(end, 2) == "\r\n" ? 2 : 1), text.size());
    call.heap.push(lines, string_view_value(text.substr(0, keeps_ends ? next : end)));
    text.remove_prefix(next);
  }
  return call.heap.list(std::move(lines));
}

constexpr auto kStringMethods = std::to_array<Builtin>({
    {"capitalize", 0, 0, change_case},
    {"codepoints", 0, 0, characters},
    {"count", 1, 3, count},
    {"elems", 0, 0, characters},
    {"endswith", 1, 3, has_affix},
    {"find", 1, 3, find},
    {"format", 0, Builtin::kAny, format, "*"},
    {"index", 1, 3, find},
    {"isalnum", 0, 0, has_class},
    {"isalpha", 0, 0, has_class},
    {"isdigit", 0, 0, has_class},
    {"islower", 0, 0, has_case},
    {"isspace", 0, 0,
     [](Call call) {
       return boolean(is_true(call.self) && trim_white_space(call.self.text).empty());
     }},
    {"istitle", 0, 0, has_case},
    {"isupper", 0, 0, has_case},
    {"join", 1, 1, join},
    {"lower", 0, 0, change_case},
    {"lstrip", 0, 1, strip},
    {"partition", 1, 1, partition},
    {"removeprefix", 1, 1, remove_affix},
    {"removesuffix", 1, 1, remove_affix},
    {"replace", 2, 3, replace},
    {"rfind", 1, 3, find},
    {"rindex", 1, 3, find},
    {"rpartition", 1, 1, partition},
    {"rsplit", 0, 2, split},
    {"rstrip", 0, 1, strip},
    {"split", 0, 2, split},
    {"splitlines", 0, 1, split_lines},
    {"startswith", 1, 3, has_affix},
    {"strip", 0, 1, strip},
    {"title", 0, 0, change_case},
    {"upper", 0, 0, change_case},
});

}  // namespace

std::span<const Builtin> string_methods() { return kStringMethods; }

}  // namespace policylint::starlark
