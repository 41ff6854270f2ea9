#include "graph/spellings.h"

#include <fmt/core.h>

#include <algorithm>

#include "syntax/shell.h"
#include "text/strings.h"

namespace policylint {
namespace {

/// A command, read with its program's entry.
struct KnownCommand {
  Words words;
  Data program;
  Data subcommand;
  /// Where the words after the program and its subcommand begin.
  std::size_t rest = 1;

  /// A fact of the subcommand, or of a program that is used without one.
  Data fact(std::string_view key) const { return subcommand ? subcommand[key] : program[key]; }
};

KnownCommand reading_of(const Words& words, const Catalog& catalog) {
  const Data program = program_facts(words[0], catalog);
  const Subcommand subcommand = subcommand_of(WordSpan(words).subspan(1), program);
  return {words, program, subcommand.facts, 1 + subcommand.end};
}

Words spliced(const Words& words, std::size_t at, std::size_t removed, WordSpan inserted) {
  const WordSpan all = words;
  return joined(joined(all.first(at), inserted), all.subspan(at + removed));
}

/// The catalog's list of the names of an option; absent if it has none.
Data flag_named(std::string_view option, const KnownCommand& reading) {
  for (const Data owner : {reading.subcommand, reading.program}) {
    for (const Data names : owner["flags"]) {
      if (names.contains(option)) return names;
    }
  }
  return {};
}

/// `-r` and `-f` for `-rf`, if each letter is a known option; otherwise the word itself.
Words unclustered(const std::string& word, const KnownCommand& reading) {
  if (!is_option(word) || word[1] == '-' || flag_named(word, reading)) return {word};
  Words options;
  for (const char letter : word.substr(1)) {
    options.push_back({'-', letter});
    if (!flag_named(options.back(), reading)) return {word};
  }
  return options;
}

/// The same for all commands that differ only in the names, clusters and order of known options.
Words normal_form(const KnownCommand& reading) {
  Words words;
  Words options;
  for (const std::string& word : reading.words) {
    for (const std::string& part : unclustered(word, reading)) {
      const Data names = flag_named(part, reading);
      (names ? options : words).emplace_back(names ? (*names.begin()).text() : part);
    }
  }
  std::sort(options.begin(), options.end());
  return joined(words, options);
}

/// No other program can start one.
bool is_shell_builtin(std::string_view word) {
  return embedded("checks/catalogs/words.yaml")["shell_builtins"].contains(word);
}

class Speller {
 public:
  Speller(const Words& prefix, const Catalog& catalog)
      : catalog_(catalog), reading_(reading_of(prefix, catalog)), words_(prefix) {}

  std::vector<Spelling> run() {
    move_option();
    for (std::size_t at = reading_.rest; at < words_.size(); ++at) respell_option(at);
    insert_options();
    rename_subcommand();
    add_other_commands();
    wrap();
    std::stable_sort(found_.begin(), found_.end(),
                     [](const Spelling& a, const Spelling& b) { return a.change < b.change; });
    return std::move(found_);
  }

 private:
  void add(Change change, Words command, std::string how) {
    const auto is_same = [&](const Spelling& other) { return other.command == command; };
    if (begins_with(command, words_) || std::any_of(found_.begin(), found_.end(), is_same)) return;
    found_.push_back({std::move(command), change, std::move(how)});
  }

  void move_option() {
    const std::size_t at = movable_option(words_, catalog_);
    if (at == 0) return;
    const WordSpan rest = after_options(WordSpan(words_).subspan(at), reading_.program);
    const std::string how = fmt::format("{} stands after the operands", code(words_[at]));
    const Data sample = at == reading_.rest ? reading_.fact("sample") : Data();
    const bool has_own_operands = !rest.empty() && sample && flag_named(words_[at], reading_);
    if (has_own_operands) {
      const Words moved = spliced(words_, at, 0, rest);
      add(Change::Order, joined({}, WordSpan(moved).first(words_.size())), how);
    } else {
      add(Change::Order, spliced(words_, at, 0, sample ? sample.texts() : Words{"x"}), how);
    }
  }

  void respell_option(std::size_t at) {
    const std::string& word = words_[at];
    const auto replace = [&](const Words& options) {
      add(Change::Flags, spliced(words_, at, 1, options),
          fmt::format("{} means {}", code(join(options, " ")), code(word)));
    };
    for (const Data name : flag_named(word, reading_)) replace({std::string(name.text())});
    if (Words options = unclustered(word, reading_); options.size() > 1) {
      replace({"-" + std::string(word.rbegin(), word.rend() - 1)});
      replace(options);
      for (std::string& option : options) option = flag_named(option, reading_).texts().back();
      replace(options);
    }
    if (at + 1 == words_.size()) return;
    const std::string& next = words_[at + 1];
    if (!is_switch(word) || !is_switch(next)) return;
    add(Change::Order, spliced(words_, at, 2, Words{next, word}), "the options change places");
    if (word.size() == 2 && next.size() == 2) {
      add(Change::Flags, spliced(words_, at, 2, Words{word + next[1]}),
          "the options are written as one");
    }
  }

  bool is_switch(const std::string& word) const {
    return flag_named(word, reading_) && !reading_.program["valued"].contains(word);
  }

  void insert_options() {
    if (const Data neutral = reading_.fact("neutral")) {
      add(Change::ExtraOption,
          spliced(words_, reading_.rest, 0, Words{std::string(neutral.text())}),
          fmt::format("{} comes in between", code(neutral.text())));
    }
    if (const Data global = reading_.program["global_option"]; global && words_.size() > 1) {
      add(Change::GlobalOption, spliced(words_, 1, 0, global.texts()),
          "an option stands before the subcommand");
    }
  }

  void rename_subcommand() {
    const WordSpan arguments = WordSpan(words_).subspan(1);
    for (const Data entry : reading_.program["subcommands"]) {
      const Words names = joined(Words{std::string(entry.key())}, entry["names"].texts());
      for (const std::string& used : names) {
        const std::size_t size = words_spelling(used, arguments);
        if (size == 0) continue;
        for (const std::string& name : names) {
          const std::vector<std::string_view> parts = split(name, ' ');
          add(Change::Name, spliced(words_, 1, size, Words(parts.begin(), parts.end())),
              fmt::format("{} is another name for {}", code(name), code(used)));
        }
      }
    }
  }

  void add_other_commands() {
    const Words wanted = normal_form(reading_);
    for (const Data group : catalog_.section("alike")) {
      bool is_member = false;
      for (const Data command : group["commands"]) {
        if ((*command.begin()).text() != words_[0]) continue;
        Words head = command.texts();
        head.erase(std::find(head.begin() + 1, head.end(), kAnyArguments), head.end());
        is_member = is_member || normal_form(reading_of(head, catalog_)) == wanted;
      }
      if (!is_member) continue;
      for (const Data command : group["commands"]) {
        Words words = command.texts();
        words.erase(std::remove(words.begin() + 1, words.end(), kAnyArguments), words.end());
        add(Change::OtherCommand, words, fmt::format("it also {}", group["effect"].text()));
      }
    }
  }

  void wrap() {
    // A bare `curl` would show nothing.
    const Words whole =
        words_.size() == 1 ? joined(words_, reading_.fact("sample").texts()) : words_;
    const bool is_builtin = is_shell_builtin(words_[0]);
    for (const Data wrapper : catalog_.section("wrappers")) {
      const Words start = wrapper.texts();
      const bool is_shell = program_facts(start[0], catalog_)["shell"].is_true();
      if (is_builtin && !is_shell) continue;
      add(Change::Wrapper, joined(start, is_shell ? Words{shell_join(whole)} : whole),
          fmt::format("{} starts it", code(start[0])));
    }
  }

  const Catalog& catalog_;
  KnownCommand reading_;
  const Words& words_;
  std::vector<Spelling> found_;
};

}  // namespace

std::vector<Spelling> spellings_of(const Words& prefix, const Catalog& catalog) {
  return Speller(prefix, catalog).run();
}

std::vector<Spelling> wrapped_in(const Words& start, const Words& command, const Catalog& catalog) {
  std::vector<Spelling> spellings;
  for (const Data arguments : program_facts(start[0], catalog)["wraps"]) {
    const Words wrapper = joined(Words{start[0]}, arguments.texts());
    if (!begins_with(wrapper, start)) continue;
    spellings.push_back({joined(wrapper, command), Change::Wrapper,
                         fmt::format("{} starts it", code(join(wrapper, " ")))});
  }
  return spellings;
}

Words names_of_option(const std::string& option, const Words& command, const Catalog& catalog) {
  Words names = flag_named(option, reading_of(command, catalog)).texts();
  std::erase(names, option);
  return joined(Words{option}, names);
}

std::size_t movable_option(const Words& prefix, const Catalog& catalog) {
  const Data facts = program_facts(prefix[0], catalog);
  const auto option = std::find_if(prefix.begin() + 1, prefix.end(), is_option);
  if (option == prefix.end() || *option == "--") return 0;
  if (facts["code"] || facts["wraps"] || facts["options_first"]) return 0;
  if (subcommand_of(WordSpan(prefix).subspan(1), facts).facts["options_first"]) return 0;
  if (option == prefix.begin() + 1 && facts["global_option"]) return 0;
  return static_cast<std::size_t>(option - prefix.begin());
}

}  // namespace policylint
