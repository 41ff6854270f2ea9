#include <cctype>
#include <utility>

#include "syntax/shell_parser.h"
#include "text/ascii.h"
#include "text/strings.h"

namespace policylint {
namespace {

bool is_name_character(char c) { return std::isalnum(static_cast<unsigned char>(c)) || c == '_'; }

/// Whether the shell expands a word of which `bare` holds the unquoted characters.
bool is_pattern(std::string_view bare) {
  const auto between = [&](char open, char close) {
    const std::size_t begin = bare.find(open);
    const std::size_t end = bare.rfind(close);
    return end != std::string_view::npos && begin < end ? bare.substr(begin, end - begin) : "";
  };
  const std::string_view braces = between('{', '}');
  return has(bare, '*') || has(bare, '?') || !between('[', ']').empty() || has(braces, ',') ||
         contains(braces, "..");
}

}  // namespace

bool is_shell_assignment(std::string_view word) {
  const auto length = std::find_if_not(word.begin(), word.end(), is_name_character) - word.begin();
  if (length == 0 || is_ascii_digit(word[0])) return false;
  word.remove_prefix(length);
  if (word.starts_with('[')) word.remove_prefix(word.find(']') + 1);
  return word.starts_with('=') || word.starts_with("+=");
}

bool ShellParser::ends_word(std::size_t ahead) const {
  const char c = peek(ahead);
  return offset_ + ahead >= text_.size() || is_shell_blank(c) ||
         has(std::string_view("\n;&|<>()"), c) || (in_backticks_ && c == '`');
}

bool ShellParser::at_word() const { return !ends_word(0) || at("<(") || at(">("); }

ShellWord ShellParser::read_word() {
  if (!at_word()) fail();
  const std::size_t begin = offset_;
  ShellWord word{.literal = !at("~")};
  std::string bare;
  while (at_word()) {
    if (eat("\\\n") || read_expansion(word, /*quoted=*/false)) continue;
    if (at("\\\r\n")) break;
    if (eat("'")) {
      read_single_quoted(word);
    } else if (eat("\"")) {
      read_double_quoted(word);
    } else if (eat("\\")) {
      word.text += at_end() ? '\\' : text_[offset_++];
    } else {
      bare += peek();
      word.text += text_[offset_++];
    }
  }
  if (at("(") && since(begin).ends_with('=') && is_shell_assignment(since(begin))) {
    read_array();
    word = {.text = std::string(since(begin)), .literal = false};
  }
  word.source = since(begin);
  if (is_pattern(bare)) word.literal = false;
  return word;
}

void ShellParser::read_single_quoted(ShellWord& word) {
  while (!at_end() && !at("'")) word.text += text_[offset_++];
  expect("'");
}

void ShellParser::read_double_quoted(ShellWord& word) {
  while (!at_end() && !at("\"")) {
    if (eat("\\\n") || read_expansion(word, /*quoted=*/true)) continue;
    if (at("\\") && has(std::string_view("$`\"\\"), peek(1))) ++offset_;
    word.text += text_[offset_++];
  }
  expect("\"");
}

bool ShellParser::read_expansion(ShellWord& word, bool quoted) {
  const std::size_t begin = offset_;
  if (eat("$((")) {
    read_balanced('(', ')', quoted);
    expect(")");
  } else if (eat("$(") || (!quoted && (eat("<(") || eat(">(")))) {
    read_substitution();
  } else if (eat("${")) {
    read_balanced('{', '}', quoted);
  } else if (!in_backticks_ && eat("`")) {
    read_backticks();
  } else if (!quoted && eat("$'")) {
    while (!at_end() && !at("'")) offset_ += at("\\'") || at("\\\\") ? 2 : 1;
    expect("'");
  } else if (at("$") && (is_name_character(peek(1)) || has(std::string_view("@*#?$!-"), peek(1)))) {
    offset_ += 2;
  } else {
    return false;
  }
  word.text += since(begin);
  word.literal = false;
  return true;
}

void ShellParser::read_substitution() {
  const Nested nested(*this);
  // The body of an enclosing command's here-document does not start at a newline in here.
  auto waiting = std::exchange(here_documents_, {});
  read_list();
  here_documents_ = std::move(waiting);
  expect(")");
}

void ShellParser::read_backticks() {
  const Nested nested(*this);
  in_backticks_ = true;
  read_list();
  in_backticks_ = false;
  expect("`");
}

void ShellParser::read_array() {
  const Nested nested(*this);
  expect("(");
  for (skip_blank_lines(); at_word(); skip_blank_lines()) read_word();
  expect(")");
}

void ShellParser::read_balanced(char open, char close, bool quoted) {
  const Nested nested(*this);
  ShellWord ignored;
  for (std::size_t unclosed = 1; unclosed > 0;) {
    if (at_end()) return fail();
    if (read_expansion(ignored, /*quoted=*/true)) continue;
    const char c = text_[offset_++];
    if (c == '\\' && !at_end()) ++offset_;
    if (c == '"') read_double_quoted(ignored);
    if (c == '\'' && !quoted) read_single_quoted(ignored);
    if (c == open) ++unclosed;
    if (c == close) --unclosed;
  }
}

std::optional<ShellRedirect> ShellParser::read_redirect() {
  const std::size_t begin = offset_;
  while (is_ascii_digit(peek())) ++offset_;
  const Keywords operators = {"<<<", "<<-", "<<", "<&", "<>", "<", ">>", ">&", ">|", ">"};
  const bool found = !at_word() && ((offset_ == begin && (eat("&>>") || eat("&>"))) ||
                                    std::any_of(operators.begin(), operators.end(),
                                                [&](auto o) { return eat(o); }));
  if (!found) {
    offset_ = begin;
    return std::nullopt;
  }

  script_.plain = false;
  ShellRedirect redirect{.source = since(begin)};
  skip_blanks();
  redirect.target = read_word();
  if (contains(redirect.source, "<<") && !redirect.source.ends_with("<<<")) {
    here_documents_.push_back({.delimiter = redirect.target.text,
                               .expands = redirect.target.source == redirect.target.text,
                               .strips_tabs = redirect.source.ends_with('-')});
  }
  return redirect;
}

void ShellParser::read_here_document(const HereDocument& document) {
  ShellWord ignored;
  while (!at_end()) {
    while (document.strips_tabs && at("\t")) ++offset_;
    const std::size_t begin = offset_;
    while (!at_end() && !at("\n")) {
      if (document.expands && read_expansion(ignored, /*quoted=*/true)) continue;
      offset_ += document.expands && at("\\") && peek(1) != '\0' ? 2 : 1;
    }
    std::string_view line = since(begin);
    if (line.ends_with('\r')) line.remove_suffix(1);
    if (line == document.delimiter) {
      eat("\n");
      return;
    }
    eat("\n");
  }
}

}  // namespace policylint
