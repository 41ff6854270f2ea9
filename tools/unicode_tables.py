"""Prints schemas/unicode.yaml, the tables behind src/text/case_fold.cpp."""

import sys
import textwrap
import unicodedata
from collections.abc import Callable

HANGUL_SYLLABLES = range(0xAC00, 0xD7A4)


def decomposition(char: str) -> list[int]:
    parts = unicodedata.normalize("NFD", char)
    return [] if parts == char or ord(char) in HANGUL_SYLLABLES else [ord(c) for c in parts]


def combining_class(char: str) -> list[int]:
    return [unicodedata.combining(char)] if unicodedata.combining(char) else []


def folding(char: str) -> list[int]:
    # Text is decomposed before it is folded, so composed characters need no entry.
    if char.casefold() == char or decomposition(char):
        return []
    return [ord(c) for c in char.casefold()]


def print_table(name: str, value_of: Callable[[str], list[int]]) -> None:
    entries = [
        ",".join(f"{number:x}" for number in [code, *value])
        for code in range(sys.maxunicode + 1)
        if (value := value_of(chr(code)))
    ]
    print(f"{name}: >-")
    print(textwrap.indent(textwrap.fill(" ".join(entries), 98), "  "))


def main() -> None:
    print(f"# Written by tools/unicode_tables.py from Unicode {unicodedata.unidata_version}.")
    print("# An entry is a code point and what it maps to, in hexadecimal.")
    print_table("decompositions", decomposition)
    print_table("combining_classes", combining_class)
    print_table("foldings", folding)


if __name__ == "__main__":
    main()
