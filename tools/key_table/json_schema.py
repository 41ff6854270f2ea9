"""Turns the key table into JSON Schemas (draft 7) for editors.

A schema describes one file written plainly. So it rejects every unknown key, though Codex ignores
most, and it does not demand of a config.toml's tables what another layer could supply.
"""

from __future__ import annotations

import json
from typing import Any

from key_table.table import Node, resolve, spelled_out

FILES = {"config": "config.toml", "requirements": "requirements.toml", "hooks_file": "hooks.json"}
BOUNDS = {"min": "minimum", "max": "maximum"}
FORMATS: dict[str, Node] = {
    "fraction": {"minimum": 0, "maximum": 1},
    "identifier": {"pattern": "^[A-Za-z0-9_-]+$"},
    "no-comma": {"pattern": "^[^,]*$"},
    "not-blank": {"pattern": "\\S"},
    "positive": {"exclusiveMinimum": 0},
    "seconds": {"minimum": 0},
}
# With one of these of its own, a node is no longer just its type.
CONSTRAINTS = {"or", "min", "max", "nonempty", "format", "values", "items", "keys"}


class Generator:
    def __init__(self, table: Node, root: str) -> None:
        self.table = table
        self.root = root
        self.definitions: Node = {}

    def document(self) -> Node:
        body = self.schema(self.table["types"][self.root], is_whole=self.root != "config")
        return {
            "$schema": "http://json-schema.org/draft-07/schema#",
            "title": f"{FILES[self.root]} of Codex {self.table['release']}",
            "$comment": "Generated from keys.yaml by tools/codex_keys.py.",
            **body,
            "definitions": dict(sorted(self.definitions.items())),
        }

    def schema(self, node: Node | str, is_whole: bool) -> Node:
        """`is_whole`: no other layer can add to the value."""
        own = spelled_out(node)
        name = own.get("type", "")
        full = resolve(self.table, node)
        if full.get("status") == "fatal":
            return {"not": {}, "description": f"Not allowed: {full['advice']}."}
        if name in self.table["types"] and "type" not in full and not CONSTRAINTS & set(own):
            if name not in self.definitions:
                self.definitions[name] = self.schema(self.table["types"][name], is_whole)
            return {"$ref": f"#/definitions/{name}"}
        forms = self.forms(full, is_whole)
        return (forms[0] if len(forms) == 1 else {"anyOf": forms}) | remarks(full)

    def forms(self, node: Node, is_whole: bool) -> list[Node]:
        forms = [scalar(node[key], node) for key in ("type", "or") if key in node]
        if "enum" in node:
            forms.append({"enum": [*node["enum"], *node.get("value_aliases", {})]})
        if "items" in node:
            array = {"type": "array", "items": self.schema(node["items"], is_whole=True)}
            forms.append(array | ({"minItems": 1} if node.get("nonempty") else {}))
        for name, variant in node.get("variants", {}).items():
            form = self.object(variant, is_whole)
            form["properties"][node["tag"]] = {"const": name}
            form["required"] = [node["tag"], *form.get("required", [])]
            forms.append(form)
        if "keys" in node or "each" in node:
            forms.append(self.object(node, is_whole))
        return forms

    def object(self, node: Node, is_whole: bool) -> Node:
        keys: Node = node.get("keys", {})
        form: Node = {
            "type": "object",
            "properties": {
                name: self.schema(node.get("values", key), is_whole) for name, key in keys.items()
            },
            "additionalProperties": "each" in node and self.schema(node["each"], is_whole),
        }
        if "enum" in node and "each" not in node:
            form |= {"minProperties": 1, "maxProperties": 1}
        if is_whole and "required" in node:
            form["required"] = node["required"]
        if is_whole and "one_of" in node:
            form["oneOf"] = [{"required": [name]} for name in node["one_of"]]
        if pairs := exclusive_pairs(node):
            form["not"] = {"anyOf": [{"required": pair} for pair in pairs]}
        return form


def scalar(kind: str, node: Node) -> Node:
    if kind == "any":
        return {}
    form: Node = {"type": kind} | FORMATS.get(node.get("format", ""), {})
    form |= {keyword: node[key] for key, keyword in BOUNDS.items() if key in node}
    return form | ({"minLength": 1} if node.get("nonempty") else {})


def exclusive_pairs(node: Node) -> list[list[str]]:
    choices: list[str] = node.get("one_of", [])
    pairs = {tuple(choices)} if choices else set()
    for name, written in node.get("keys", {}).items():
        key = spelled_out(written)
        rivals = key.get("conflicts", []) + key.get("displaces", [])
        rivals += [key["alias_of"]] if "clash" in key else []
        rivals += [other for other in choices if key.get("needs", other) != other]
        # A rival that is `false` does no harm.
        rivals = [rival for rival in rivals if node["keys"][rival] != "boolean"]
        pairs |= {tuple(sorted([name, rival])) for rival in rivals}
    return [list(pair) for pair in sorted(pairs)]


def remarks(node: Node) -> Node:
    notes = []
    if "alias_of" in node:
        notes.append(f"Another name for `{node['alias_of']}`.")
    if node.get("status") == "no-effect" or node.get("stage") == "removed":
        notes.append("Has no effect in config.toml.")
    if node.get("project") in ("ignored", "fatal"):
        notes.append("A project's config.toml cannot set it.")
    found: dict[str, Any] = {"description": " ".join(notes)} if notes else {}
    return found | ({"default": node["default"]} if "default" in node else {})


def render(value: Any, indent: str = "") -> str:
    """JSON with each small object on one line."""
    short = json.dumps(value)
    if len(indent + short) <= 90 or not isinstance(value, (dict, list)):
        return short
    inner = indent + " "
    if isinstance(value, list):
        return "[\n" + ",\n".join(inner + render(item, inner) for item in value) + f"\n{indent}]"
    members = (f"{inner}{json.dumps(key)}: {render(item, inner)}" for key, item in value.items())
    return "{\n" + ",\n".join(members) + f"\n{indent}}}"


def all_schemas(table: Node) -> dict[str, str]:
    """The text of each schema, by file name."""
    return {
        f"{file.split('.')[0]}.schema.json": render(Generator(table, root).document()) + "\n"
        for root, file in FILES.items()
    }
