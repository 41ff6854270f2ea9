#pragma once

#include <string_view>
#include <vector>

#include "syntax/starlark/node.h"
#include "syntax/starlark/token_stream.h"

// All of these throw `Fault`.
namespace policylint::starlark {

Node parse_expression(TokenStream& tokens);

/// An expression, or several with commas, which make a tuple.
Node parse_expressions(TokenStream& tokens);

/// The same, where the first expression has been read.
Node continue_tuple(TokenStream& tokens, Node first);

/// What stands between `for` and `in`.
Node parse_loop_target(TokenStream& tokens);

/// Throws unless a value can be assigned to `node`.
void check_target(const Node& node);

/// Stops before `closing`, which is `)` for a `def` and `:` for a `lambda`.
std::vector<Node> parse_parameters(TokenStream& tokens, std::string_view closing);

}  // namespace policylint::starlark
