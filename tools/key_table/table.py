"""Reads, walks and writes schemas/codex/keys.yaml. docs/codex-releases.md has its legend."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import yaml

Node = dict[str, Any]

FOLDER = Path(__file__).resolve().parents[2] / "schemas" / "codex"
HEADER = """\
# Every key of Codex's config.toml, requirements.toml and hooks.json, as recorded from the binary.
# docs/codex-releases.md has the legend. tools/codex_keys.py rewrites this file and drops comments.
"""


class Dumper(yaml.SafeDumper):
    """Keeps each plain key on one line, so that a diff shows one line for one change."""

    def ignore_aliases(self, data: Any) -> bool:
        return True


def represent_map(dumper: Dumper, node: Node) -> yaml.Node:
    is_leaf = bool({"type", "enum", "items", "each"} & set(node)) and len(repr(node)) < 100
    return dumper.represent_mapping("tag:yaml.org,2002:map", node.items(), flow_style=is_leaf)


def represent_list(dumper: Dumper, items: list[Any]) -> yaml.Node:
    return dumper.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=True)


Dumper.add_representer(dict, represent_map)
Dumper.add_representer(list, represent_list)


def load() -> Node:
    table: Node = yaml.safe_load((FOLDER / "keys.yaml").read_text(encoding="utf-8"))
    return table


def dump(table: Node) -> str:
    text: str = yaml.dump(table, Dumper=Dumper, width=100, sort_keys=False)
    return HEADER + text


def spelled_out(node: Node | str) -> Node:
    return {"type": node} if isinstance(node, str) else node


def resolve(table: Node, node: Node | str) -> Node:
    """The node with all that it inherits. Its `type`, if any, is then a built-in one."""
    own = dict(spelled_out(node))
    if own.get("type") not in table["types"]:
        return own
    return resolve(table, table["types"][own.pop("type")]) | own
