#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "graph/command_policy.h"

namespace policylint {

/// The words that can stand at one position of a command, split into the classes that some
/// patterns can tell apart. Each class is held as one member. After them comes one more class,
/// "the command has ended".
class WordClasses {
 public:
  struct Literal {
    std::string word;
    bool ignore_case = false;
  };

  /// For an argument.
  explicit WordClasses(std::span<const Literal> literals);
  /// For the program, whose path spellings and pins make further classes.
  WordClasses(std::span<const Literal> literals, const CommandPolicy& policy);

  std::size_t ended() const { return members_.size(); }
  const std::string& member(std::size_t index) const { return members_[index]; }

  /// How a word of a pattern is compared with a word of a command.
  enum class Reading {
    Spelling,
    /// The program's file name, where its pin admits the path.
    PinnedFileName,
    /// The file name of a program spelled as a path.
    PathFileName,
  };
  std::vector<std::size_t> classes_of(const Words& alternatives, bool ignore_case,
                                      Reading reading = Reading::Spelling) const;

 private:
  struct Filed {
    Reading reading;
    std::string text;
    std::size_t index;
  };

  bool add(const std::string& word);
  bool is_admitted(const std::string& word, std::string_view name) const;
  void add_case_variants(const std::string& word);
  void add_caseless_paths(const std::string& path, const std::string& name);
  void add_path_spellings(const std::string& name);

  /// Null for an argument.
  const CommandPolicy* policy_ = nullptr;
  Words members_;
  /// By folded text.
  std::multimap<std::string, Filed> filed_;
};

}  // namespace policylint
