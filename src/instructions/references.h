#pragma once

#include <string>
#include <vector>

#include "syntax/markdown.h"

namespace policylint {

/// A place where an instruction file names another file.
struct Reference {
  enum class Form {
    /// `@docs/style.md`, which some agents replace with the file's text.
    Import,
    /// A Markdown link to a Markdown file.
    Link,
    /// The name of a Markdown file, bare or in backticks.
    Mention,
  };

  Form form = Form::Mention;
  /// As written, without `@`, anchor or percent-escapes. Never a URL or a pattern.
  std::string path;
  Span span;
  /// Its sentence, or what leads into it, sends the reader to the file.
  bool to_be_read = false;
  /// The text allows that the file is not there: it is optional, an example, or yet to be written.
  bool may_be_absent = false;
};

/// In the order written. An import may be a handle or a package's name: only the disk can tell.
std::vector<Reference> find_references(const Block& document);

bool is_markdown_name(std::string_view path);

/// Whether `text` is one path and nothing else, which is how git writes a symlink where it cannot
/// make one.
bool is_link_text(std::string_view text);

}  // namespace policylint
