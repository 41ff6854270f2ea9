#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "syntax/starlark/fault.h"
#include "syntax/starlark/string_literal.h"
#include "text/source.h"

namespace policylint::starlark {

struct Token {
  /// Keywords count as symbols. A `FormatStart` is an f-string's prefix and opening quote.
  enum class Kind {
    End,
    Newline,
    Indent,
    Dedent,
    Symbol,
    Name,
    Integer,
    Float,
    String,
    Bytes,
    FormatStart
  };

  Kind kind = Kind::End;
  Span span;
  /// As written.
  std::string_view text;
  /// Of a string.
  std::string content;
  Quoting quoting;
};

/// The length of the name that `text` starts with, or 0.
std::size_t name_length(std::string_view text);

/// Records the faults that it can read past, such as tabs, and throws the others.
class Lexer {
 public:
  Lexer(const SourceFile& file, Faults& faults);

  Token next();
  /// Reads an f-string on, from the last token to the next field or to its end.
  StringPiece next_piece(const Quoting& quoting);
  /// Starts afresh at the beginning of a line.
  void restart(std::size_t offset);

  std::size_t offset() const { return at_; }
  std::string_view rest() const { return file_.text().substr(at_); }
  bool in_list_or_dict() const { return !brackets_.empty() && brackets_.back() != '('; }
  /// The fault to report in place of `fault`: the same, unless it lies in a `//` comment.
  Fault explain(Fault fault) const;

 private:
  Token take(Token::Kind kind, std::size_t length);
  void skip_comment();
  void skip_slash_comment();
  void skip_tab();
  void skip_spaces();
  void read_indentation();
  Token read_token();
  Token read_word();
  Token read_number();
  Token read_string(std::string_view prefix);
  Token read_symbol();

  const SourceFile& file_;
  Faults& faults_;
  std::size_t at_ = 0;
  std::string brackets_;
  std::vector<std::size_t> indents_;
  /// Indents to hand out if positive, dedents if negative.
  int pending_ = 0;
  bool at_line_start_ = true;
  bool after_operand_ = false;
  Span last_slashes_;
  std::size_t next_tab_report_ = 0;
};

}  // namespace policylint::starlark
