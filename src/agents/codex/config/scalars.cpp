#include "agents/codex/config/scalars.h"

#include <fmt/core.h>

#include "agents/codex/config/formats.h"
#include "text/ascii.h"
#include "text/repairs.h"
#include "text/strings.h"

namespace policylint::codex {
namespace {

/// Anything but a few plain words may be a secret in the wrong place.
bool is_safe_to_show(std::string_view text) {
  constexpr std::size_t kLongest = 30;
  return text.size() <= kLongest && std::all_of(text.begin(), text.end(), [](char c) {
           return is_ascii_letter(c) || c == ' ' || c == '_' || c == '-';
         });
}

bool check_range(const Value& value, Shape shape, const KeyPath& path, Faults& faults) {
  const bool is_low = shape["min"] && value.integer < integer_in(shape["min"]);
  if (!is_low && !(shape["max"] && value.integer > integer_in(shape["max"]))) return true;
  const std::string demand = fmt::format("must be at {} {}", is_low ? "least" : "most",
                                         shape[is_low ? "min" : "max"].text());
  faults.refuse({.span = value.span,
                 .problem = fmt::format("{} {}", name_of(path), demand),
                 .lesson = path.back() + demand});
  return false;
}

/// Writes the word that `advice` recommends, which is only one of the ways out.
Repair take_advice(const Value& value, Shape shape, std::string_view advice) {
  for (const std::string& word : shape["enum"].texts()) {
    if (contains(advice, '"' + word + '"')) return respell(value.span, value.text, word, false);
  }
  return {};
}

bool check_word(Value& value, Shape shape, const KeyPath& path, Faults& faults) {
  if (const Data canonical = shape["value_aliases"][value.text]) value.text = canonical.text();
  const std::string setting = fmt::format("{} cannot be {}", name_of(path), code(value.text));
  if (const Data advice = shape["refused"][value.text]) {
    return !faults.refuse_since(shape["until"],
                                {.span = value.span,
                                 .problem = setting + (shape["until"] ? " any more" : ""),
                                 .fix = std::string(advice.text()),
                                 .lesson = path.back() + value.text,
                                 .repair = take_advice(value, shape, advice.text())});
  }
  if (const Data since = shape["value_since"][value.text];
      since && has_change(faults.release(), since.text()) == false) {
    faults.refuse({value.span, fmt::format("{} in {}", setting, to_string(faults.release())),
                   "upgrade Codex"});
    return false;
  }
  if (shape["enum"].contains(value.text)) return true;
  if (const Shape table(shape["keys"][value.text]); table) {
    const std::vector<std::string> needed = table["required"].texts();
    faults.refuse({value.span, fmt::format("{} is a table, not a word", code(value.text)),
                   fmt::format("write `{{ {} = {{ ... }} }}`, with {} inside", value.text,
                               code_list(needed))});
    return false;
  }
  return refuse_word(value, shape["enum"].texts(), path, faults);
}

}  // namespace

bool refuse_word(const Value& value, const std::vector<std::string>& words, const KeyPath& path,
                 Faults& faults) {
  constexpr std::size_t kMostWords = 8;
  const std::optional<std::string> nearest = nearest_name(value.text, words);
  const bool may_be_new = faults.release() > modelled_release() && !nearest;
  faults.refuse(
      {.span = value.span,
       .problem = fmt::format("{} cannot be {}", name_of(path),
                              value.text.empty()            ? "empty"
                              : is_safe_to_show(value.text) ? code(value.text)
                                                            : "this value"),
       .fix = nearest ? fmt::format("did you mean {}?", code(*nearest))
                      : "use " + code_list(words, "or", kMostWords),
       .lesson = path.back() + '=' + value.text,
       .doubt = may_be_new ? "unless it is newer than " + to_string(modelled_release()) : "",
       .repair = nearest ? mend_slip(value.span, value.text, *nearest, words) : Repair{}});
  return false;
}

bool check_scalar(Value& value, Shape shape, const KeyPath& path, Faults& faults) {
  if (value.is_string() && shape["enum"]) return check_word(value, shape, path, faults);
  if (value.kind == Value::Kind::Integer && !check_range(value, shape, path, faults)) return false;
  std::optional<std::string> fault = format_fault(shape["format"].text(), value.text);
  if (shape["nonempty"] && value.text.empty()) fault = "must not be empty";
  if (!fault) return true;
  faults.refuse({.span = value.span,
                 .problem = fmt::format("{} {}", name_of(path), *fault),
                 .lesson = path.back() + *fault});
  return false;
}

}  // namespace policylint::codex
