#pragma once

#include <string_view>
#include <utility>
#include <vector>

#include "syntax/starlark/fault.h"
#include "syntax/starlark/lexer.h"
#include "syntax/starlark/node.h"

namespace policylint::starlark {

/// The parser's view of the lexer: one token of look-ahead.
class TokenStream {
 public:
  TokenStream(const SourceFile& file, Faults& faults) : lexer_(file, faults), faults_(faults) {}

  const Token& peek() const { return token_; }
  bool at(Token::Kind kind) const { return token_.kind == kind; }
  bool at(std::string_view symbol) const {
    return at(Token::Kind::Symbol) && token_.text == symbol;
  }
  /// Whether no space stands before the next token.
  bool follows_directly() const { return token_.span.begin == previous_end_; }
  Token take();
  std::size_t taken() const { return taken_; }
  bool accept(std::string_view symbol);
  void expect(std::string_view symbol);
  Token expect(Token::Kind kind, std::string_view description);
  /// Takes the bracket that matches `opening`.
  void close(Span opening);
  [[noreturn]] void fail_expected(std::string_view description) const;
  void report(Fault fault) { report_slip(faults_, std::move(fault)); }

  Lexer& lexer() { return lexer_; }
  /// Takes the end of an f-string, which the lexer has just read.
  void end_format_string();

  /// A node that reaches from `start` to the last token taken.
  Node node(Node::Kind kind, Span start, std::string_view text, std::vector<Node> children) const;

  template <typename... Nodes>
  Node node_of(Node::Kind kind, Span start, std::string_view text, Nodes... nodes) const {
    std::vector<Node> children;
    children.reserve(sizeof...(nodes));
    (children.push_back(std::move(nodes)), ...);
    return node(kind, start, text, std::move(children));
  }

  /// Counts one level of the parser's recursion while it lives.
  class Level {
   public:
    explicit Level(TokenStream& tokens);
    Level(const Level&) = delete;
    ~Level() { --tokens_.depth_; }

   private:
    TokenStream& tokens_;
  };

 private:
  Lexer lexer_;
  Faults& faults_;
  Token token_;
  std::size_t previous_end_ = 0;
  std::size_t taken_ = 0;
  int depth_ = 0;
};

}  // namespace policylint::starlark
