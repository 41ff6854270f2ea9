"""A generated policy, and the requests to try against it."""

from __future__ import annotations

import json
import random
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

Table = dict[str, Any]
Item = TypeVar("Item")

SYSTEM = "etc/codex"
USER = "home/.codex"
PROJECT = "repo/.codex"
SUBPROJECT = "repo/sub/.codex"
REQUIREMENTS = f"{SYSTEM}/requirements.toml"
MANAGED_CONFIG = f"{SYSTEM}/managed_config.toml"


@dataclass(frozen=True)
class Request:
    kind: str
    target: str
    escalate: bool = False


@dataclass
class Case:
    """Files are named from a root that holds `repo`, `home` and `etc`. In their text and in
    targets, `{root}` stands for it, as Codex and policylint see it at different places."""

    files: dict[str, str]
    cwd: str
    requests: list[Request]

    def write(self, folder: Path, root: str) -> None:
        for name in (self.cwd, "repo/.git", USER, SYSTEM):
            (folder / name).mkdir(parents=True, exist_ok=True)
        for name, text in {"repo/.git/HEAD": "ref: refs/heads/main\n", **self.files}.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(fill(text, root), encoding="utf-8")


def fill(text: str, root: str) -> str:
    return text.replace("{root}", root)


class Dice(random.Random):
    def chance(self, percent: int) -> bool:
        return self.randrange(100) < percent

    def some(self, items: Sequence[Item], least: int, most: int) -> list[Item]:
        return self.sample(items, self.randint(least, min(most, len(items))))


@dataclass
class Policy:
    """Policy files under construction."""

    dice: Dice
    tables: dict[str, Table] = field(default_factory=dict)
    texts: dict[str, str] = field(default_factory=dict)
    cwd: str = "repo"

    def __post_init__(self) -> None:
        if self.dice.chance(15):
            self.cwd = "repo/sub"
        trust = self.dice.choice(["trusted"] * 6 + ["untrusted", None])
        if trust:
            self.table(f"{USER}/config.toml", "projects", "{root}/repo")["trust_level"] = trust

    def table(self, file: str, *keys: str) -> Table:
        """The table at `keys` in a TOML file, made if need be."""
        table = self.tables.setdefault(file, {})
        for key in keys:
            table = table.setdefault(key, {})
        return table

    def any_layer(self) -> str:
        nested = [SUBPROJECT] * (2 if self.cwd != "repo" else self.dice.chance(10))
        return self.dice.choice([SYSTEM, USER, USER, USER, PROJECT, PROJECT, *nested])

    def any_config(self) -> str:
        return f"{self.any_layer()}/config.toml"

    def add_rule(self, file: str, line: str) -> None:
        self.texts[file] = f"{self.texts.get(file, '')}{line}\n"

    def case(self, requests: list[Request]) -> Case:
        files = {name: toml(table).lstrip() for name, table in self.tables.items()} | self.texts
        return Case(dict(sorted(files.items())), self.cwd, list(dict.fromkeys(requests)))


def literal(value: object) -> str:
    """A string or a list of them, as both TOML and Starlark write it."""
    return json.dumps(value, ensure_ascii=False)


def toml(table: Table, header: str = "") -> str:
    nested = {key: value for key, value in table.items() if isinstance(value, dict)}
    text = "".join(f"{toml_pair(key, table[key])}\n" for key in table if key not in nested)
    if header and (text or not nested):
        text = f"\n[{header}]\n{text}"
    prefix = f"{header}." if header else ""
    return text + "".join(toml(value, prefix + toml_key(key)) for key, value in nested.items())


def toml_key(key: str) -> str:
    return key if key.isascii() and key.isidentifier() else literal(key)


def toml_pair(key: str, value: object) -> str:
    return f"{toml_key(key)} = {toml_value(value)}"


def toml_value(value: object) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(toml_value, value))}]"
    if isinstance(value, dict):
        return f"{{ {', '.join(toml_pair(key, value[key]) for key in value)} }}"
    return literal(value)
