#include "syntax/starlark/starlark.h"

#include <gtest/gtest.h>

#include <array>
#include <random>

#include "policylint/error.h"
#include "support/sample_file.h"

// The values, and which programs are accepted, are those of Codex 0.177.3.
namespace policylint::starlark {
namespace {

struct Outcome {
  /// The strings that the program passed to `show`.
  std::vector<std::string> shown;
  Faults faults;
};

Outcome run_program(const std::string& text) {
  Outcome outcome;
  const auto show = [&](const HostCall& call) {
    outcome.shown.emplace_back(call.arguments[0].value.text);
  };
  const std::array<HostFunction, 1> host{{{"show", {"text"}, 1, show}}};
  Effort effort;
  outcome.faults = run(sample_file(text), host, effort);
  return outcome;
}

struct Evaluation {
  const char* expression;
  const char* repr;
  const char* statements = "";
};

constexpr auto kEvaluations = std::to_array<Evaluation>({
    {"[0x1f, 0o7, 0b11, 1 << 40, 1 << 31, ~1, 5 ^ 1, 1 | 2 & 4]",
     "[31, 7, 3, 1099511627776, -2147483648, -2, 4, 1]"},
    {"[-7 // 2, -7 % 2, 7 % -2, 7 / 2, -7.5 % 2, -1 * 2 + 3]", "[-4, 1, -1, 3.5, 0.5, 1]"},
    {"[1., .5, 1e10, 1e-5, 123456789.125, float('inf')]",
     "[1.0, 0.5, 1e+10, 0.00001, 1.234568e+08, +inf]"},
    {R"('\x61\101\u0041\q\n\0é')", R"("aAA\\q\n\x00\xe9")"},
    {"[r'\\n\\'', '''a\r\n'b''', 'a\\\nb']", R"(["\\n'", "a\n'b", "ab"])"},
    {"f'{1 + 1} {{a}} {'a'!r} {[1]} { {1: 2}[1] }'", R"("2 {a} \"a\" [1] 2")"},
    {"'%s %r %d %x %o %e %%' % ('a', 'a', 1.5, 255, 8, 1)", R"("a \"a\" 1 ff 10 1.000000e+00 %")"},
    {"['{} {a!r}'.format(1, a='b'), '{1}{0}{{'.format(1, 2)]", R"(["1 \"b\"", "21{"])"},
    {"[1 or fail(), 0 and fail(), not 1 in [1], 1 if 0 else 2]", "[1, 0, False, 2]"},
    {"[1 == 1.0, 1 == True, (1,) < (2,), [1] == (1,), 'a' < 'b']",
     "[True, False, True, False, True]"},
    {"[2 in range(0, 4, 2), 1 in {1: 2}, 'b' in 'ab', 1 not in [1]]", "[True, True, True, False]"},
    {"['a' * 2, 2 * [1], (1,) + (2,), {1: 1} | {2: 2}]", R"(["aa", [1, 1], (1, 2), {1: 1, 2: 2}])"},
    {"['aéb'[1], 'abc'[::-1], [1, 2, 3][-2:9], range(10)[2:8:2]]",
     R"(["\xe9", "cba", [2, 3], range(2, 8, 2)])"},
    {"[x for x in [[1, 2], []] if x for x in x]", "[1, 2]"},
    {"{k: v for k, v in [(1, 2), (1, 3)]}", "{1: 3}"},
    {"[f() for f in [lambda: x for x in [1, 2]]]", "[2, 2]"},
    {"[int('-0x1f'), int('z', 36), int(1.9), float(1), bool([])]", "[-31, 35, 1, 1.0, False]"},
    {"[len('é'), ord('é'), chr(97), hash('é😀'), abs(-1)]", R"([1, 233, "a", 1996812, 1])"},
    {"[type(x) for x in ['', None, len, int | str]]",
     R"(["string", "NoneType", "function", "type"])"},
    {"enumerate(['a'], 1) + zip([1, 2], [3]) + reversed([1, 2])", R"([(1, "a"), (1, 3), 2, 1])"},
    {"sorted(['b1', 'a1', 'c2'], key=lambda x: x[1], reverse=True)", R"(["c2", "b1", "a1"])"},
    {"[min(1, 2), max([1, 3], key=lambda x: -x), any([]), all([])]", "[1, 1, False, True]"},
    {"[getattr('a', 'upper')(), hasattr([], 'x'), dir(str)]", R"(["A", False, ["type"]])"},
    {"[dict([(1, 2)], a=1), tuple({1: 2}), list('ab'.elems())]",
     R"([{1: 2, "a": 1}, (1,), ["a", "b"]])"},
    {"[' a b  c '.split(), ' a b  c '.rsplit(None, 1)]", R"([["a", "b", "c"], [" a b", "c"]])"},
    {"['a,b,c'.split(',', 1), 'ab'.split(''), ''.split(',')]",
     R"([["a", "b,c"], ["", "a", "b", ""], [""]])"},
    {R"('a\r\nb\rc\n'.splitlines() + 'a\nb'.splitlines(True))", R"(["a", "b", "c", "a\n", "b"])"},
    {"['a.b.c'.partition('.'), 'a'.rpartition('.')]", R"([("a", ".", "b.c"), ("", "", "a")])"},
    {"['éab'.find('b', 1), 'abcb'.rfind('b'), 'aaa'.count('aa')]", "[2, 3, 1]"},
    {"['ab'.startswith(('x', 'a')), 'abc'.endswith('b', 0, 2)]", "[True, True]"},
    {"['éaé'.strip('é'), ' a '.lstrip(), 'ab'.removeprefix('a')]", R"(["a", "a ", "b"])"},
    {"['aaa'.replace('a', 'b', 2), '-'.join(['a', 'b'])]", R"(["bba", "a-b"])"},
    {"['a1b c'.title(), 'aB'.capitalize(), 'A b'.istitle()]", R"(["A1B C", "Ab", False])"},
    {"['a1'.isalnum(), ''.isalpha(), '1'.islower(), ' '.isspace()]", "[True, False, False, True]"},
    {"a, b, c", "(1, 2, 3)", "[a, (b, c)] = 1, [2, 3]"},
    {"x, y", "([1, 2, 1, 2], [1, 2])", "x = [1]; y = x; x += (2,); x *= 2"},
    {"x", "{1: [1, 2], 2: {...}}", "x = {1: [1]}\nx[1] += [2]\nx |= {2: x}"},
    {"[x.pop(), x.index(9), x]", "[3, 1, [1, 9]]", "x = [1, 2, 3]\nx.insert(-1, 9)\nx.remove(2)"},
    {"[x.pop(3), x.popitem(), x.setdefault(7), x.get(5), x.items()]",
     "[4, (1, 2), None, 6, [(5, 6), (7, None)]]", "x = {1: 2, 3: 4, 5: 6}"},
    {"f(1, a=2, *[3], **{'z': 1})", R"(((1, 3), {"a": 2, "z": 1}))", "def f(*a, **k): return a, k"},
    {"f(2)", "[1, 2]", "def f(a, b=[]):\n  b.append(a)\n  return b\nf(1)"},
    {"f()()", "2", "def f():\n  def g(): return x\n  x = 2\n  return g"},
    {"f(48)", "48", "def f(n): return n and 1 + f(n - 1)"},
    {"i", "3", "for i in range(5):\n  if i == 1: continue\n  elif i == 3: break"},
    {"f(['a', ['b']])", "1", "T = list[str | list[str]]\ndef f(a: T) -> int: return 1"},
    {"y", "2", "x = 4\ny = (x\n  // 2)"},
});

TEST(Starlark, Evaluates) {
  for (const auto& [expression, repr, statements] : kEvaluations) {
    const Outcome outcome =
        run_program(std::string(statements) + "\nshow(repr((" + expression + ")))");
    EXPECT_EQ(outcome.shown, std::vector<std::string>{repr}) << expression;
    EXPECT_TRUE(outcome.faults.empty()) << expression;
  }
}

TEST(Starlark, AcceptsNearMisses) {
  for (const char* text : {
           "",
           "x = 'a\tb' # c\td\n\t\n\t# e\ny = 1",
           "if True:\r\n  x = 1\r\n\r\n # c\r\n  y = 1 + \\\r\n 2\r\n",
           "if True: x = 1; y = 2;\nelse: pass",
           "def f():\n  y\ny = 1",
           "def f():\n  return 1 + 'a'",
           "def f(*a, b=1, c): pass",
           "T = int; x: T = 1",
           "def f(str, a: str): pass\nf(1, 'a')",
           "def f(a: (int, str), b: tuple[int, ...]): pass\nf((1, 'a'), ())",
           "x = b'a' if False else 1",
           "match = 1; type = 2; True = 3",
           "(1, 2)\n'''a docstring'''",
       }) {
    EXPECT_TRUE(run_program(text).faults.empty()) << text;
  }
}

struct Refusal {
  const char* text;
  const char* message;
  int line = 1;
};

constexpr auto kRefusals = std::to_array<Refusal>({
    {"\xEF\xBB\xBFx = 1", "byte-order mark"},
    {"x = [\n\t1]", "tabs", 2},
    {"x = 1\t# c", "tabs"},
    {"x = 1\ry = 2", "carriage return"},
    {"// allow git\nx = 1", "`//`"},
    {"show('a') // allow git", "`//`"},
    {"x = ['a', // first\n  'b']", "`//`"},
    {"/* note */", "`/*`"},
    {"x = “a”", "curly quote"},
    {"x =\u00A01", "U+00A0"},
    {"x = ['a' 'b']", "comma is missing"},
    {"x = {'a': 'b'\n  'c': 'd'}", "comma is missing"},
    {"x = dict(a = 1\n  b = 2)", "comma is missing"},
    {"x = [['a'] ['b']]", "indexed with a string"},
    {"x = ('a'\n  'b')", "side by side", 2},
    {"show('a'),\nshow('b')", "end with a comma"},
    {"show('a'), show('b')", "cannot separate statements"},
    {"show(text: 'a')", "named with `=`"},
    {"show('a'\nshow('b')", "`(` is never closed"},
    {"x = [\n  1,\n", "`[` is never closed"},
    {"x = 'a\ny = 1", "string is never closed"},
    {R"(x = "C:\Users")", "valid escape"},
    {"x = f'a}'", "closes no field"},
    {"x = f'{1:3}'", "f-string's field"},
    {"x = 01", "start with 0"},
    {" x = 1", "indented"},
    {"if True:\n    x = 1\n  y = 2", "no enclosing block", 3},
    {"while True: pass", "`while` is reserved"},
    {"load('a', 'b')", "`load`"},
    {"x = 1 < 2 < 3", "chained"},
    {"x = 2 ** 3", "not `**`"},
    {"x = [1]\nx[0:1] = [2]", "assigned to", 2},
    {"if False:\n  nope", "`nope` is not defined", 2},
    {"def f():\n  print(1)", "`print` is not defined", 2},
    {"[x for x in [1]]\nx", "`x` is not defined", 2},
    {"len('a')\nlen = 1", "before it is set"},
    {"x = 1\ndef f():\n  x += 1\nf()", "before it is set", 3},
    {"return", "outside a function"},
    {"for x in []:\n  def f():\n    continue", "outside a loop", 3},
    {"def f(a, a): pass", "two parameters"},
    {"def f(a = 1, b): pass", "out of order"},
    {"def f(*): pass", "out of order"},
    {"if False: dict(a = 1, 2)", "out of order"},
    {"if False: dict(a = 1, a = 2)", "given twice"},
    {"dict(a = 1, **{'a': 2})", "given twice"},
    {"def f(a): pass\nf(1, a = 1)", "given twice", 2},
    {"def f(a, *, b): pass\nf(1, 2)", "at most 1", 2},
    {"def f(a): pass\nf()", "needs the argument `a`", 2},
    {"'a b'.split(sep = ' ')", "no argument named `sep`"},
    {"def f(a: list[str]): pass\nf(['a', 1])", "annotation `list[str]`", 2},
    {"def f(a: str = None): pass", "annotation `str`"},
    {"def f() -> str: pass\nf()", "annotation `str`"},
    {"x: 'str' = 'a'", "not a type"},
    {"def f():\n  x: len = 1", "not a type", 2},
    {"def f(T):\n  x: T = 1", "own variable", 2},
    {"def f(a: tuple[int, str]): pass", "cannot be indexed"},
    {"def f(n): return n and f(n - 1)\nf(49)", "more than 49 deep"},
    {"x = []\nx.append(x)\ny = []\ny.append(y)\nx == y", "too deeply", 5},
    {"x = [1]\nfor a in x:\n  x.append(1)", "while a loop", 3},
    {"x = [2, 1]\nsorted(x, key = lambda v: x.pop())", "while a loop", 2},
    {"for c in 'ab': pass", "no elements"},
    {"a, b = [1]", "unpacked"},
    {"{1: 1, 1.0: 2}", "key twice"},
    {"{[]: 1}", "dict key"},
    {"{}['a']", "no key `a`"},
    {"[1] + (1,)", "a list and a tuple"},
    {"True + 1", "a bool and an int"},
    {"1 // 0", "by zero"},
    {"[1, 2].pop(-1)", "negative"},
    {"[1].sort()", "no method `sort`"},
    {"'%5s' % 'a'", "no width"},
    {"'{0}{}'.format(1)", "cannot mix"},
    {"int(' 1')", "as a number"},
    {"fail('stop', 1)", "`stop 1`"},
});

TEST(Starlark, RefusesWithOneLocatedFault) {
  for (const auto& [text, message, line] : kRefusals) {
    const Faults faults = run_program(text).faults;
    ASSERT_EQ(faults.size(), 1U) << text;
    EXPECT_NE(faults[0].kind, Fault::Kind::Unsupported) << text;
    EXPECT_NE(faults[0].message.find(message), std::string::npos) << faults[0].message;
    EXPECT_EQ(faults[0].span.line(), line) << text;
  }
}

TEST(Starlark, OwnsUpToWhatItLacks) {
  for (const char* text :
       {"b'a'", "bytes('a')", "1 << 70", "'é'.upper()", "repr('中')", "str(lambda: 1)"}) {
    const Faults faults = run_program(text).faults;
    ASSERT_EQ(faults.size(), 1U) << text;
    EXPECT_EQ(faults[0].kind, Fault::Kind::Unsupported) << text;
  }
}

TEST(Starlark, GoesOnAfterFaultsWithoutFalseOnes) {
  const Outcome outcome = run_program(R"(kept = "kept"
show(1 + "a")
show(kept)
words = []
words.append(1 // 0)
show(words[0])
show("after")
broken = = 1
show(broken)
show("last"))");
  EXPECT_EQ(outcome.shown, (std::vector<std::string>{"kept", "after", "last"}));
  std::vector<int> lines;
  for (const Fault& fault : outcome.faults) lines.push_back(fault.span.line());
  EXPECT_EQ(lines, (std::vector{8, 2, 5}));
}

TEST(Starlark, StopsAtItsLimits) {
  const std::vector<std::string> programs{
      "x = " + repeated("[", 5000),
      "x = " + repeated("-", 5000) + "1",
      "x = " + repeated("lambda: ", 5000) + "1",
      "x = " + repeated("f'{", 5000),
      "x = 1" + repeated(" + 1", 5000),
      "x = [1 " + repeated("for a in [] ", 5000) + "]",
      "for a in range(2000000000): pass",
      "x = 'a' * 2000000000",
      "x = list(range(9000000))",
      "x = []\nfor a in range(5000): x = [x]\nrepr(x)",
      "def f(): return " + repeated("[", 90) + "f()" + repeated("]", 90) + "\nf()",
  };
  for (const std::string& text : programs)
    EXPECT_THROW(run_program(text), Error) << text.substr(0, 40);
}

TEST(Starlark, LocatesEveryFaultInDamagedPrograms) {
  std::mt19937 random(1);
  const auto below = [&](std::size_t bound) { return random() % bound; };
  constexpr std::string_view kDamage = "()[]{},:=*'\"\\\n\t #f1.";
  for (int round = 0; round < 2000; ++round) {
    const Evaluation& sample = kEvaluations.at(below(kEvaluations.size()));
    std::string text = std::string(sample.statements) + "\n" + sample.expression;
    const std::size_t at = below(text.size());
    if (static_cast<unsigned char>(text[at]) < 0x80) text[at] = kDamage[below(kDamage.size())];
    for (const Fault& fault : run_program(text).faults) {
      EXPECT_TRUE(fault.span && fault.span.begin <= fault.span.end && fault.span.end <= text.size())
          << text;
    }
  }
}

}  // namespace
}  // namespace policylint::starlark
