#include "agents/codex/config/scalars.h"

#include <fmt/core.h>

#include <cmath>
#include <cstdlib>

#include "syntax/regex.h"
#include "text/strings.h"

namespace policylint::codex {
namespace {

constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyz";

bool consists_of(std::string_view text, std::string_view others) {
  return ascii_lower(text).find_first_not_of(fmt::format("{}{}", kLetters, others)) ==
         std::string::npos;
}

/// Anything but a few plain words may be a secret in the wrong place.
bool is_safe_to_show(std::string_view text) {
  return text.size() <= 30 && consists_of(text, " _-");
}

double number_in(std::string spelling) {
  std::erase(spelling, '_');
  return std::strtod(spelling.c_str(), nullptr);
}

bool is_exact_host(std::string_view host) {
  if (host.ends_with('.')) host.remove_suffix(1);
  const std::vector<std::string_view> labels = split(host, '.');
  return std::all_of(labels.begin(), labels.end(), [](std::string_view label) {
    return !label.empty() && consists_of(label, "0123456789-");
  });
}

bool check_range(const Value& value, Shape shape, const KeyPath& path, Faults& faults) {
  const auto bound = [&](std::string_view name) {
    return std::stoll(std::string(shape[name].text()));
  };
  const bool is_low = shape["min"] && value.integer < bound("min");
  if (!is_low && !(shape["max"] && value.integer > bound("max"))) return true;
  const std::string demand =
      fmt::format("must be at {} {}", is_low ? "least" : "most", bound(is_low ? "min" : "max"));
  faults.refuse({.span = value.span,
                 .problem = fmt::format("{} {}", name_of(path), demand),
                 .lesson = path.back() + demand});
  return false;
}

bool check_word(Value& value, Shape shape, const KeyPath& path, Faults& faults) {
  if (const Data canonical = shape["value_aliases"][value.text]) value.text = canonical.text();
  const std::string setting = fmt::format("{} cannot be {}", name_of(path), code(value.text));
  if (const Data advice = shape["refused"][value.text]) {
    return !faults.refuse_since(shape["until"],
                                {.span = value.span,
                                 .problem = setting + (shape["until"] ? " any more" : ""),
                                 .fix = std::string(advice.text()),
                                 .lesson = path.back() + value.text});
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
       .doubt = may_be_new ? "unless it is newer than " + to_string(modelled_release()) : ""});
  return false;
}

std::optional<std::string> format_fault(std::string_view format, const std::string& text) {
  if (format == "regex") {
    const auto error = rust_regex_error(text, RustRegex::Lite);
    if (error) return fmt::format("is not a valid regular expression ({})", *error);
  } else if (format == "seconds") {
    const double seconds = number_in(text);
    if (!(seconds >= 0 && seconds < 0x1p64)) return "must be a finite number, 0 or more";
  } else if (format == "positive") {
    if (!std::isfinite(number_in(text)) || number_in(text) <= 0) return "must be above 0";
  } else if (format == "no-comma") {
    if (contains(text, ",")) return "must be an array to hold several values";
  } else if (format == "exact-host") {
    if (!is_exact_host(text)) return "must be a host name with no wildcard, port or scheme";
  } else if (format == "model-name") {
    if (text.empty() || trim(text) != text || contains(text, "/")) {
      return "must name a model, with no provider and no space around it";
    }
  }
  return std::nullopt;
}

bool check_scalar(Value& value, Shape shape, const KeyPath& path, Faults& faults) {
  if (value.is_string() && shape["enum"]) return check_word(value, shape, path, faults);
  if (value.kind == Value::Kind::Integer && !check_range(value, shape, path, faults)) return false;
  std::optional<std::string> fault = format_fault(shape["format"].text(), value.text);
  if (shape["nonempty"] && trim(value.text).empty()) fault = "must not be blank";
  if (!fault) return true;
  faults.refuse({.span = value.span,
                 .problem = fmt::format("{} {}", name_of(path), *fault),
                 .lesson = path.back() + *fault});
  return false;
}

}  // namespace policylint::codex
