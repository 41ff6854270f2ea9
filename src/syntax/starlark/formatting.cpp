#include "syntax/starlark/formatting.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "syntax/starlark/fault.h"
#include "syntax/starlark/numbers.h"
#include "text/strings.h"
#include "text/utf8.h"

namespace policylint::starlark {
namespace {

using enum Value::Kind;

/// `style` is `e`, `f` or `g`, as in C. With `g`, a whole number keeps its `.0`.
std::string format_float(double number, char style) {
  constexpr int kDigits = 6;
  if (!std::isfinite(number)) return std::isnan(number) ? "nan" : number > 0 ? "+inf" : "-inf";
  if (style == 'f') return fmt::format("{:f}", number);
  std::string text = fmt::format("{:e}", number);
  if (style == 'e') return text;
  if (number != 0 && std::abs(std::floor(std::log10(std::abs(number)))) >= kDigits) {
    const std::size_t exponent = text.find('e');
    std::size_t end = text.find_last_not_of('0', exponent - 1);
    if (text[end] != '.') ++end;
    return text.erase(end, exponent - end);
  }
  text = fmt::format("{}", number);
  if (!contains(text, "e")) return contains(text, ".") ? text : text + ".0";
  // Only a number of the order of 1e-05 is still written with an exponent.
  std::erase(text, '.');
  text.resize(text.find('e'));
  return text.insert(number < 0 ? 1 : 0, "0.0000");
}

std::string quote(std::string_view text) {
  constexpr std::string_view kEscaped = "\n\r\t\\\"";
  std::string quoted = "\"";
  for (std::size_t offset = 0; offset < text.size();) {
    const auto c = static_cast<std::uint32_t>(next_code_point(text, offset));
    if (c > 0xFF) unsupported("`repr` of a string with characters beyond Latin-1");
    if (const std::size_t known = kEscaped.find(static_cast<char>(c));
        known != std::string_view::npos) {
      quoted += {'\\', "nrt\\\""[known]};
    } else if (c < ' ' || c > '~') {
      quoted += fmt::format("\\x{:02x}", c);
    } else {
      quoted += static_cast<char>(c);
    }
  }
  return quoted + '"';
}

std::string range_repr(const std::vector<Value>& bounds) {
  const std::int64_t start = bounds[0].integer, stop = bounds[1].integer, step = bounds[2].integer;
  if (step != 1) return fmt::format("range({}, {}, {})", start, stop, step);
  return start == 0 ? fmt::format("range({})", stop) : fmt::format("range({}, {})", start, stop);
}

std::string scalar_repr(const Value& value) {
  switch (value.kind) {
    case None:
      return "None";
    case Ellipsis:
      return "Ellipsis";
    case Bool:
      return value.integer != 0 ? "True" : "False";
    case Int:
      return std::to_string(value.integer);
    case Float:
      return format_float(value.real, 'g');
    case String:
      return quote(value.text);
    case Range:
      return range_repr(value.items());
    case Iterator:
      return "iterator";
    default:
      if (value.function && !value.function->definition) return std::string(value.function->name);
      unsupported(fmt::format("{} turned into text", describe(value.kind)));
  }
}

/// `open` holds the collections that are being written, to cut cycles short.
void append_repr(Heap& heap, std::string& text, const Value& value,
                 std::vector<const Collection*>& open) {
  heap.spend();
  heap.spend_on(value.text);
  if (!value.is(List) && !value.is(Tuple) && !value.is(Dict))
    return heap.append(text, scalar_repr(value));
  const std::string_view brackets = value.is(List) ? "[]" : value.is(Tuple) ? "()" : "{}";
  text += brackets.front();
  if (has(open, value.collection)) {
    text += "...";
  } else {
    open.push_back(value.collection);
    heap.check_depth(static_cast<int>(open.size()));
    for (std::size_t index = 0; index < value.items().size(); ++index) {
      if (index > 0) text += ", ";
      if (value.is(Dict)) {
        append_repr(heap, text, value.collection->keys[index], open);
        text += ": ";
      }
      append_repr(heap, text, value.items()[index], open);
    }
    if (value.is(Tuple) && value.items().size() == 1) text += ',';
    open.pop_back();
  }
  text += brackets.back();
}

std::string convert(Heap& heap, char letter, const Value& value) {
  switch (letter) {
    case 's':
      return to_str(heap, value);
    case 'r':
      return to_repr(heap, value);
    case 'd':
      return std::to_string(truncated(value));
    case 'o':
      return fmt::format("{:o}", expect(value, Int).integer);
    case 'x':
      return fmt::format("{:x}", expect(value, Int).integer);
    case 'X':
      return fmt::format("{:X}", expect(value, Int).integer);
    default:
      break;
  }
  if (!value.is(Int)) expect(value, Float);
  const char style = ascii_lower({&letter, 1}).front();
  std::string text = format_float(value.as_real(), style);
  if (style != letter) std::replace(text.begin(), text.end(), 'e', 'E');
  return text;
}

/// Finds the argument that each field of a format string means.
struct Fields {
  std::span<const Argument> positional;
  std::span<const Argument> named;
  std::size_t next = 0;
  bool is_numbered = false;

  const Value& find(Heap& heap, std::string_view name) {
    if (name.find_first_not_of("0123456789") != std::string_view::npos) {
      if (name.find_first_of(".,[]") != std::string_view::npos)
        fail("a field of `format` takes a plain name or number");
      heap.spend(named.size());
      for (const Argument& argument : named) {
        if (argument.name == name) return argument.value;
      }
      fail(fmt::format("`format` has no argument named {}", code(name)));
    }
    std::size_t index = name.empty() ? next++ : positional.size();
    std::from_chars(name.data(), name.data() + name.size(), index);
    is_numbered = is_numbered || !name.empty();
    if (is_numbered && next > 0) fail("`format` cannot mix numbered fields with `{}`");
    if (index >= positional.size()) fail("`format` has more fields than arguments");
    return positional[index].value;
  }

  std::string fill(Heap& heap, std::string_view field) {
    const std::size_t mark = field.find('!');
    const std::string_view conversion =
        mark == std::string_view::npos ? "s" : field.substr(mark + 1);
    if (conversion != "s" && conversion != "r") fail("a field's conversion is `!s` or `!r`");
    return convert(heap, conversion.front(), find(heap, field.substr(0, mark)));
  }
};

}  // namespace

std::string to_repr(Heap& heap, const Value& value) {
  std::string text;
  std::vector<const Collection*> open;
  append_repr(heap, text, value, open);
  return text;
}

std::string to_str(Heap& heap, const Value& value) {
  return value.is(String) ? std::string(value.text) : to_repr(heap, value);
}

Value interpolate(Heap& heap, std::string_view format, const Value& operand) {
  std::span<const Value> values = operand.is(Tuple) ? operand.items() : std::span(&operand, 1);
  heap.spend_on(format);
  std::string text;
  for (std::size_t at = 0; at < format.size(); ++at) {
    if (format[at] != '%' || format.substr(++at).starts_with('%')) {
      text += format[at];
      continue;
    }
    if (at == format.size() || !contains("srdoxXeEfFgG", format.substr(at, 1))) {
      fail("`%` takes a plain conversion such as `%s` or `%d`, with no width or name");
    }
    if (values.empty()) fail("the format has more conversions than values");
    heap.append(text, convert(heap, format[at], values.front()));
    values = values.subspan(1);
  }
  if (!values.empty()) fail("the format has fewer conversions than values");
  return heap.string(std::move(text));
}

Value format_fields(Heap& heap, std::string_view format, std::span<const Argument> positional,
                    std::span<const Argument> named) {
  Fields fields{positional, named};
  std::string text;
  for (std::size_t at = 0; at < format.size(); ++at) {
    const char c = format[at];
    if ((c != '{' && c != '}') || format.substr(++at).starts_with(c)) {
      text += c;
      continue;
    }
    const std::size_t end = format.find_first_of("{}", at);
    if (c == '}' || end == std::string_view::npos || format[end] == '{') {
      fail("the format has an unmatched brace", "write `{{` or `}}` for a brace");
    }
    heap.append(text, fields.fill(heap, format.substr(at, end - at)));
    at = end;
  }
  return heap.string(std::move(text));
}

}  // namespace policylint::starlark
