#include "verify/text_classes.h"

#include <algorithm>
#include <compare>
#include <cstdint>
#include <deque>
#include <set>

#include "text/limits.h"
#include "text/strings.h"

namespace policylint {
namespace {

using Step = TextPattern::Step;

/// Where a text stands in the grammar of targets. Each is names joined by a separator.
enum class Form : std::uint8_t { Start, AfterSeparator, Dot, DotDot, Name, Server, Broken };

const ByteSet& host_bytes() {
  static const ByteSet bytes = bytes_of("abcdefghijklmnopqrstuvwxyz0123456789-_:");
  return bytes;
}

Form next_form(RequestKind kind, Form form, unsigned char byte) {
  if (form == Form::Broken || byte == 0) return Form::Broken;
  if (kind == RequestKind::Connect) {
    if (byte == '.') return form == Form::Name ? Form::AfterSeparator : Form::Broken;
    return host_bytes().test(byte) ? Form::Name : Form::Broken;
  }
  if (kind == RequestKind::Tool) {
    if (form == Form::Start) return byte == '/' ? Form::Broken : Form::Server;
    if (form == Form::Server) return byte == '/' ? Form::AfterSeparator : Form::Server;
    return Form::Name;
  }
  if (byte == '/') {
    return form == Form::Start || form == Form::Name ? Form::AfterSeparator : Form::Broken;
  }
  if (form == Form::Start) return Form::Broken;
  if (byte == '.' && form == Form::AfterSeparator) return Form::Dot;
  return byte == '.' && form == Form::Dot ? Form::DotDot : Form::Name;
}

/// All patterns as one nondeterministic automaton.
class Automaton {
 public:
  struct Thread {
    std::uint32_t node = 0;
    /// Counted only where the pattern limits them.
    std::uint32_t slashes = 0;
    auto operator<=>(const Thread&) const = default;
  };
  using Threads = std::vector<Thread>;

  /// Patterns are numbered in the order added.
  void add(const TextPattern& pattern) {
    for (const TextPattern::Branch& branch : pattern.branches) {
      const auto start = static_cast<std::uint32_t>(nodes_.size());
      add_literal(branch.head);
      for (const Step& step : branch.steps) add_step(step);
      add_literal(branch.tail);
      nodes_.push_back({.pattern = limits_.size(), .accepts = true});
      enter({start}, start_);
    }
    limits_.push_back(pattern.most_slashes);
  }

  const Threads& start() const { return start_; }
  std::size_t pattern_of(Thread thread) const { return nodes_[thread.node].pattern; }
  bool accepts(Thread thread) const { return nodes_[thread.node].accepts; }

  /// Splits `groups` until the bytes of each take these threads to the same place.
  void refine(std::vector<ByteSet>& groups, const Threads& threads) const {
    for (const Thread thread : threads) split_groups(groups, nodes_[thread.node].bytes);
  }

  Threads step(const Threads& threads, unsigned char byte) const {
    Threads next;
    for (Thread thread : threads) {
      const Node& node = nodes_[thread.node];
      if (!node.bytes.test(byte)) continue;
      const auto& limit = limits_[node.pattern];
      if (limit && byte == '/' && ++thread.slashes > *limit) continue;
      enter({thread.node + (node.loops ? 0 : 1), thread.slashes}, next);
    }
    sort_and_unique(next);
    return next;
  }

 private:
  struct Node {
    ByteSet bytes;
    std::size_t pattern = 0;
    /// Stays here on a byte, and may go on without one.
    bool loops = false;
    /// Opens a `Folders` step: goes on without a byte, to the next node or past the step.
    bool forks = false;
    bool accepts = false;
  };

  void add_literal(std::string_view text) {
    for (const char byte : text) add_step({Step::Kind::One, bytes_of({&byte, 1})});
  }

  void add_step(const Step& step) {
    const std::size_t pattern = limits_.size();
    if (step.kind != Step::Kind::Folders) {
      nodes_.push_back({step.bytes, pattern, step.kind == Step::Kind::Many});
      return;
    }
    nodes_.push_back({.pattern = pattern, .forks = true});
    nodes_.push_back({.bytes = any_byte(), .pattern = pattern, .loops = true});
    nodes_.push_back({.bytes = bytes_of("/"), .pattern = pattern});
  }

  void enter(Thread thread, Threads& threads) const {
    while (true) {
      const Node& node = nodes_[thread.node];
      if (node.forks) {
        threads.push_back({thread.node + 1, thread.slashes});
        threads.push_back({thread.node + 2, thread.slashes});
        thread.node += 3;
        continue;
      }
      threads.push_back(thread);
      if (!node.loops) return;
      ++thread.node;
    }
  }

  std::vector<Node> nodes_;
  std::vector<std::optional<std::size_t>> limits_;
  Threads start_;
};

constexpr std::string_view kPlainBytes = "xabcdefghijklmnopqrstuvwyz0123456789-_./";

/// One byte for each way on from `threads`, plainest first.
std::string bytes_to_try(const Automaton& automaton, const Automaton::Threads& threads) {
  const ByteSet marks = bytes_of("/.");
  std::vector<ByteSet> groups{bytes_of("/"), bytes_of("."), host_bytes(),
                              (~(marks | host_bytes())).reset(0)};
  automaton.refine(groups, threads);
  std::string bytes;
  for (const ByteSet& group : groups) bytes += plainest_byte(group);
  std::stable_sort(bytes.begin(), bytes.end(),
                   [](char a, char b) { return kPlainBytes.find(a) < kPlainBytes.find(b); });
  return bytes;
}

}  // namespace

char plainest_byte(const ByteSet& bytes) {
  for (const unsigned char byte : kPlainBytes) {
    if (bytes.test(byte)) return static_cast<char>(byte);
  }
  for (std::size_t step = 0; step < bytes.size(); ++step) {
    const std::size_t byte = ('A' + step) % bytes.size();
    if (bytes.test(byte)) return static_cast<char>(byte);
  }
  return 0;
}

bool is_well_formed(RequestKind kind, std::string_view text) {
  Form form = Form::Start;
  for (const unsigned char byte : text) form = next_form(kind, form, byte);
  return form == Form::Name;
}

std::optional<std::vector<TextClass>> split_into_classes(
    RequestKind kind, const TextPattern& among, std::span<const TextPattern* const> patterns) {
  Automaton automaton;
  automaton.add(among);
  for (const TextPattern* pattern : patterns) automaton.add(*pattern);

  using State = std::pair<Form, Automaton::Threads>;
  std::set<State> seen{{Form::Start, automaton.start()}};
  std::deque<std::pair<const State*, std::string>> queue{{&*seen.begin(), ""}};
  std::set<std::vector<std::size_t>> known;
  std::vector<TextClass> classes;
  for (std::size_t spent = 0; !queue.empty(); queue.pop_front()) {
    const auto& [state, text] = queue.front();
    const auto& [form, threads] = *state;

    std::vector<std::size_t> matched;
    for (const Automaton::Thread thread : threads) {
      if (automaton.accepts(thread)) matched.push_back(automaton.pattern_of(thread));
    }
    matched.erase(std::unique(matched.begin(), matched.end()), matched.end());
    if (form == Form::Name && !matched.empty() && matched[0] == 0 && known.insert(matched).second) {
      TextClass& found = classes.emplace_back(TextClass{text});
      for (const std::size_t index : std::span(matched).subspan(1)) {
        found.patterns.push_back(index - 1);
      }
    }

    for (const char byte : bytes_to_try(automaton, threads)) {
      State next{next_form(kind, form, byte), automaton.step(threads, byte)};
      // Each thread is a state of one pattern, so this bounds time and memory alike.
      spent += threads.size();
      if (spent > limits::kAutomatonStates.most()) return std::nullopt;
      const bool is_among = !next.second.empty() && automaton.pattern_of(next.second[0]) == 0;
      if (next.first == Form::Broken || !is_among) continue;
      const auto [entry, is_new] = seen.insert(std::move(next));
      if (is_new) queue.emplace_back(&*entry, text + byte);
    }
  }
  return classes;
}

}  // namespace policylint
