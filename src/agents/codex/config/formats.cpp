#include "agents/codex/config/formats.h"

#include <fmt/core.h>

#include <cmath>
#include <cstdlib>
#include <set>

#include "syntax/regex.h"
#include "text/ascii.h"
#include "text/embedded.h"
#include "text/strings.h"
#include "text/utf8.h"

namespace policylint::codex {
namespace {

/// Whether `text` is made of letters, digits and `others`, and is not empty.
bool is_word(std::string_view text, std::string_view others) {
  return !text.empty() && std::all_of(text.begin(), text.end(), [&](char c) {
    return is_ascii_alnum(c) || contains(others, {&c, 1});
  });
}

double number_in(std::string_view spelling) {
  std::string digits(spelling);
  std::erase(digits, '_');
  return std::strtod(digits.c_str(), nullptr);
}

bool is_seconds(std::string_view text) { return number_in(text) >= 0 && number_in(text) < 0x1p64; }
bool is_fraction(std::string_view text) { return number_in(text) >= 0 && number_in(text) <= 1; }
bool is_positive(std::string_view text) {
  return number_in(text) > 0 && std::isfinite(number_in(text));
}
bool is_digit(std::string_view text) { return text.size() == 1 && is_ascii_digit(text[0]); }
bool is_identifier(std::string_view text) { return is_word(text, "_-"); }
bool is_not_blank(std::string_view text) { return !trim(text).empty(); }
bool has_no_comma(std::string_view text) { return !contains(text, ","); }

bool is_absolute_path(std::string_view text) {
  return text.starts_with('/') || text.starts_with('~') || text.starts_with('\\') ||
         text.find(':') == 1;
}

bool is_web_address(std::string_view text) {
  const std::string url = ascii_lower(trim(text));
  const auto starts = [&](const char* prefix) { return url.starts_with(prefix); };
  return starts("https:") || starts("http://localhost") || starts("http://127.") ||
         starts("http://[");
}

bool is_exact_host(std::string_view host) {
  if (host.ends_with('.')) host.remove_suffix(1);
  const std::vector<std::string_view> labels = split(host, '.');
  return std::all_of(labels.begin(), labels.end(), [](auto label) { return is_word(label, "-"); });
}

bool is_model_name(std::string_view text) {
  return !text.empty() && trim(text) == text && !contains(text, "/");
}

/// Modifiers, each at most once, and then a key.
bool is_key_stroke(std::string_view stroke) {
  const Data keyboard = embedded("schemas/codex/vocabulary.yaml")["keyboard"];
  std::set<std::string_view> modifiers;
  std::string key;
  for (const std::string_view part : split(stroke, '-')) {
    if (part.empty()) continue;
    if (const Data modifier = keyboard["modifiers"][part]) {
      if (!key.empty() || !modifiers.insert(modifier.text()).second) return false;
    } else {
      key += fmt::format("{}{}", key.empty() ? "" : "-", part);
    }
  }
  return count_code_points(key) == 1 || keyboard["keys"].contains(key);
}

bool is_key_binding(std::string_view text) {
  const std::string binding = ascii_lower(trim(text));
  const std::size_t space = binding.find(' ');
  if (space == std::string::npos) return is_key_stroke(binding);
  const std::string_view first = std::string_view(binding).substr(0, space);
  return (first == "leader" || is_key_stroke(first)) &&
         is_key_stroke(trim(std::string_view(binding).substr(space)));
}

struct Format {
  std::string_view name;
  bool (*fits)(std::string_view text);
  std::string_view demand;
};

constexpr Format kFormats[] = {
    {"absolute-path", is_absolute_path, "must be an absolute path"},
    {"digit", is_digit, "must be a digit"},
    {"exact-host", is_exact_host, "must be a host name with no wildcard, port or scheme"},
    {"fraction", is_fraction, "must be between 0 and 1"},
    {"identifier", is_identifier, "must consist of letters, digits, `_` and `-`"},
    {"key-binding", is_key_binding, "must name a key, as `ctrl-a` or `shift-enter` do"},
    {"model-name", is_model_name, "must name a model, with no provider and no space around it"},
    {"no-comma", has_no_comma, "must be an array to hold several values"},
    {"not-blank", is_not_blank, "must not be blank"},
    {"positive", is_positive, "must be above 0"},
    {"seconds", is_seconds, "must be a finite number, 0 or more"},
    {"web-address", is_web_address, "must be an `https://` address"},
};

}  // namespace

std::optional<std::string> format_fault(std::string_view format, std::string_view text) {
  if (format == "regex") {
    const auto error = rust_regex_error(text, RustRegex::Lite);
    if (error) return fmt::format("is not a valid regular expression ({})", *error);
  }
  for (const Format& known : kFormats) {
    if (known.name == format && !known.fits(text)) return std::string(known.demand);
  }
  return std::nullopt;
}

}  // namespace policylint::codex
