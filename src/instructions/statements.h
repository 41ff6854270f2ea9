#pragma once

#include <vector>

#include "instructions/clauses.h"
#include "instructions/frame.h"

namespace policylint {

/// Reads the sentences of one paragraph or table row, which may refer to each other.
class StatementReader {
 public:
  explicit StatementReader(std::vector<Directive>& directives)
      : directives_(directives), first_(directives.size()) {}

  /// Returns what the sentence would pass on as a lead-in.
  Frame read(const Sentence& sentence, const Frame& frame);

  /// Reads a line of a code block that `frame` introduces.
  void read_command(const Inline& line, const Frame& frame);

  /// Makes `literal` the thing that "do not edit" refers to.
  void set_topic(Token literal) { topic_ = {std::move(literal)}; }

 private:
  Frame read_clause(const Clause& clause, Frame frame);
  Frame read_cued(const Clause& clause, Tokens words, const Frame& outer);
  Frame read_negation(const Clause& clause, Tokens words, const Frame& frame);
  Frame read_uncued(const Clause& clause, Tokens words, Frame frame);
  Frame read_request(const Clause& clause, Tokens words, Frame frame);
  Frame read_lead(const Clause& clause, const Frame& frame);
  Frame read_description(const Clause& clause, Tokens words, const Frame& frame);
  Frame read_body(const Clause& clause, Tokens words, Frame frame);
  void narrow_earlier(bool with_consent);
  void make_choice_exclusive();
  void refer_to_topic(Predicate& predicate);
  void note_topic(Tokens words);
  void add(std::vector<Object> objects, const Frame& frame, Tokens proviso);

  std::vector<Directive>& directives_;
  /// The first directive that a later "Unless ..." has not yet been applied to.
  std::size_t first_;
  Span sentence_;
  /// The literals that the text is about.
  std::vector<Token> topic_;
  /// The previous clause told the agent to use some command.
  bool chose_command_ = false;
  /// The previous clause had a subject other than the agent.
  bool describes_ = false;
  bool is_first_clause_ = true;
};

}  // namespace policylint
