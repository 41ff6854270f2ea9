#include "syntax/starlark/numbers.h"

#include <fmt/core.h>

#include <charconv>
#include <cmath>
#include <cstdlib>
#include <limits>
#include <utility>

#include "syntax/starlark/fault.h"
#include "text/strings.h"

namespace policylint::starlark {
namespace {

using enum Value::Kind;

[[noreturn]] void overflow() { unsupported("an integer of more than 64 bits"); }

[[noreturn]] void not_a_number(std::string_view text) {
  fail(fmt::format("{} cannot be read as a number", code(text)));
}

Value shift(std::string_view symbol, std::int64_t left, std::int64_t right) {
  constexpr std::int64_t kWidest = 63;
  if (right < 0) fail("a shift cannot be negative");
  if (symbol == ">>" || left == 0) return integer(left >> std::min(right, kWidest));
  // starlark-rust loses the bits that such a shift moves out of a small integer.
  if (right < 32 && std::in_range<std::int32_t>(left))
    return integer(static_cast<std::int32_t>(left << right));
  if (right >= kWidest) overflow();
  return calculate("*", integer(left), integer(std::int64_t{1} << right));
}

Value divide(std::string_view symbol, std::int64_t left, std::int64_t right) {
  if (left == std::numeric_limits<std::int64_t>::min() && right == -1) overflow();
  const bool rounds_up = left % right != 0 && (left < 0) != (right < 0);
  if (symbol == "//") return integer(left / right - (rounds_up ? 1 : 0));
  return integer(left % right + (rounds_up ? right : 0));
}

Value calculate_integers(std::string_view symbol, std::int64_t left, std::int64_t right) {
  if (symbol == "&") return integer(left & right);
  if (symbol == "|") return integer(left | right);
  if (symbol == "^") return integer(left ^ right);
  if (symbol == "<<" || symbol == ">>") return shift(symbol, left, right);
  if (symbol == "//" || symbol == "%") return divide(symbol, left, right);
  std::int64_t result = 0;
  const bool overflows = symbol == "+"   ? __builtin_add_overflow(left, right, &result)
                         : symbol == "-" ? __builtin_sub_overflow(left, right, &result)
                                         : __builtin_mul_overflow(left, right, &result);
  if (overflows) overflow();
  return integer(result);
}

Value calculate_reals(std::string_view symbol, double left, double right) {
  if (symbol == "+") return real(left + right);
  if (symbol == "-") return real(left - right);
  if (symbol == "*") return real(left * right);
  if (symbol == "/") return real(left / right);
  if (symbol == "//") return real(std::floor(left / right));
  if (symbol != "%") return {};
  const double remainder = std::fmod(left, right);
  return real(remainder != 0 && (remainder < 0) != (right < 0) ? remainder + right : remainder);
}

}  // namespace

Value parse_integer(std::string_view text, int base) {
  const bool is_negative = text.starts_with('-');
  std::string_view digits = text.substr(is_negative || text.starts_with('+') ? 1 : 0);
  const std::string prefix = ascii_lower(digits.substr(0, 2));
  const int prefixed = prefix == "0x" ? 16 : prefix == "0o" ? 8 : prefix == "0b" ? 2 : 0;
  if (prefixed != 0 && (base == 0 || base == prefixed)) {
    base = prefixed;
    digits.remove_prefix(2);
  }
  if (digits.empty() || digits.starts_with('-') || digits.starts_with('_')) not_a_number(text);
  std::string plain(digits);
  std::erase(plain, '_');
  std::int64_t value = 0;
  const char* end = plain.data() + plain.size();
  const auto result = std::from_chars(plain.data(), end, value, base == 0 ? 10 : base);
  if (result.ptr != end) not_a_number(text);
  if (result.ec != std::errc{}) overflow();
  return integer(is_negative ? -value : value);
}

Value parse_float(std::string_view text) {
  const std::string spelling(text);
  char* end = nullptr;
  const double value = std::strtod(spelling.c_str(), &end);
  // C also reads hexadecimal, leading spaces and `nan(...)`.
  if (text.empty() || end != spelling.c_str() + spelling.size() || trim(text) != text ||
      text.find_first_of("xX(") != std::string_view::npos) {
    not_a_number(text);
  }
  return real(value);
}

std::int64_t truncated(const Value& number) {
  if (!number.is(Float)) return expect(number, Int).integer;
  if (!std::isfinite(number.real)) fail("this float has no integer value");
  if (std::abs(number.real) >= 0x1p63) overflow();
  return static_cast<std::int64_t>(number.real);
}

Value calculate(std::string_view symbol, const Value& left, const Value& right) {
  if (is_one_of(symbol, {"/", "//", "%"}) && right.as_real() == 0) fail("this divides by zero");
  if (left.is(Int) && right.is(Int) && symbol != "/") {
    return calculate_integers(symbol, left.integer, right.integer);
  }
  return calculate_reals(symbol, left.as_real(), right.as_real());
}

}  // namespace policylint::starlark
