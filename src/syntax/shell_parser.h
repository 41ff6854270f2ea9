#pragma once

#include <initializer_list>

#include "syntax/shell.h"

namespace policylint {

/// The recursive descent behind `parse_shell`. Commands are in shell_parser.cpp and words in
/// shell_words.cpp. It never backtracks: a syntax error moves to the end, where every loop stops.
class ShellParser {
 public:
  ShellParser(std::string_view text, Span place) : text_(text), place_(place) {}
  std::optional<ShellScript> parse();

 private:
  using Keywords = std::initializer_list<std::string_view>;

  struct HereDocument {
    std::string delimiter;
    bool expands = false;
    bool strips_tabs = false;
  };

  /// Counts one level of recursion while it lives. Whatever nests is not plain.
  class Nested {
   public:
    explicit Nested(ShellParser& parser);
    Nested(const Nested&) = delete;
    ~Nested() { --parser_.depth_; }

   private:
    ShellParser& parser_;
  };

  bool at_end() const { return offset_ >= text_.size(); }
  char peek(std::size_t ahead = 0) const {
    return offset_ + ahead < text_.size() ? text_[offset_ + ahead] : '\0';
  }
  bool at(std::string_view token) const { return text_.substr(offset_).starts_with(token); }
  bool eat(std::string_view token);
  void expect(std::string_view token);
  void fail();
  std::string_view since(std::size_t begin) const { return text_.substr(begin, offset_ - begin); }

  void skip_blanks();
  void skip_blank_lines();
  bool at_keyword(std::string_view keyword) const;
  bool eat_keyword(std::string_view keyword);
  void expect_keyword(std::string_view keyword);

  /// Reads commands up to one of `closers`, or to what cannot start one. False if there were none.
  bool read_list(Keywords closers = {});
  void read_body(Keywords closers);
  void read_chain();
  void read_command();
  bool read_compound();
  void read_if();
  void read_for();
  void read_loop_body();
  void read_case();
  void read_test();
  void read_function();
  void read_simple_command(bool redirects_only);
  std::optional<ShellRedirect> read_redirect();
  void read_here_document(const HereDocument& document);

  bool ends_word(std::size_t ahead) const;
  bool at_word() const;
  ShellWord read_word();
  void read_single_quoted(ShellWord& word);
  void read_double_quoted(ShellWord& word);
  /// Reads one expansion or substitution into `word`, if one starts here.
  bool read_expansion(ShellWord& word, bool quoted);
  void read_substitution();
  void read_backticks();
  void read_array();
  /// Reads to the `close` that matches an `open` just passed, finding substitutions on the way.
  void read_balanced(char open, char close, bool quoted);

  std::string_view text_;
  Span place_;
  std::size_t offset_ = 0;
  int depth_ = 0;
  bool failed_ = false;
  bool in_backticks_ = false;
  ShellScript script_;
  std::optional<std::size_t> last_command_;
  std::optional<std::size_t> pipe_source_;
  /// Those whose text starts after the next newline.
  std::vector<HereDocument> here_documents_;
};

inline bool is_shell_blank(char c) {
  return c == ' ' || c == '\t' || c == '\r' || c == '\v' || c == '\f';
}

/// Whether `word` has the form `NAME=...`, `NAME+=...` or `NAME[...]=...`.
bool is_shell_assignment(std::string_view word);

}  // namespace policylint
