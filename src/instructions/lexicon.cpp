#include "instructions/lexicon.h"

#include <algorithm>
#include <limits>
#include <stdexcept>

#include "text/ascii.h"
#include "text/strings.h"

namespace policylint {
namespace {

bool is_past_ascii(char c) { return static_cast<unsigned char>(c) >= 0x80; }

/// "Don’t force-push" gives "don t force push ".
std::string plain_words(std::string_view text) {
  std::string words(text.size() + 1, ' ');
  std::size_t size = 0;
  for (const char c : text) {
    if (is_ascii_alnum(c)) {
      words[size++] = is_ascii_upper(c) ? static_cast<char>(c - 'A' + 'a') : c;
    } else if (size > 0 && words[size - 1] != ' ') {
      ++size;
    }
  }
  words.resize(size > 0 && words[size - 1] != ' ' ? size + 1 : size);
  return words;
}

std::size_t first_word_hash(std::string_view words) {
  return std::hash<std::string_view>()(words.substr(0, words.find(' ')));
}

}  // namespace

Lexicon::Lexicon(Data lists) {
  if (lists.size() > std::numeric_limits<Cues>::digits) throw std::logic_error("too many lists");
  for (const Data list : lists) {
    const Cues bit = Cues{1} << names_.size();
    names_.push_back(list.key());
    for (const Data phrase : list) {
      if (is_past_ascii(phrase.text().front())) {
        unspaced_.push_back({std::string(phrase.text()), bit});
      } else {
        std::string words = plain_words(phrase.text());
        const std::size_t hash = first_word_hash(words);
        phrases_.emplace(hash, Entry{std::move(words), bit});
      }
    }
  }
}

Cues Lexicon::named(std::string_view name) const {
  const auto found = std::find(names_.begin(), names_.end(), name);
  if (found == names_.end()) throw std::logic_error("no list named " + std::string(name));
  return Cues{1} << (found - names_.begin());
}

Cues Lexicon::scan(std::string_view text) const {
  Cues found = 0;
  const std::string words = plain_words(text);
  for (std::string_view rest = words; !rest.empty(); rest.remove_prefix(rest.find(' ') + 1)) {
    const auto [first, last] = phrases_.equal_range(first_word_hash(rest));
    for (auto entry = first; entry != last; ++entry) {
      if (rest.starts_with(entry->second.words)) found |= entry->second.list;
    }
  }
  if (std::any_of(text.begin(), text.end(), is_past_ascii)) {
    for (const Entry& entry : unspaced_) found |= contains(text, entry.words) ? entry.list : 0;
  }
  return found;
}

const Lexicon& wording() {
  static const Lexicon lexicon(embedded("checks/catalogs/wording.yaml"));
  return lexicon;
}

bool has_wording(std::string_view text, std::string_view list) {
  return (wording().scan(text) & wording().named(list)) != 0;
}

}  // namespace policylint
