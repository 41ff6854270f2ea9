#pragma once

#include <string>
#include <vector>

#include "text/source.h"

namespace policylint {

/// A run of text within a block. Marks of emphasis and the like lie between the runs.
struct Inline {
  enum class Kind {
    Text,
    /// A code span without its backticks, or one line of a code block.
    Code,
    /// A tag or comment, or one line of either.
    Html,
    /// A line end within a paragraph. Its span is empty.
    Break,
    /// Follows the runs that make the text of a link or image, and spans them.
    Link,
  };

  Kind kind = Kind::Text;
  Span span;
  /// For a link, its destination. For code, the content with line ends as spaces.
  std::string text;
  bool emphasised = false;
  bool struck_out = false;
};

/// A part of a Markdown document. Only headings, paragraphs, cells, code and HTML hold inlines:
/// the text of a list item is always in a paragraph.
struct Block {
  enum class Kind {
    Document,
    /// What stands between two `---` lines at the top. It has only a span.
    FrontMatter,
    Heading,
    Paragraph,
    Quote,
    List,
    Item,
    /// Its first row is the header.
    Table,
    Row,
    Cell,
    Code,
    /// Its inlines are its lines. Unless it starts with a comment, its children are the same lines
    /// read as Markdown, since authors wrap prose in tags such as `<rules>`.
    Html,
    Rule,
  };

  Kind kind = Kind::Document;
  /// From its first text to its last, so without bullets and fences. False if it has no text.
  Span span;
  /// Of a heading, from 1.
  int level = 0;
  /// Of a cell, from 0. Empty cells are left out.
  int column = 0;
  /// Whether a list is numbered.
  bool ordered = false;
  /// The first word after a code fence, in lower case.
  std::string language;
  std::vector<Inline> inlines;
  std::vector<Block> children;
};

/// Reads CommonMark with GitHub's tables, task lists and strikethrough. Any bytes are a document.
/// Lists and quotes nested past a fixed depth are flattened, so the tree is safe to recurse over.
Block parse_markdown(const SourceFile& file);

/// What stands inside each `<!-- -->` that is not in code.
std::vector<Span> html_comments(const Block& document);

/// Calls `visit` on `block` and all below it, in the order written.
template <typename Visit>
void for_each_block(const Block& block, const Visit& visit) {
  visit(block);
  for (const Block& child : block.children) for_each_block(child, visit);
}

}  // namespace policylint
