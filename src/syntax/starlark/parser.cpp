#include "syntax/starlark/parser.h"

#include <algorithm>

#include "syntax/starlark/expression_parser.h"
#include "syntax/starlark/token_stream.h"
#include "text/strings.h"

namespace policylint::starlark {
namespace {

using enum Node::Kind;

Node parse_statement(TokenStream& tokens);

Node parse_assignment_or_expression(TokenStream& tokens) {
  const Span start = tokens.peek().span;
  Node target = parse_expression(tokens);
  const bool is_bare_tuple = tokens.at(",");
  target = continue_tuple(tokens, std::move(target));
  const std::string_view symbol = tokens.peek().text;
  if (is_one_of(symbol, {"+=", "-=", "*=", "/=", "//=", "%=", "&=", "|=", "^=", "<<=", ">>="})) {
    if (target.kind == List || target.kind == Tuple) tokens.fail_expected("`=`");
    check_target(target);
    tokens.take();
    return tokens.node_of(Update, start, symbol.substr(0, symbol.size() - 1), std::move(target),
                          parse_expressions(tokens));
  }
  if (!tokens.at("=") && !tokens.at(":")) {
    if (is_bare_tuple && target.children.size() > 1)
      tokens.report(syntax_fault(target.span, "a comma cannot separate statements",
                                 "put each on its own line"));
    return target;
  }
  check_target(target);
  const bool is_single = target.kind != List && target.kind != Tuple;
  Node type = is_single && tokens.accept(":") ? parse_expression(tokens) : Node{};
  tokens.expect("=");
  Node value = parse_expressions(tokens);
  return tokens.node_of(Assign, start, "", std::move(target), std::move(value), std::move(type));
}

Node parse_small_statement(TokenStream& tokens) {
  const Span start = tokens.peek().span;
  if (tokens.accept("pass")) return tokens.node_of(Block, start, "");
  if (tokens.accept("break")) return tokens.node_of(Break, start, "");
  if (tokens.accept("continue")) return tokens.node_of(Continue, start, "");
  if (tokens.accept("return")) {
    const bool is_bare = tokens.at(Token::Kind::Newline) || tokens.at(";");
    return tokens.node_of(Return, start, "", is_bare ? Node{} : parse_expressions(tokens));
  }
  if (tokens.at("load")) {
    throw Fault{.span = start,
                .message = "`load` is not available, as files cannot share definitions",
                .fix = "copy what you need into this file"};
  }
  return parse_assignment_or_expression(tokens);
}

/// Leaves the line's end to the caller: taking it reads the next line, whose faults are its own.
Node parse_line(TokenStream& tokens) {
  const Span start = tokens.peek().span;
  std::vector<Node> statements;
  do {
    statements.push_back(parse_small_statement(tokens));
  } while (tokens.accept(";") && !tokens.at(Token::Kind::Newline));
  if (!tokens.at(Token::Kind::Newline)) tokens.fail_expected("the end of the line");
  if (statements.size() == 1) return std::move(statements.front());
  return tokens.node(Block, start, "", std::move(statements));
}

void skip_line_ends(TokenStream& tokens) {
  while (tokens.at(Token::Kind::Newline)) tokens.take();
}

Node parse_body(TokenStream& tokens) {
  const TokenStream::Level level(tokens);
  tokens.expect(":");
  if (!tokens.at(Token::Kind::Newline)) {
    Node line = parse_line(tokens);
    skip_line_ends(tokens);
    return line;
  }
  skip_line_ends(tokens);
  const Span start = tokens.expect(Token::Kind::Indent, "an indented line").span;
  std::vector<Node> statements;
  for (; !tokens.at(Token::Kind::Dedent); skip_line_ends(tokens)) {
    statements.push_back(parse_statement(tokens));
  }
  tokens.take();
  return tokens.node(Block, start, "", std::move(statements));
}

Node parse_def(TokenStream& tokens) {
  const Span start = tokens.take().span;
  const Token name = tokens.expect(Token::Kind::Name, "the function's name");
  Node target = tokens.node_of(Name, name.span, name.text);
  tokens.expect("(");
  std::vector<Node> children = parse_parameters(tokens, ")");
  tokens.expect(")");
  children.push_back(tokens.accept("->") ? parse_expression(tokens) : Node{});
  children.push_back(parse_body(tokens));
  Node function = tokens.node(Function, start, name.text, std::move(children));
  return tokens.node_of(Assign, start, "", std::move(target), std::move(function), Node{});
}

Node parse_if(TokenStream& tokens) {
  const Span start = tokens.take().span;
  std::vector<Node> children;
  do {
    children.push_back(parse_expression(tokens));
    children.push_back(parse_body(tokens));
  } while (tokens.accept("elif"));
  if (tokens.accept("else")) children.push_back(parse_body(tokens));
  return tokens.node(If, start, "", std::move(children));
}

Node parse_for(TokenStream& tokens) {
  const Span start = tokens.take().span;
  Node target = parse_loop_target(tokens);
  tokens.expect("in");
  Node iterable = parse_expression(tokens);
  Node body = parse_body(tokens);
  return tokens.node_of(For, start, "", std::move(target), std::move(iterable), std::move(body));
}

Node parse_statement(TokenStream& tokens) {
  if (tokens.at("def")) return parse_def(tokens);
  if (tokens.at("if")) return parse_if(tokens);
  if (tokens.at("for")) return parse_for(tokens);
  if (tokens.at(Token::Kind::Indent)) {
    throw syntax_fault(tokens.peek().span, "this line is indented, but no block starts above it",
                       "remove the indentation");
  }
  return parse_line(tokens);
}

/// The start of the first line from `first_line` on that starts with a call, or the file's end.
std::size_t find_next_call(const SourceFile& file, int first_line) {
  for (int line = first_line; line <= file.line_count(); ++line) {
    const std::string_view text = file.line_text(line);
    const std::size_t length = name_length(text);
    if (length > 0 && text.substr(length).starts_with('(')) return file.line_start(line);
  }
  return file.text().size();
}

}  // namespace

Node parse(const SourceFile& file, Faults& faults, Effort& in_all) {
  TokenStream tokens(file, faults);
  Node block{.kind = Block, .span = {&file, 0, 0}};
  int resumed_line = 1;
  while (true) {
    try {
      tokens.take();
      for (skip_line_ends(tokens); !tokens.at(Token::Kind::End); skip_line_ends(tokens)) {
        block.children.push_back(parse_statement(tokens));
      }
      in_all.tokens += tokens.taken();
      return block;
    } catch (const Fault& fault) {
      faults.push_back(tokens.lexer().explain(fault));
      block.children.push_back({.kind = Lost, .span = fault.span});
      // Never before the line that the lexer has reached, so that no text is read many times.
      const int line = std::max(
          {fault.span.line() + 1, resumed_line + 1, file.line_of(tokens.lexer().offset())});
      const std::size_t next = find_next_call(file, line);
      resumed_line = file.line_of(next);
      tokens.lexer().restart(next);
    }
  }
}

}  // namespace policylint::starlark
