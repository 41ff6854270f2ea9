#include "agents/gemini/value_patterns.h"

#include <algorithm>
#include <set>

#include "text/strings.h"

namespace policylint::gemini {
namespace {

using Step = TextPattern::Step;
/// Of steps `One` and `Many`.
using Glob = std::vector<Step>;

constexpr std::size_t kMostGlobs = 512;
constexpr std::size_t kMostCrossings = 200'000;
/// These stand for the two ends of the JSON text, which cannot hold them.
constexpr char kStartMark = '\1';
constexpr char kEndMark = '\2';

Step one_byte(char byte) { return {Step::Kind::One, bytes_of({&byte, 1})}; }
bool is_run(const Step& step) { return step.kind == Step::Kind::Many; }

/// Continues each glob in every way. A word edge is kept as a step without bytes.
bool spell_globs(const TextExpression& tree, std::vector<Glob>& globs) {
  using Form = TextExpression::Kind;
  const ByteSet no_marks = ~bytes_of(std::string{kStartMark, kEndMark});
  Glob steps;
  if (tree.kind == Form::Sequence) {
    return std::all_of(tree.parts.begin(), tree.parts.end(),
                       [&](const TextExpression& part) { return spell_globs(part, globs); });
  }
  if (tree.kind == Form::Choice) {
    std::vector<Glob> all;
    for (const TextExpression& part : tree.parts) {
      std::vector<Glob> more = globs;
      if (!spell_globs(part, more) || all.size() + more.size() > kMostGlobs) return false;
      all.insert(all.end(), more.begin(), more.end());
    }
    globs = std::move(all);
  } else if (tree.kind == Form::Literal) {
    for (const char byte : tree.literal) steps.push_back(one_byte(byte));
  } else if (tree.kind == Form::Byte || tree.kind == Form::WordEdge) {
    steps = {{Step::Kind::One, tree.bytes & no_marks}};
  } else if (tree.kind == Form::Start || tree.kind == Form::End) {
    steps = {one_byte(tree.kind == Form::Start ? kStartMark : kEndMark)};
  } else if (tree.kind == Form::Repeat && tree.parts[0].kind == Form::Byte) {
    steps = {{Step::Kind::Many, tree.parts[0].bytes & no_marks}};
  } else {
    return false;
  }
  for (Glob& glob : globs) glob.insert(glob.end(), steps.begin(), steps.end());
  return true;
}

/// An edge at either end, beside a letter, is a byte that is no letter. Others have no step.
bool settle_word_edges(Glob& glob) {
  const auto is_letter = [](const Step& step) {
    return !is_run(step) && step.bytes.any() && (step.bytes & ~word_bytes()).none();
  };
  for (std::size_t at = 0; at < glob.size(); ++at) {
    if (glob[at].bytes.any() || is_run(glob[at])) continue;
    const bool is_outer = glob.size() > 1 && (at == 0 || at + 1 == glob.size());
    if (!is_outer || !is_letter(glob[at == 0 ? 1 : at - 1])) return false;
    glob[at].bytes = ~word_bytes();
  }
  return true;
}

/// The steps at which the rest of the glob can start, once it has taken `text`. A run is not
/// followed past, since it can be empty.
std::set<std::size_t> steps_after(const Glob& glob, std::string_view text) {
  std::set<std::size_t> places{0};
  for (const unsigned char byte : text) {
    std::set<std::size_t> next;
    for (std::size_t at : places) {
      for (; at < glob.size(); ++at) {
        if (glob[at].bytes.test(byte)) next.insert(is_run(glob[at]) ? at : at + 1);
        if (!is_run(glob[at])) break;
      }
    }
    places = std::move(next);
  }
  return places;
}

void add_glob(const Glob& glob, TextPattern& pattern) {
  TextPattern::Branch branch;
  for (const Step& step : glob) {
    if (is_run(step) || step.bytes.count() != 1) {
      branch.add(step.kind, step.bytes);
      continue;
    }
    std::size_t byte = 0;
    for (std::size_t half = step.bytes.size() / 2; half > 0; half /= 2) {
      if ((step.bytes >> (byte + half)).any()) byte += half;
    }
    branch.add_literal(std::string{static_cast<char>(byte)});
  }
  if (!has(pattern.branches, branch)) pattern.branches.push_back(std::move(branch));
}

Glob glob_of(const TextPattern::Branch& branch) {
  Glob glob;
  for (const char byte : branch.head) glob.push_back(one_byte(byte));
  glob.insert(glob.end(), branch.steps.begin(), branch.steps.end());
  for (const char byte : branch.tail) glob.push_back(one_byte(byte));
  return glob;
}

struct Crossing {
  TextPattern result;
  Glob so_far;
  std::size_t steps = 0;

  bool is_too_large() const {
    return steps > kMostCrossings || result.branches.size() > kMostGlobs;
  }

  /// Continues the first `length` steps of `so_far`.
  void walk(std::span<const Step> a, std::span<const Step> b, std::size_t length) {
    so_far.resize(length);
    while (!a.empty() && !b.empty() && !is_run(a[0]) && !is_run(b[0])) {
      if ((a[0].bytes & b[0].bytes).none()) return;
      so_far.push_back({Step::Kind::One, a[0].bytes & b[0].bytes});
      a = a.subspan(1);
      b = b.subspan(1);
    }
    ++steps;
    if (is_too_large()) return;
    if (a.empty() || (!b.empty() && !is_run(a[0]))) std::swap(a, b);
    if (b.empty()) {
      if (std::all_of(a.begin(), a.end(), is_run)) add_glob(so_far, result);
      return;
    }
    for (int turn = 0; turn < 2; ++turn, std::swap(a, b)) {
      if (a.size() != 1 || !is_run(a[0]) || !a[0].bytes.all()) continue;
      so_far.insert(so_far.end(), b.begin(), b.end());
      return add_glob(so_far, result);
    }
    // `a` starts with a run. It ends here, or takes the next step of `b` too.
    const Step both{b[0].kind, a[0].bytes & b[0].bytes};
    length = so_far.size();
    const auto longer = [&] {
      so_far.resize(length);
      if (both.bytes.any()) so_far.push_back(both);
      return so_far.size();
    };
    walk(a.subspan(1), b, is_run(both) ? longer() : length);
    if (is_run(both) || both.bytes.any()) walk(a, b.subspan(1), longer());
  }
};

}  // namespace

std::optional<TextPattern> values_matched(const TextExpression& match, std::string_view before,
                                          std::string_view after) {
  std::vector<Glob> globs(1);
  if (!spell_globs(match, globs)) return std::nullopt;
  const std::string ending = std::string(after) + kEndMark;
  const ByteSet in_value = ~bytes_of(std::string{'\0', kStartMark, kEndMark, '"'});
  TextPattern pattern;
  for (Glob& glob : globs) {
    if (!settle_word_edges(glob)) return std::nullopt;
    glob.insert(glob.begin(), {Step::Kind::Many, any_byte()});
    glob.push_back({Step::Kind::Many, any_byte()});
    const std::set<std::size_t> from_end =
        steps_after({glob.rbegin(), glob.rend()}, std::string(ending.rbegin(), ending.rend()));
    for (const std::size_t first : steps_after(glob, kStartMark + std::string(before))) {
      for (const std::size_t dropped : from_end) {
        if (first + dropped > glob.size()) continue;
        const Glob value(glob.begin() + static_cast<std::ptrdiff_t>(first),
                         glob.end() - static_cast<std::ptrdiff_t>(dropped));
        const auto can_be = [&](const Step& step) {
          return is_run(step) || (step.bytes & in_value).any();
        };
        if (!value.empty() && std::all_of(value.begin(), value.end(), can_be))
          add_glob(value, pattern);
      }
    }
  }
  if (has(pattern.branches, anything().branches[0])) return anything();
  return pattern.branches.size() > kMostGlobs ? std::nullopt : std::optional(pattern);
}

std::optional<TextPattern> intersection(const TextPattern& a, const TextPattern& b) {
  if (a == b || b == anything()) return a;
  if (a == anything()) return b;
  Crossing crossing;
  for (const TextPattern::Branch& left : a.branches) {
    for (const TextPattern::Branch& right : b.branches)
      crossing.walk(glob_of(left), glob_of(right), 0);
  }
  return crossing.is_too_large() ? std::nullopt : std::optional(crossing.result);
}

}  // namespace policylint::gemini
