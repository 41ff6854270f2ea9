#include "verify/languages.h"

#include <algorithm>
#include <unordered_set>
#include <utility>

#include "graph/text_rules.h"
#include "text/strings.h"

namespace policylint {
namespace {

/// Every byte that a member may hold, those that read best in a command first.
const std::string& bytes_by_plainness() {
  static const std::string bytes = [] {
    std::string all =
        "xabcdefghijklmnopqrstuvwyz0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ-_./:@%+,= *?~^$![]{}#'\"\\"
        "|&;<>()`\t\n\r";
    for (unsigned byte = 0x80; byte <= 0xff; ++byte) all += static_cast<char>(byte);
    return all;
  }();
  return bytes;
}

}  // namespace

std::size_t Languages::NodeHash::operator()(const Node& node) const {
  std::size_t hash = std::hash<ByteSet>()(node.bytes) + static_cast<std::size_t>(node.kind);
  for (const Term part : node.parts) hash = hash * 1000003 + part;
  return hash;
}

Languages::Languages() {
  intern({Kind::Any});
  intern({Kind::All});
}

Languages::Term Languages::intern(Node node) {
  const auto [entry, is_new] = terms_.try_emplace(node, static_cast<Term>(nodes_.size()));
  if (is_new) nodes_.push_back(std::move(node));
  return entry->second;
}

Languages::Term Languages::complement(Term term) {
  if (term <= kAll) return term == kAll ? kNone : kAll;
  return nodes_[term].kind == Kind::Not ? nodes_[term].parts[0] : intern({Kind::Not, {term}});
}

Languages::Term Languages::combine(Kind kind, const std::vector<Term>& terms) {
  const Term absorbing = kind == Kind::All ? kNone : kAll;
  std::vector<Term> parts;
  parts.reserve(2 * terms.size());
  for (const Term term : terms) {
    if (term == absorbing) return absorbing;
    if (const Node& node = nodes_[term]; node.kind == kind) {
      parts.insert(parts.end(), node.parts.begin(), node.parts.end());
    } else {
      parts.push_back(term);
    }
  }
  sort_and_unique(parts);
  const auto is_cancelled = [&](Term part) {
    return nodes_[part].kind == Kind::Not &&
           std::binary_search(parts.begin(), parts.end(), nodes_[part].parts[0]);
  };
  if (std::any_of(parts.begin(), parts.end(), is_cancelled)) return absorbing;
  return parts.size() == 1 ? parts[0] : intern({kind, std::move(parts)});
}

/// The texts that start with a match of `expression`, and go on with a member of `then`.
Languages::Term Languages::compile(const TextExpression& expression, Term then) {
  using Form = TextExpression::Kind;
  const std::vector<TextExpression>& parts = expression.parts;
  switch (expression.kind) {
    case Form::Literal:
      for (std::size_t at = expression.literal.size(); at-- > 0;) {
        then = intern({Kind::Byte, {then}, bytes_of({&expression.literal[at], 1})});
      }
      return then;
    case Form::Byte:
      return intern({Kind::Byte, {then}, expression.bytes});
    case Form::Sequence:
      for (std::size_t at = parts.size(); at-- > 0;) then = compile(parts[at], then);
      return then;
    case Form::Choice: {
      std::vector<Term> choices;
      choices.reserve(parts.size());
      for (const TextExpression& part : parts) choices.push_back(compile(part, then));
      return any_of(choices);
    }
    case Form::Repeat:
      break;
    case Form::Ahead:
      return all_of({compile(parts[0], kAll), then});
    case Form::NotAhead:
      return all_of({complement(compile(parts[0], kAll)), then});
    case Form::End:
      return all_of({intern({Kind::Empty}), then});
    case Form::Start:
      looks_behind_ = true;
      return intern({Kind::Behind, {kNone, kNone, then}});
    case Form::WordEdge:
    case Form::NoWordEdge: {
      looks_behind_ = true;
      Term next = intern({Kind::Byte, {kAll}, word_bytes()});
      if (expression.kind == Form::NoWordEdge) next = complement(next);
      return all_of({intern({Kind::Behind, {complement(next), next, next}}), then});
    }
  }
  if (parts[0].kind == Form::Byte) {
    const bool is_all = then == kAll || (parts[0].bytes.all() && nodes_[then].kind == Kind::Empty);
    return is_all ? kAll : intern({Kind::Run, {then}, parts[0].bytes});
  }
  for (auto [known, end] = loops_.equal_range(then); known != end; ++known) {
    if (known->second.first == parts[0]) return known->second.second;
  }
  const auto loop = static_cast<Term>(nodes_.size());
  nodes_.push_back({Kind::Loop});
  loops_.emplace(then, std::pair{parts[0], loop});
  nodes_[loop].parts = {any_of({then, compile(parts[0], loop)})};
  return loop;
}

Languages::Term Languages::of(const TextExpression& expression,
                              const std::optional<CommandText::Json>& json) {
  looks_behind_ = false;
  const Term term = compile(expression, intern({Kind::Empty}));
  if (!json) return looks_behind_ ? reader(term, Before::Nothing, std::nullopt) : term;
  // Terms are kept, so none may be cut short by the budget.
  const std::size_t budget = std::exchange(steps_left_, SIZE_MAX);
  Before before = Before::Nothing;
  const Term inside = feed(term, before, json->before);
  steps_left_ = budget;
  return reader(inside, before, json->after);
}

Languages::Term Languages::reader(Term part, Before before,
                                  const std::optional<std::string>& closing) {
  return part <= kAll ? part : intern({Kind::Reader, {part}, {}, before, closing});
}

Languages::Term Languages::feed(Term term, Before& before, std::string_view text) {
  for (const unsigned char byte : text) {
    term = derive(term, before, byte);
    before = word_bytes().test(byte) ? Before::Word : Before::Other;
  }
  return term;
}

Languages::Term Languages::derive(Term term, Before before, unsigned char byte) {
  if (term <= kAll) return term;
  if (steps_left_ == 0) return kNone;
  --steps_left_;
  const Node& node = nodes_[term];
  if (node.kind == Kind::Byte) return node.bytes.test(byte) ? node.parts[0] : kNone;
  if (!open_loops_.empty()) return derive_anew(term, before, byte);
  const std::uint64_t key =
      std::uint64_t{term} << 10U | static_cast<std::uint64_t>(before) << 8U | byte;
  if (const auto known = derivatives_.find(key); known != derivatives_.end()) return known->second;
  const Term derivative = derive_anew(term, before, byte);
  if (steps_left_ > 0) derivatives_.emplace(key, derivative);
  return derivative;
}

Languages::Term Languages::derive_anew(Term term, Before before, unsigned char byte) {
  const Node& node = nodes_[term];
  switch (node.kind) {
    case Kind::Any:
    case Kind::All: {
      // Most bytes end a literal at once, which is cheaper to see than any other derivative.
      const auto refuses = [&](Term part) {
        return nodes_[part].kind == Kind::Byte && !nodes_[part].bytes[byte];
      };
      if (node.kind == Kind::All && std::ranges::any_of(node.parts, refuses)) return kNone;
      std::vector<Term> parts;
      parts.reserve(node.parts.size());
      for (const Term part : node.parts) {
        parts.push_back(derive(part, before, byte));
        if (parts.back() == (node.kind == Kind::All ? kNone : kAll)) return parts.back();
      }
      return combine(node.kind, parts);
    }
    case Kind::Not:
      return complement(derive(node.parts[0], before, byte));
    case Kind::Run:
      return any_of({node.bytes.test(byte) ? term : kNone, derive(node.parts[0], before, byte)});
    case Kind::Loop: {
      if (has(open_loops_, term)) return kNone;
      open_loops_.push_back(term);
      const Term derivative = derive(node.parts[0], before, byte);
      open_loops_.pop_back();
      return derivative;
    }
    case Kind::Behind:
      return derive(node.parts[static_cast<std::size_t>(before)], before, byte);
    case Kind::Reader: {
      const auto letter = static_cast<char>(byte);
      Before last = node.before;
      const Term rest =
          feed(node.parts[0], last, node.closing ? json_spelling(letter) : std::string{letter});
      return reader(rest, last, node.closing);
    }
    default:
      return kNone;
  }
}

bool Languages::has_empty(Term term, Before before) {
  if (steps_left_ == 0) return false;
  --steps_left_;
  const Node& node = nodes_[term];
  const auto holds = [&](Term part) { return has_empty(part, before); };
  switch (node.kind) {
    case Kind::Any:
    case Kind::Run:
      return std::any_of(node.parts.begin(), node.parts.end(), holds);
    case Kind::All:
      return std::all_of(node.parts.begin(), node.parts.end(), holds);
    case Kind::Not:
      return !holds(node.parts[0]);
    case Kind::Loop: {
      if (has(open_loops_, term)) return false;
      open_loops_.push_back(term);
      const bool result = holds(node.parts[0]);
      open_loops_.pop_back();
      return result;
    }
    case Kind::Behind:
      return holds(node.parts[static_cast<std::size_t>(before)]);
    case Kind::Reader: {
      Before last = node.before;
      const Term rest = feed(node.parts[0], last, node.closing.value_or(""));
      return has_empty(rest, last);
    }
    default:
      return node.kind == Kind::Empty;
  }
}

/// Splits `groups` until the bytes of each give the term the same derivative.
void Languages::refine(Term term, std::vector<ByteSet>& groups, std::vector<Term>& passed) const {
  if (has(passed, term)) return;
  passed.push_back(term);
  const Node& node = nodes_[term];
  if (node.kind == Kind::Byte || node.kind == Kind::Run) split_groups(groups, node.bytes);
  if (node.kind == Kind::Byte) return;
  if (node.kind == Kind::Reader) split_groups(groups, word_bytes());
  for (const char& escaped : std::string_view(node.closing ? "\"\\\t\n\r" : "")) {
    split_groups(groups, bytes_of({&escaped, 1}));
  }
  for (const Term part : node.parts) refine(part, groups, passed);
}

const std::string& Languages::bytes_to_try(Term term) {
  std::string& bytes = bytes_to_try_[term];
  if (!bytes.empty()) return bytes;
  static const ByteSet usable = bytes_of(bytes_by_plainness());
  std::vector<ByteSet> groups{usable};
  std::vector<Term> passed;
  refine(term, groups, passed);
  ByteSet tried;
  for (const unsigned char byte : bytes_by_plainness()) {
    if (tried[byte]) continue;
    bytes += static_cast<char>(byte);
    if (bytes.size() == groups.size()) break;
    tried |= *std::find_if(groups.begin(), groups.end(),
                           [&](const ByteSet& group) { return group[byte]; });
  }
  return bytes;
}

std::optional<std::string> Languages::shortest(Term term) {
  std::unordered_set<Term> seen{kNone};
  std::deque<std::pair<Term, std::string>> queue;
  if (seen.insert(term).second) queue.emplace_back(term, "");
  for (; !queue.empty() && steps_left_ > 0; queue.pop_front()) {
    const auto& [state, text] = queue.front();
    if (has_empty(state, Before::Other) && steps_left_ > 0) return text;
    for (const char byte : bytes_to_try(state)) {
      const Term next = derive(state, Before::Other, byte);
      if (seen.insert(next).second) queue.emplace_back(next, text + byte);
    }
  }
  return std::nullopt;
}

}  // namespace policylint
