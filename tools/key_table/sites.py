"""Builds the smallest file that reaches each table of the key table."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from key_table.real_codex import Probe
from key_table.table import Node, resolve, spelled_out

SCALARS: Node = {"any": True, "boolean": True, "integer": 1, "number": 1, "string": "a"}
FORMATS: Node = {"absolute-path": "/a", "digit": "1", "web-address": "https://example.com"}
# Codex calls the server that these name as soon as it has read them.
CONNECTING = {"config_server", "gateway"}

# What must stand beside a key for the file to load.
COMPANIONS: dict[str, Node] = {
    "config.permissions": {"default_permissions": ":read-only"},
    "requirements.permissions": {
        "default_permissions": ":read-only",
        "allowed_permission_profiles": {":read-only": True},
    },
}

Wrap = Callable[[Any], Probe]


@dataclass
class Site:
    """A table with named keys."""

    path: str
    node: Node  # its `keys` are those of the key table itself
    wrap: Wrap
    base: Node  # the members without which it does not load

    def probe(self, name: str, value: Any) -> Probe:
        base = self.base | COMPANIONS.get(f"{self.path}.{name}", {})
        choices = self.node.get("one_of", [])
        key = spelled_out(self.node["keys"].get(name, {}))
        if (choice := key.get("needs", name)) in choices:
            base = {k: v for k, v in base.items() if k not in choices} | {choice: "a"}
        return self.wrap(base | {name: value})


def sample(table: Node, node: Node | str) -> Any:
    """A value that fits."""
    full = resolve(table, node)
    if "enum" in full:
        return full["enum"][0]
    if kind := full.get("type", full.get("or")):
        return FORMATS.get(full.get("format", ""), full.get("min") or SCALARS[kind])
    if "items" in full:
        return [sample(table, full["items"])]
    if "variants" in full:
        name, variant = next(iter(full["variants"].items()))
        return {full["tag"]: name} | needed_members(table, variant)
    return needed_members(table, full)


def needed_members(table: Node, node: Node) -> Node:
    names = node.get("required", []) + node.get("one_of", [])[:1]
    # A model provider needs its name, unless it is a built-in one.
    names += ["name"] if "wire_api" in node.get("keys", {}) else []
    return {name: sample(table, node["keys"][name]) for name in names}


def sites(table: Node) -> Iterator[Site]:
    """Each table once, parents first, even if several keys share its type."""
    seen: set[int] = set()

    def walk(node: Node | str, path: str, wrap: Wrap) -> Iterator[Site]:
        full = resolve(table, node)
        if "items" in full:
            yield from walk(full["items"], f"{path}[]", lambda value: wrap([value]))
        if "each" in full:
            name = FORMATS.get(full.get("key_format", ""), "a")
            yield from walk(full["each"], f"{path}.*", lambda value: wrap({name: value}))
        for tag, variant in full.get("variants", {}).items():
            base = {full["tag"]: tag} | needed_members(table, variant)
            yield from enter(Site(f"{path}({tag})", variant, wrap, base))
        if "keys" in full:
            yield from enter(Site(path, full, wrap, needed_members(table, full)))

    def enter(site: Site) -> Iterator[Site]:
        if id(site.node["keys"]) in seen:
            return
        seen.add(id(site.node["keys"]))
        yield site
        for name, key in site.node["keys"].items():
            if name not in CONNECTING:
                yield from walk(key, f"{site.path}.{name}", partial(site.probe, name))

    for file in ("config", "requirements"):
        yield from walk(file, file, partial(Probe, file))
