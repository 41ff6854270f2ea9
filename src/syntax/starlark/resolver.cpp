#include "syntax/starlark/resolver.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "text/strings.h"

namespace policylint::starlark {
namespace {

using enum Node::Kind;

/// Suggestions compare with every name in sight, so only the first few get one.
constexpr std::size_t kMaxSuggestions = 20;
constexpr std::size_t kLongestSuggestion = 64;

/// After that of the globals.
constexpr int kFileLevel = 2;

/// The names that a function or a comprehension binds.
struct Names {
  std::map<std::string_view, int> slots;
  /// How many functions enclose it. A comprehension keeps its variables in its function's scope.
  int level = 0;
};

/// Arguments must come in this order.
int rank_of(const Node& argument) {
  return argument.text.empty() ? 0 : argument.text == "*" ? 2 : argument.text == "**" ? 3 : 1;
}

std::string_view parameter_name(const Node& parameter) {
  const std::string_view text = parameter.text;
  return text.substr(std::min(text.find_first_not_of('*'), text.size()));
}

bool is_type_expression(const Node& node) {
  const bool has_right_form = node.kind == Name || node.kind == Index || node.kind == Tuple ||
                              node.kind == Ellipsis || (node.kind == Binary && node.text == "|") ||
                              (node.kind == List && node.children.size() != 1);
  return has_right_form &&
         std::all_of(node.children.begin(), node.children.end(), is_type_expression);
}

class Resolver {
 public:
  Resolver(std::span<const std::string> host_names, Faults& faults)
      : host_names_(host_names), faults_(faults) {}

  void resolve_file(Node& file, std::span<const std::string> globals) {
    is_partial_ = std::any_of(file.children.begin(), file.children.end(),
                              [](const Node& statement) { return statement.kind == Lost; });
    open_scope();
    for (const std::string& name : globals) declare(name);
    open_scope();
    declare_assigned(file);
    visit(file);
    file.slot = close_scope();
  }

 private:
  int level() const { return static_cast<int>(slot_counts_.size()); }

  void open_scope() {
    slot_counts_.push_back(0);
    names_.push_back({.level = level()});
  }

  int close_scope() {
    const int count = slot_counts_.back();
    slot_counts_.pop_back();
    names_.pop_back();
    return count;
  }

  bool declare(std::string_view name) {
    const bool is_new = names_.back().slots.emplace(name, slot_counts_.back()).second;
    if (is_new) ++slot_counts_.back();
    return is_new;
  }

  void declare_target(const Node& target) {
    if (target.kind == Name) declare(target.text);
    if (target.kind != List && target.kind != Tuple) return;
    for (const Node& item : target.children) declare_target(item);
  }

  /// A name that is assigned anywhere in a function is local in all of it.
  void declare_assigned(const Node& node) {
    if (node.kind == Assign || node.kind == Update || node.kind == For) declare_target(node[0]);
    if (node.kind != Block && node.kind != If && node.kind != For) return;
    for (const Node& child : node.children) declare_assigned(child);
  }

  void report(Span span, std::string message, std::string fix = "") {
    faults_.push_back({.span = span, .message = std::move(message), .fix = std::move(fix)});
  }

  std::optional<std::string> nearest_known(const std::string& name) {
    if (const auto known = nearest_.find(name); known != nearest_.end()) return known->second;
    if (nearest_.size() >= kMaxSuggestions || name.size() > kLongestSuggestion) return std::nullopt;
    std::vector<std::string> candidates;
    for (const Names& names : names_) {
      for (const auto& [candidate, slot] : names.slots) candidates.emplace_back(candidate);
    }
    return nearest_[name] = nearest_name(name, candidates);
  }

  void report_unknown(const Node& name, bool is_called) {
    // What could not be parsed may have defined it.
    if (is_partial_) return;
    const std::optional<std::string> nearest = nearest_known(name.text);
    report(name.span, fmt::format("{} is not defined", code(name.text)),
           nearest ? fmt::format("write {}", code(*nearest))
           : is_called
               ? fmt::format("define it in this file, or call {}", code_list(host_names_, "or"))
               : "define it in this file or, if it is text, put it in quotes");
  }

  void visit_name(Node& node, bool is_called) {
    for (std::size_t index = names_.size(); index-- > 0;) {
      const Names& names = names_[index];
      if (const auto found = names.slots.find(node.text); found != names.slots.end()) {
        if (in_type_ && names.level > kFileLevel) {
          return report(node.span, "an annotation cannot use a function's own variable",
                        "define the type at the top of the file");
        }
        node.hops = (in_type_ ? kFileLevel : level()) - names.level;
        node.slot = found->second;
        return;
      }
    }
    report_unknown(node, is_called);
  }

  void visit_type(Node& type) {
    if (type && !is_type_expression(type)) {
      report(type.span, "this annotation is not a type",
             "write a type such as `list[str]`, unquoted");
      type = {};
    }
    // It is evaluated in the file's scope, wherever it stands.
    in_type_ = true;
    visit(type);
    in_type_ = false;
  }

  void check_arguments(const Node& call) {
    std::set<std::string_view> seen;
    int highest = 0;
    for (const Node& argument : std::span(call.children).subspan(1)) {
      const int rank = rank_of(argument);
      if (rank < highest) {
        report(argument.span, "this argument is out of order",
               "give unnamed arguments first, then named ones, then `*` and `**`");
      } else if (rank > 0 && !seen.insert(argument.text).second) {
        report(argument.span, fmt::format("{} is given twice", code(argument.text)), "keep one");
      }
      highest = std::max(highest, rank);
    }
  }

  void declare_parameters(std::span<const Node> parameters) {
    bool after_default = false;
    bool after_star = false;
    for (const Node& parameter : parameters) {
      const bool is_last = &parameter == &parameters.back();
      const bool is_plain = !parameter.text.starts_with('*');
      bool is_misplaced = is_plain ? after_default && !after_star && !parameter[1] : after_star;
      if (parameter.text.starts_with("**")) is_misplaced = !is_last;
      if (parameter.text == "*" && (is_last || (&parameter + 1)->text.starts_with('*'))) {
        is_misplaced = true;
      }
      if (is_misplaced) report(parameter.span, "this parameter is out of order");
      if (!declare(parameter_name(parameter))) {
        report(parameter.span, "two parameters have this name");
        ++slot_counts_.back();  // Each parameter has the slot of its position.
      }
      after_default = after_default || parameter[1];
      after_star = after_star || !is_plain;
    }
  }

  void visit_function(Node& function) {
    const std::span parameters(function.children.data(), function.children.size() - 2);
    for (Node& parameter : parameters) {
      visit_type(parameter.children[0]);
      visit(parameter.children[1]);
    }
    visit_type(function.children[parameters.size()]);
    const bool was_in_loop = std::exchange(in_loop_, false);
    open_scope();
    declare_parameters(parameters);
    declare_assigned(function.children.back());
    visit(function.children.back());
    function.slot = close_scope();
    in_loop_ = was_in_loop;
  }

  void visit_comprehension(Node& loop) {
    // Only the first iterable stands outside the comprehension's own names.
    visit(loop.children[1]);
    names_.push_back({.level = level()});
    declare_assigned(loop);
    visit(loop.children[0]);
    visit(loop.children[2]);
    names_.pop_back();
  }

  void visit_loop(Node& loop) {
    const bool was_in_loop = std::exchange(in_loop_, true);
    for (Node& child : loop.children) visit(child);
    in_loop_ = was_in_loop;
  }

  void visit(Node& node, bool is_called = false) {
    switch (node.kind) {
      case Name:
        return visit_name(node, is_called);
      case Function:
        return visit_function(node);
      case Collect:
        return visit_comprehension(node.children[0]);
      case For:
        return visit_loop(node);
      case Assign:
        visit(node.children[0]);
        visit(node.children[1]);
        return visit_type(node.children[2]);
      case Call:
        check_arguments(node);
        break;
      case Return:
        if (level() == kFileLevel) report(node.span, "`return` stands outside a function");
        break;
      case Break:
      case Continue:
        if (!in_loop_)
          report(node.span, fmt::format("`{}` stands outside a loop", node.span.text()));
        break;
      default:
        break;
    }
    for (Node& child : node.children) visit(child, node.kind == Call);
  }

  std::span<const std::string> host_names_;
  Faults& faults_;
  std::vector<Names> names_;
  /// One for each enclosing function, after those of the globals and the file.
  std::vector<int> slot_counts_;
  std::map<std::string, std::optional<std::string>> nearest_;
  bool in_loop_ = false;
  bool in_type_ = false;
  bool is_partial_ = false;
};

}  // namespace

void resolve(Node& file, std::span<const std::string> globals, std::size_t host_count,
             Faults& faults) {
  Resolver(globals.last(host_count), faults).resolve_file(file, globals);
}

}  // namespace policylint::starlark
