#include "syntax/starlark/expression_parser.h"

#include <algorithm>

#include "text/strings.h"

namespace policylint::starlark {
namespace {

using enum Node::Kind;
using Level = TokenStream::Level;

enum Precedence { kNone, kOr, kAnd, kNot, kCompare, kBitOr, kXor, kBitAnd, kShift, kSum, kProduct };

constexpr std::size_t kUsualChildren = 4;

Node parse_binary(TokenStream& tokens, int lowest);

int precedence_of(const Token& token) {
  const std::string_view text = token.text;
  if (token.kind != Token::Kind::Symbol || contains(",)]}", text)) return kNone;
  if (text == "or") return kOr;
  if (text == "and") return kAnd;
  if (is_one_of(text, {"==", "!=", "<", ">", "<=", ">=", "in", "not"})) return kCompare;
  if (text == "|") return kBitOr;
  if (text == "^") return kXor;
  if (text == "&") return kBitAnd;
  if (text == "<<" || text == ">>") return kShift;
  if (text == "+" || text == "-") return kSum;
  return is_one_of(text, {"*", "/", "//", "%"}) ? kProduct : kNone;
}

bool at_closing(const TokenStream& tokens) {
  return tokens.at(")") || tokens.at("]") || tokens.at("}") || tokens.at(Token::Kind::End);
}

/// Whether the next token is a name with a single `=` after it.
bool at_named_argument(TokenStream& tokens) {
  if (!tokens.at(Token::Kind::Name)) return false;
  std::string_view rest = tokens.lexer().rest();
  rest.remove_prefix(std::min(rest.find_first_not_of(" \t\r\n"), rest.size()));
  return rest.starts_with('=') && !rest.starts_with("==");
}

/// Takes a comma. Where one was plainly forgotten, reports that and acts as if it were there.
bool accept_comma(TokenStream& tokens, Span previous) {
  if (tokens.accept(",")) return true;
  if (!tokens.at(Token::Kind::String) && !at_named_argument(tokens)) return false;
  tokens.report(syntax_fault(previous, "a comma is missing after this", "add the comma"));
  return true;
}

/// The `for` and `if` clauses of a comprehension, as nested statements around `innermost`.
Node parse_clauses(TokenStream& tokens, Node innermost) {
  const Level level(tokens);
  const Span start = tokens.peek().span;
  if (tokens.accept("if")) {
    Node condition = parse_binary(tokens, kOr);
    Node body = parse_clauses(tokens, std::move(innermost));
    return tokens.node_of(If, start, "", std::move(condition), std::move(body));
  }
  if (!tokens.accept("for")) return innermost;
  Node target = parse_loop_target(tokens);
  tokens.expect("in");
  Node iterable = parse_binary(tokens, kOr);
  Node body = parse_clauses(tokens, std::move(innermost));
  return tokens.node_of(For, start, "", std::move(target), std::move(iterable), std::move(body));
}

/// A list, tuple, dict or comprehension, or an expression in parentheses.
Node parse_brackets(TokenStream& tokens) {
  const Span opening = tokens.take().span;
  const Node::Kind kind = opening.text() == "[" ? List : opening.text() == "{" ? Dict : Tuple;
  std::vector<Node> items;
  items.reserve(kUsualChildren);
  for (bool is_first = true; !at_closing(tokens); is_first = false) {
    items.push_back(parse_expression(tokens));
    if (kind == Dict) {
      tokens.expect(":");
      items.push_back(parse_expression(tokens));
    }
    if (is_first && kind == Tuple && tokens.accept(")")) return std::move(items.front());
    if (is_first && kind != Tuple && tokens.at("for")) {
      Node loop = parse_clauses(tokens, tokens.node(Yield, opening, "", std::move(items)));
      tokens.close(opening);
      return tokens.node_of(Collect, opening, opening.text(), std::move(loop));
    }
    if (at_named_argument(tokens) || !accept_comma(tokens, items.back().span)) break;
    if (at_named_argument(tokens)) break;
  }
  tokens.close(opening);
  return tokens.node(kind, opening, "", std::move(items));
}

Node parse_field(TokenStream& tokens) {
  Node value = parse_expression(tokens);
  const Span start = value.span;
  if (tokens.at("!") && tokens.follows_directly()) {
    tokens.take();
    if (!is_one_of(tokens.peek().text, {"r", "s"})) tokens.fail_expected("`r` or `s`");
    if (tokens.take().text == "r") value = tokens.node_of(Unary, start, "r", std::move(value));
  }
  if (!tokens.at("}")) tokens.fail_expected("the `}` of the f-string's field");
  return value;
}

Node parse_format_string(TokenStream& tokens) {
  const Quoting quoting = tokens.peek().quoting;
  std::vector<Node> pieces;
  while (true) {
    StringPiece piece = tokens.lexer().next_piece(quoting);
    pieces.push_back({.kind = String, .span = quoting.opening, .text = std::move(piece.content)});
    if (piece.is_last) break;
    tokens.take();
    pieces.push_back(parse_field(tokens));
  }
  tokens.end_format_string();
  return tokens.node(FormatString, quoting.opening, "", std::move(pieces));
}

Node parse_string(TokenStream& tokens) {
  Token token = tokens.take();
  // In a list or dict, a second string is more likely the next element than the rest of this one.
  while (tokens.at(Token::Kind::String) && !tokens.lexer().in_list_or_dict()) {
    tokens.report(syntax_fault(tokens.peek().span,
                               "Starlark does not join strings that stand side by side",
                               "put `+` or a comma between them"));
    token.content += tokens.take().content;
  }
  return {.kind = String, .span = token.span, .text = std::move(token.content)};
}

Node parse_operand(TokenStream& tokens) {
  const auto leaf = [&](Node::Kind kind) {
    const Token token = tokens.take();
    return tokens.node(kind, token.span, token.text, {});
  };
  switch (tokens.peek().kind) {
    case Token::Kind::Name:
      return leaf(Name);
    case Token::Kind::Integer:
      return leaf(Integer);
    case Token::Kind::Float:
      return leaf(Float);
    case Token::Kind::Bytes:
      return leaf(Bytes);
    case Token::Kind::String:
      return parse_string(tokens);
    case Token::Kind::FormatStart:
      return parse_format_string(tokens);
    default:
      break;
  }
  if (tokens.at("[") || tokens.at("(") || tokens.at("{")) return parse_brackets(tokens);
  if (tokens.at("...")) return leaf(Ellipsis);
  tokens.fail_expected("a value");
}

Node parse_argument(TokenStream& tokens) {
  const Span start = tokens.peek().span;
  std::string_view label;
  if (tokens.at("*") || tokens.at("**")) label = tokens.take().text;
  const bool may_be_name = label.empty() && tokens.at(Token::Kind::Name);
  Node value = parse_expression(tokens);
  if (may_be_name && value.kind == Name && tokens.at(":")) {
    throw syntax_fault(tokens.peek().span, "an argument is named with `=`, not `:`", "write `=`");
  }
  if (may_be_name && value.kind == Name && tokens.accept("=")) {
    label = start.text();
    value = parse_expression(tokens);
  }
  return tokens.node_of(Argument, start, label, std::move(value));
}

Node parse_call(TokenStream& tokens, Span start, Node function) {
  const Span opening = tokens.take().span;
  std::vector<Node> children;
  children.reserve(kUsualChildren);
  children.push_back(std::move(function));
  while (!at_closing(tokens)) {
    children.push_back(parse_argument(tokens));
    if (!accept_comma(tokens, children.back().span)) break;
  }
  tokens.close(opening);
  return tokens.node(Call, start, "", std::move(children));
}

Node parse_subscript(TokenStream& tokens, Span start, Node object) {
  const Span opening = tokens.take().span;
  const auto bound = [&] {
    return tokens.at(":") || tokens.at("]") ? Node{} : parse_expression(tokens);
  };
  std::vector<Node> children;
  children.push_back(std::move(object));
  children.push_back(tokens.at(":") ? Node{} : parse_expression(tokens));
  const bool is_slice = tokens.accept(":");
  if (is_slice) {
    children.push_back(bound());
    children.push_back(tokens.accept(":") ? bound() : Node{});
  } else if (tokens.accept(",")) {
    children.push_back(parse_expression(tokens));
  }
  tokens.close(opening);
  return tokens.node(is_slice ? Slice : Index, start, "", std::move(children));
}

Node parse_unary(TokenStream& tokens) {
  const Span start = tokens.peek().span;
  if (tokens.accept("-") || tokens.accept("+") || tokens.accept("~")) {
    const Level level(tokens);
    return tokens.node_of(Unary, start, start.text(), parse_unary(tokens));
  }
  Node node = parse_operand(tokens);
  while (true) {
    if (tokens.at("(")) {
      node = parse_call(tokens, start, std::move(node));
    } else if (tokens.at("[")) {
      node = parse_subscript(tokens, start, std::move(node));
    } else if (tokens.accept(".")) {
      const std::string_view name = tokens.expect(Token::Kind::Name, "a name").text;
      node = tokens.node_of(Attribute, start, name, std::move(node));
    } else {
      return node;
    }
  }
}

Node parse_binary(TokenStream& tokens, int lowest) {
  const Level level(tokens);
  const Span start = tokens.peek().span;
  Node left = lowest <= kNot && tokens.accept("not")
                  ? tokens.node_of(Unary, start, "not", parse_binary(tokens, kNot))
                  : parse_unary(tokens);
  for (int found = 0; (found = precedence_of(tokens.peek())) >= lowest;) {
    const std::string_view symbol = tokens.take().text;
    if (symbol == "not") tokens.expect("in");
    Node right = parse_binary(tokens, found + 1);
    left = tokens.node_of(Binary, start, symbol == "not" ? "not in" : symbol, std::move(left),
                          std::move(right));
    if (found == kCompare && precedence_of(tokens.peek()) == kCompare) {
      throw syntax_fault(tokens.peek().span, "comparisons cannot be chained",
                         "join them with `and`");
    }
  }
  return left;
}

Node parse_lambda(TokenStream& tokens) {
  const Level level(tokens);
  const Span start = tokens.take().span;
  std::vector<Node> children = parse_parameters(tokens, ":");
  tokens.expect(":");
  children.emplace_back();
  children.push_back(tokens.node_of(Return, start, "", parse_expression(tokens)));
  return tokens.node(Function, start, "lambda", std::move(children));
}

Node parse_bare_tuple(TokenStream& tokens, Node first, Node (*parse_item)(TokenStream&)) {
  const Span start = first.span;
  if (!tokens.at(",")) return first;
  std::vector<Node> items;
  items.push_back(std::move(first));
  while (tokens.at(",")) {
    const Span comma = tokens.take().span;
    if (tokens.at(Token::Kind::Newline)) {
      tokens.report(syntax_fault(comma, "a statement cannot end with a comma", "remove the comma"));
      break;
    }
    items.push_back(parse_item(tokens));
  }
  return tokens.node(Tuple, start, "", std::move(items));
}

}  // namespace

Node parse_expression(TokenStream& tokens) {
  if (tokens.at("lambda")) return parse_lambda(tokens);
  const Span start = tokens.peek().span;
  Node value = parse_binary(tokens, kOr);
  if (!tokens.accept("if")) return value;
  const Level level(tokens);
  Node condition = parse_binary(tokens, kOr);
  tokens.expect("else");
  Node other = parse_expression(tokens);
  return tokens.node_of(Conditional, start, "", std::move(value), std::move(condition),
                        std::move(other));
}

Node parse_expressions(TokenStream& tokens) {
  return continue_tuple(tokens, parse_expression(tokens));
}

Node continue_tuple(TokenStream& tokens, Node first) {
  return parse_bare_tuple(tokens, std::move(first), parse_expression);
}

Node parse_loop_target(TokenStream& tokens) {
  Node target = parse_bare_tuple(tokens, parse_unary(tokens), parse_unary);
  check_target(target);
  return target;
}

void check_target(const Node& node) {
  if (node.kind == List || node.kind == Tuple) {
    for (const Node& item : node.children) check_target(item);
  } else if (node.kind != Name && node.kind != Attribute &&
             (node.kind != Index || node.children.size() > 2)) {
    throw syntax_fault(node.span, "only a variable or an element can be assigned to");
  }
}

std::vector<Node> parse_parameters(TokenStream& tokens, std::string_view closing) {
  std::vector<Node> parameters;
  while (!tokens.at(closing)) {
    const Span start = tokens.peek().span;
    std::string name(tokens.at("*") || tokens.at("**") ? tokens.take().text : "");
    const bool is_plain = name.empty();
    if (name != "*" || tokens.at(Token::Kind::Name)) {
      name += tokens.expect(Token::Kind::Name, "a parameter's name").text;
    }
    Node type =
        closing != ":" && name != "*" && tokens.accept(":") ? parse_expression(tokens) : Node{};
    Node fallback = is_plain && tokens.accept("=") ? parse_expression(tokens) : Node{};
    parameters.push_back(
        tokens.node_of(Parameter, start, name, std::move(type), std::move(fallback)));
    if (!tokens.accept(",")) break;
  }
  return parameters;
}

}  // namespace policylint::starlark
