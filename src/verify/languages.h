#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "graph/command_policy.h"

namespace policylint {

/// Sets of texts, as terms whose automata are built on demand by derivatives. Equal terms are one
/// term, so two rules that are written alike cancel out with no search.
class Languages {
 public:
  using Term = std::uint32_t;
  static constexpr Term kNone = 0;
  static constexpr Term kAll = 1;

  Languages();

  Term of(const TextExpression& expression, const std::optional<CommandText::Json>& json = {});
  Term all_of(const std::vector<Term>& terms) { return combine(Kind::All, terms); }
  Term any_of(const std::vector<Term>& terms) { return combine(Kind::Any, terms); }
  Term complement(Term term);

  /// A shortest member, of plain letters where possible. Control characters other than tabs and
  /// line ends are in no member. Nothing if there is none, or if the budget is spent.
  std::optional<std::string> shortest(Term term);

  /// The budget counts steps.
  void set_budget(std::size_t steps) { steps_left_ = steps; }
  std::size_t steps_left() const { return steps_left_; }
  bool is_over_budget() const { return steps_left_ == 0; }

 private:
  enum class Kind : std::uint8_t {
    Any,
    All,
    Not,
    Empty,
    /// One of `bytes`, or any run of them, and then the part.
    Byte,
    Run,
    /// Stands for its part, which leads back here.
    Loop,
    /// The first part after a word byte, the second after another, and the third at the start.
    Behind,
    /// Feeds its part, keeping track of the byte before, and spelling each byte as JSON.
    Reader,
  };
  enum class Before : std::uint8_t { Word, Other, Nothing };

  struct Node {
    Kind kind = Kind::Any;
    std::vector<Term> parts;
    ByteSet bytes;
    Before before = Before::Other;
    /// Of a reader of JSON: what follows the text.
    std::optional<std::string> closing;

    bool operator==(const Node&) const = default;
  };
  struct NodeHash {
    std::size_t operator()(const Node& node) const;
  };

  Term intern(Node node);
  Term combine(Kind kind, const std::vector<Term>& terms);
  Term compile(const TextExpression& expression, Term then);
  Term reader(Term part, Before before, const std::optional<std::string>& closing);
  Term feed(Term term, Before& before, std::string_view text);
  Term derive(Term term, Before before, unsigned char byte);
  Term derive_anew(Term term, Before before, unsigned char byte);
  bool has_empty(Term term, Before before);
  void refine(Term term, std::vector<ByteSet>& groups, std::vector<Term>& passed) const;
  const std::string& bytes_to_try(Term term);

  std::deque<Node> nodes_;
  std::unordered_map<Node, Term, NodeHash> terms_;
  std::unordered_map<std::uint64_t, Term> derivatives_;
  std::unordered_map<Term, std::string> bytes_to_try_;
  /// By what follows them, each with the expression that it repeats.
  std::multimap<Term, std::pair<TextExpression, Term>> loops_;
  /// The loops that are being expanded. Coming back to one adds nothing.
  std::vector<Term> open_loops_;
  bool looks_behind_ = false;
  std::size_t steps_left_ = 0;
};

}  // namespace policylint
