"""What one release of the Codex binary can be made to tell about its keys."""

from __future__ import annotations

import json
import os
import re
import struct
import subprocess
import tempfile
from pathlib import Path
from typing import Any, NamedTuple

RUNNER = Path(__file__).resolve().parents[1] / "conformance" / "real_codex.sh"
# `features list` loads every layer, needs no account, and says why it fails.
LOAD_EACH = """
for probe in probes/*; do
  : >"$CODEX_HOME/config.toml"
  rm -f /etc/codex/requirements.toml
  case $probe in
    *.config) cp "$probe" "$CODEX_HOME/config.toml" ;;
    *) cp "$probe" /etc/codex/requirements.toml ;;
  esac
  if reason=$(codex features list 2>&1 >/dev/null); then reason=; else reason=${reason:-failed}; fi
  printf '%s\\0' "$reason"
done
"""


class Probe(NamedTuple):
    file: str  # "config" or "requirements"
    content: dict[str, Any]


class Flag(NamedTuple):
    stage: str
    default: bool


def toml_value(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(toml_pairs(value)) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(toml_value, value)) + "]"
    return json.dumps(value)


def toml_pairs(table: dict[str, Any]) -> list[str]:
    return [f"{json.dumps(key)} = {toml_value(value)}" for key, value in table.items()]


def elf_sections(image: bytes) -> dict[str, tuple[int, bytes]]:
    """The address and content of each section of a 64-bit little-endian ELF file."""
    (start,) = struct.unpack_from("<Q", image, 0x28)
    size, count, names_index = struct.unpack_from("<HHH", image, 0x3A)
    headers = [struct.unpack_from("<I12xQQQ", image, start + i * size) for i in range(count)]
    names = headers[names_index][2]
    sections = {}
    for name_at, address, offset, length in headers:
        name = image[names + name_at:image.index(0, names + name_at)].decode()
        if name in (".rodata", ".data.rel.ro", ".rela.dyn"):
            sections[name] = (address, image[offset:offset + length])
    return sections


def string_tables(image: bytes) -> list[list[str]]:
    """The arrays of names in a Rust binary. serde keeps the fields of each struct in one."""
    sections = elf_sections(image)
    text_start, text = sections[".rodata"]
    data_start, data = sections[".data.rel.ro"]
    words = [word for (word,) in struct.iter_unpack("<Q", data[:len(data) // 8 * 8])]
    # Unless relocations are packed, a pointer's value is in its relocation.
    for place, _, target in struct.iter_unpack("<QQq", sections.get(".rela.dyn", (0, b""))[1]):
        if 0 <= (place - data_start) // 8 < len(words):
            words[(place - data_start) // 8] = target
    tables: list[list[str]] = [[]]
    index = 0
    while index + 1 < len(words):
        begin, length = words[index] - text_start, words[index + 1]
        name = text[begin:begin + length] if begin >= 0 and length < 80 else b""
        if re.fullmatch(rb"[A-Za-z_][\w.-]*", name):
            tables[-1].append(name.decode())
            index += 2
        else:
            tables += [[]] if tables[-1] else []
            index += 1
    return tables


class RealCodex:
    """Runs one release with no network and an empty environment."""

    def __init__(self, release: str) -> None:
        self.release = release

    def run(self, case: Path, script: str) -> bytes:
        environment = os.environ | {"CODEX_VERSION": self.release, "TRUST": "0"}
        command = [str(RUNNER), str(case), "--shell", script]
        return subprocess.run(command, env=environment, stdout=subprocess.PIPE, check=True).stdout

    def output_of(self, script: str) -> bytes:
        with tempfile.TemporaryDirectory() as case:
            return self.run(Path(case), script)

    def refusals(self, probes: list[Probe]) -> list[str]:
        """Why Codex refuses each file; empty where it loads."""
        if not probes:
            return []
        with tempfile.TemporaryDirectory() as case:
            folder = Path(case, "repo", "probes")
            folder.mkdir(parents=True)
            for index, probe in enumerate(probes):
                text = "\n".join(toml_pairs(probe.content)) + "\n"
                (folder / f"{index:06}.{probe.file}").write_text(text, encoding="utf-8")
            return self.run(Path(case), LOAD_EACH).decode(errors="replace").split("\0")[:-1]

    def flags(self) -> dict[str, Flag]:
        listing = self.output_of("codex features list 2>/dev/null").decode()
        rows = re.findall(r"^(\S+) +(.+?) +(true|false)$", listing, re.MULTILINE)
        return {name: Flag(stage.replace(" ", "-"), on == "true") for name, stage, on in rows}

    def field_lists(self) -> list[list[str]]:
        return string_tables(self.output_of('cat "$(command -v codex)"'))
