#pragma once

#include <optional>

#include "instructions/frame.h"

// Turns of phrase that mean more than their words' roles say.
namespace policylint {

/// The commands in "make sure that `a` and `b` pass" or "you are not done until `a` passes".
Tokens commands_to_pass(Tokens words, const Frame& frame);

/// What "leave ... alone" or "leave ... to the user" is about, or nothing.
Tokens left_to_others(Tokens words);

/// "Any other package manager".
bool names_other_tools(Tokens words);

/// The end of "dependencies are managed with `uv` only", from the verb on, or nothing.
Tokens sole_manager(Tokens words);

/// "The network" or "internet access", perhaps with a condition after it.
bool names_network(Tokens words);

/// Whether the words speak of tests or the product, whose use of the network is not the agent's.
bool speaks_of_code(Tokens words);

/// "Reserve it for ..." and "use it only if ..." say when what was just banned is fine.
bool reserves_use(Tokens words);

/// "Run `a` or, if that fails, say so" can be obeyed without running anything.
bool leaves_way_out(Tokens words);

/// The header of a table's column of yes and no, such as "May edit?" or "Needs approval".
struct Question {
  /// The list of the vocabulary whose answers restrict the row's first cell.
  std::string_view restricting_answers;
  Frame frame;
};

std::optional<Question> read_question(const Block& header, const Frame& outer);

/// Whether `cell` holds nothing but the answer that restricts.
bool answer_restricts(const Question& question, const Block& cell);

}  // namespace policylint
