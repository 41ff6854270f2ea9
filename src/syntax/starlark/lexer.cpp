#include "syntax/starlark/lexer.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>

#include "syntax/data_text.h"
#include "text/ascii.h"
#include "text/strings.h"
#include "text/typography.h"
#include "text/utf8.h"

namespace policylint::starlark {
namespace {

using enum Token::Kind;

constexpr std::string_view kDigits = "0123456789";

std::size_t skip_over(std::string_view text, std::size_t from, std::string_view characters) {
  return std::min(text.find_first_not_of(characters, from), text.size());
}

std::size_t line_end_length(std::string_view text) {
  return text.starts_with('\n') ? 1 : text.starts_with("\r\n") ? 2 : 0;
}

/// The length of a hexadecimal, octal or binary integer, or 0.
std::size_t prefixed_integer_length(std::string_view text) {
  const std::string prefix = ascii_lower(text.substr(0, 2));
  const std::string_view digits = prefix == "0x"   ? "0123456789abcdefABCDEF"
                                  : prefix == "0o" ? "01234567"
                                  : prefix == "0b" ? "01"
                                                   : "";
  const std::size_t end = skip_over(text, 2, digits);
  return end > 2 ? end : 0;
}

std::size_t symbol_length(std::string_view text) {
  if (contains("()[]{},:;~", text.substr(0, 1))) return 1;
  if (is_one_of(text.substr(0, 3), {"//=", "<<=", ">>=", "..."})) return 3;
  if (is_one_of(text.substr(0, 2), {"**", "//", "<<", ">>", "->"})) return 2;
  if (contains("+-*/%&|^<>=!", text.substr(0, 1))) return text.substr(1).starts_with('=') ? 2 : 1;
  return text.starts_with('.') ? 1 : 0;
}

Fault slash_comment(Span slashes) {
  return syntax_fault(slashes, "`//` does not start a comment in Starlark", "write `#`");
}

Fault reserved_word(Span word) {
  const std::string_view text = word.text();
  std::string fix = "choose another name, or put the word in quotes";
  if (text == "while") fix = "loop with `for`";
  if (text == "is") fix = "compare with `==`";
  if (text == "import" || text == "from") fix = "copy what you need into this file";
  return syntax_fault(word, fmt::format("`{}` is reserved and has no use in Starlark", text), fix);
}

Fault stray_character(const SourceFile& file, std::size_t offset) {
  std::size_t end = offset;
  const char32_t c = next_code_point(file.text(), end);
  const Span span{&file, offset, end};
  if (c >= U'‘' && c <= U'‟') {
    return syntax_fault(span, "a curly quote does not start a string", "write `\"`");
  }
  if (c == 0) {
    // It may have begun in a comment above. To look back further for each fault would be slow.
    constexpr std::size_t kLookBack = 4096;
    if (const auto wide = find_appended_utf16(
            {&file, offset - std::min(offset, kLookBack), file.text().size()})) {
      return syntax_fault(wide->span, wide->message, wide->fix);
    }
  }
  if (look_alike(c) == LookAlike::Space) {
    return syntax_fault(span, "this is " + describe_character(c), "use an ordinary space");
  }
  if (c == '`') return syntax_fault(span, "a backtick is not Starlark", "quote strings with `\"`");
  if (c == '\r') {
    return syntax_fault(span, "a carriage return alone does not end a line",
                        "save the file with LF or CRLF line ends");
  }
  const std::string name = c > ' ' && c < 0x7F
                               ? code(span.text())
                               : fmt::format("U+{:04X}", static_cast<std::uint32_t>(c));
  return syntax_fault(span,
                      fmt::format("the character {} may stand only in a string or comment", name));
}

}  // namespace

std::size_t name_length(std::string_view text) {
  if (text.empty() || is_ascii_digit(text.front())) return 0;
  const auto is_part = [](char c) { return is_ascii_alnum(c) || c == '_'; };
  return std::find_if_not(text.begin(), text.end(), is_part) - text.begin();
}

Lexer::Lexer(const SourceFile& file, Faults& faults) : file_(file), faults_(faults) {
  restart(file.text().starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
  if (at_ > 0) {
    report_slip(faults_,
                syntax_fault({&file, 0, at_}, "the file starts with a byte-order mark (BOM)",
                             "save it as UTF-8 without a BOM"));
  }
}

void Lexer::restart(std::size_t offset) {
  at_ = offset;
  brackets_.clear();
  indents_ = {0};
  pending_ = 0;
  at_line_start_ = true;
  after_operand_ = false;
}

Fault Lexer::explain(Fault fault) const {
  const Span line = fault.span ? line_span(file_, fault.span.line()) : Span{};
  if (is_one_of(line.text().substr(0, 7), {"<<<<<<<", "=======", ">>>>>>>"})) {
    return syntax_fault(line, "a merge-conflict marker was left here", "finish the merge");
  }
  if (last_slashes_ && last_slashes_.line() == fault.span.line())
    return slash_comment(last_slashes_);
  return fault;
}

Token Lexer::take(Token::Kind kind, std::size_t length) {
  Token token{.kind = kind, .span = {&file_, at_, at_ + length}, .text = rest().substr(0, length)};
  at_ += length;
  return token;
}

void Lexer::skip_comment() { at_ += std::min(rest().find_first_of("\r\n"), rest().size()); }

void Lexer::skip_slash_comment() {
  report_slip(faults_, slash_comment({&file_, at_, at_ + 2}));
  skip_comment();
}

void Lexer::skip_tab() {
  if (at_ >= next_tab_report_) {
    report_slip(faults_, syntax_fault({&file_, at_, at_ + 1},
                                      "tabs are not allowed outside strings and comments",
                                      "replace the tabs with spaces"));
    next_tab_report_ = file_.text().find('\n', at_);
  }
  ++at_;
}

void Lexer::skip_spaces() {
  while (!rest().empty()) {
    const char c = rest().front();
    if (c == ' ') {
      ++at_;
    } else if (c == '\t') {
      skip_tab();
    } else if (c == '#') {
      skip_comment();
    } else if (!after_operand_ && rest().starts_with("//")) {
      skip_slash_comment();
    } else if (c == '\\' && line_end_length(rest().substr(1)) > 0) {
      at_ += 1 + line_end_length(rest().substr(1));
    } else if (!brackets_.empty() && line_end_length(rest()) > 0) {
      at_ += line_end_length(rest());
    } else {
      return;
    }
  }
}

/// Skips blank lines and comments, where tabs are allowed, and measures the next line.
void Lexer::read_indentation() {
  std::size_t start = at_;
  while (true) {
    at_ += skip_over(rest(), 0, " \t\r");
    if (rest().starts_with("//")) skip_slash_comment();
    if (rest().starts_with('#') || rest().starts_with('\r')) {
      at_ += std::min(rest().find('\n'), rest().size());
    }
    if (!rest().starts_with('\n')) break;
    start = ++at_;
  }
  std::size_t width = 0;
  const std::size_t end = at_;
  for (at_ = rest().empty() ? end : start; at_ < end;) {
    const char c = rest().front();
    width += c == '\r' ? 0 : c == '\t' ? 4 : 1;
    if (c == '\t') {
      skip_tab();
    } else {
      ++at_;
    }
  }
  if (width > indents_.back()) {
    indents_.push_back(width);
    pending_ = 1;
  }
  for (; width < indents_.back(); --pending_) indents_.pop_back();
  if (width != indents_.back()) {
    throw syntax_fault({&file_, start, end}, "this indentation matches no enclosing block");
  }
}

Token Lexer::next() {
  if (at_line_start_ && pending_ == 0) {
    read_indentation();
    at_line_start_ = rest().empty();
  }
  if (pending_ != 0) {
    const bool is_indent = pending_ > 0;
    pending_ += is_indent ? -1 : 1;
    return take(is_indent ? Indent : Dedent, 0);
  }
  skip_spaces();
  Token token = read_token();
  after_operand_ =
      token.kind == Symbol ? is_one_of(token.text, {")", "]", "}", "..."}) : token.kind != Newline;
  return token;
}

Token Lexer::read_token() {
  const std::string_view text = rest();
  if (text.empty() && (at_line_start_ || !brackets_.empty())) return take(End, 0);
  if (text.empty() || line_end_length(text) > 0) {
    at_line_start_ = true;
    Token token = take(Newline, 0);
    at_ += line_end_length(text);
    return token;
  }
  if (text[0] == '"' || text[0] == '\'') return read_string("");
  if (is_ascii_digit(text[0]) || (text[0] == '.' && text.size() > 1 && is_ascii_digit(text[1]))) {
    return read_number();
  }
  return name_length(text) > 0 ? read_word() : read_symbol();
}

Token Lexer::read_word() {
  const std::string_view word = rest().substr(0, name_length(rest()));
  if (is_one_of(rest().substr(word.size(), 1), {"\"", "'"}) &&
      is_one_of(word, {"r", "f", "fr", "b", "br", "rb"})) {
    return read_string(word);
  }
  if (is_one_of(word,
                {"as", "assert", "async", "await", "class", "del", "except", "finally", "from",
                 "global", "import", "is", "nonlocal", "raise", "try", "while", "with", "yield"})) {
    throw reserved_word(take(Name, word.size()).span);
  }
  const bool is_keyword =
      is_one_of(word, {"and", "break", "continue", "def", "elif", "else", "for", "if", "in",
                       "lambda", "load", "not", "or", "pass", "return"});
  return take(is_keyword ? Symbol : Name, word.size());
}

Token Lexer::read_number() {
  const std::string_view text = rest();
  if (const std::size_t length = prefixed_integer_length(text)) return take(Integer, length);
  const std::size_t whole = skip_over(text, 0, kDigits);
  std::size_t end = text.substr(whole, 1) == "." ? skip_over(text, whole + 1, kDigits) : whole;
  if (is_one_of(text.substr(end, 1), {"e", "E"})) {
    const std::size_t digits = end + (is_one_of(text.substr(end + 1, 1), {"+", "-"}) ? 2 : 1);
    if (const std::size_t last = skip_over(text, digits, kDigits); last > digits) end = last;
  }
  Token token = take(end == whole ? Integer : Float, end);
  if (token.kind == Integer && whole > 1 && text[0] == '0') {
    throw syntax_fault(token.span, "an integer cannot start with 0", "put it in quotes");
  }
  return token;
}

Token Lexer::read_string(std::string_view prefix) {
  const Quoting quoting = read_quoting(file_, at_, prefix.size());
  Token token = take(FormatStart, quoting.opening.end - at_);
  token.quoting = quoting;
  if (quoting.has_fields) return token;
  token.kind = quoting.is_bytes ? Bytes : String;
  token.content = read_string_piece(quoting, at_).content;
  token.span.end = at_;
  token.text = token.span.text();
  return token;
}

StringPiece Lexer::next_piece(const Quoting& quoting) {
  StringPiece piece = read_string_piece(quoting, at_);
  if (!piece.is_last) brackets_ += '{';
  after_operand_ = piece.is_last;
  return piece;
}

Token Lexer::read_symbol() {
  const std::size_t length = symbol_length(rest());
  if (length == 0) throw stray_character(file_, at_);
  Token token = take(Symbol, length);
  if (contains("([{", token.text)) brackets_ += token.text;
  if (contains(")]}", token.text) && !brackets_.empty()) brackets_.pop_back();
  if (token.text == "//") last_slashes_ = token.span;
  return token;
}

}  // namespace policylint::starlark
