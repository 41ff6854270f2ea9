"""Tests of the key table and its tools that need no Codex."""

from __future__ import annotations

import json
import unittest
from collections.abc import Iterator
from typing import Any

import jsonschema
import yaml

from key_table import json_schema, table
from key_table.real_codex import Flag, Probe, RealCodex
from key_table.refresh import expected_words, refresh
from key_table.table import Node

GRANULAR = {"sandbox_approval": True, "rules": True, "mcp_elicitations": False}
RULE = {"pattern": [{"token": "git"}, {"any_of": ["push"]}], "decision": "prompt"}
GUARD = {"type": "command", "command": "/opt/guard"}

# A schema, a document, and whether it is valid.
SAMPLES: list[tuple[str, Node, bool]] = [
    ("config", {}, True),
    ("config", {"sandbox_mode": "read-only", "approval_policy": {"granular": GRANULAR}}, True),
    ("config", {"approval_policy": "on-failure", "features": {"network_proxy": True}}, True),
    ("config", {"mcp_servers": {"docs": {"enabled": False}}}, True),
    ("config", {"permissions": {"dev": {"filesystem": {"/a": "deny", "/b": {"c": "read"}}}}}, True),
    ("config", {"sandbox_mode": "readonly"}, False),
    ("config", {"sandbox-mode": "read-only"}, False),
    ("config", {"approval_policy": "untrusted"}, False),
    ("config", {"profile": "work"}, False),
    ("config", {"mcp_oauth_callback_port": 70000}, False),
    ("config", {"mcp_servers": {"docs": {"url": "u", "command": "c"}}}, False),
    ("config", {"mcp_servers": {"docs": {"url": "u", "env": {}}}}, False),
    ("config", {"shell_environment_policy": {"filters": {}, "exclude": []}}, False),
    ("requirements", {"rules": {"prefix_rules": [RULE]}, "features": {"hooks": True}}, True),
    ("requirements", {"rules": {"prefix_rules": [RULE | {"decision": "allow"}]}}, False),
    ("requirements", {"allowed_approval_policies": []}, False),
    ("requirements", {"features": {"network_proxy": {"enabled": True}}}, False),
    ("requirements", {"mcp_servers": {"docs": {"identity": {}}}}, False),
    ("requirements", {"sandbox_mode": "read-only"}, False),
    ("hooks", {"hooks": {"PreToolUse": [{"matcher": "Bash", "hooks": [GUARD]}]}}, True),
    ("hooks", {"PreToolUse": []}, False),
    ("hooks", {"hooks": {"Stop": [{"hooks": [{"type": "command"}]}]}}, False),
    ("hooks", {"hooks": {"Stop": [{"hooks": [GUARD | {"timeout": "5"}]}]}}, False),
]


def nodes(node: Node | str) -> Iterator[Node]:
    own = table.spelled_out(node)
    yield own
    children = [own[name] for name in ("each", "items") if name in own]
    for child in [*children, *own.get("keys", {}).values(), *own.get("variants", {}).values()]:
        yield from nodes(child)


class SchemaTest(unittest.TestCase):
    keys = table.load()

    def test_committed_files_are_current(self) -> None:
        for name, text in json_schema.all_schemas(self.keys).items():
            committed = (table.FOLDER / name).read_text(encoding="utf-8")
            self.assertTrue(committed == text, f"{name}: run tools/codex_keys.py schemas")
            jsonschema.Draft7Validator.check_schema(json.loads(text))

    def test_samples(self) -> None:
        for name, document, is_valid in SAMPLES:
            schema = json.loads((table.FOLDER / f"{name}.schema.json").read_bytes())
            with self.subTest(document=document):
                self.assertEqual(jsonschema.Draft7Validator(schema).is_valid(document), is_valid)

    def test_table_names_only_what_exists(self) -> None:
        changes = yaml.safe_load((table.FOLDER / "releases.yaml").read_bytes())
        types = {None, "any", "boolean", "integer", "number", "string", *self.keys["types"]}
        for root in self.keys["types"].values():
            for node in nodes(root):
                self.assertIn(node.get("type"), types)
                named = [node[key] for key in ("since", "until") if key in node]
                self.assertLessEqual({*named, *node.get("value_since", {}).values()}, set(changes))
                for attribute in ("required", "one_of", "positional"):
                    self.assertLessEqual(set(node.get(attribute, [])), set(node.get("keys", {})))


class NextRelease(RealCodex):
    """Stands in for a Codex whose config has `mode`, `kept` and `added`."""

    def flags(self) -> dict[str, Flag]:
        return {"hooks": Flag("stable", True), "fresh": Flag("experimental", False)}

    def field_lists(self) -> list[list[str]]:
        return [["unrelated"], ["mode", "kept", "added", "bystander"]]

    def refusals(self, probes: list[Probe]) -> list[str]:
        return ["".join(self.refusal(*pair) for pair in p.content.items()) for p in probes]

    @staticmethod
    def refusal(key: str, value: Any) -> str:
        if key == "mode" and value not in ("on", "auto"):
            return f"unknown variant `{value}`, expected `on` or `auto` in `mode`"
        return "invalid type" if key in ("kept", "added") and not isinstance(value, bool) else ""


class RefreshTest(unittest.TestCase):
    def test_finds_each_kind_of_change(self) -> None:
        config: Node = {"mode": {"enum": ["on", "off"]}, "kept": "boolean", "lost": "string"}
        flags = {"hooks": {"type": "boolean", "stage": "experimental", "default": True}}
        types = {"config": {"keys": config}, "requirements": {}, "features": {"keys": flags}}
        self.assertEqual(
            refresh({"types": types}, NextRelease("1.0.0")).changes,
            [
                "+ config.added: boolean",
                "+ config.features.fresh: experimental",
                "~ config.features.hooks: stage experimental -> stable",
                "- config.lost",
                "+ config.mode = auto",
                "- config.mode = off",
            ],
        )
        self.assertEqual(
            config, {"mode": {"enum": ["on", "auto"]}, "kept": "boolean", "added": "boolean"}
        )

    def test_reads_the_expected_words(self) -> None:
        refusal = "unknown variant `x`, expected one of `a`, `b`, `c`\nin `key`"
        self.assertEqual(expected_words(refusal), ["a", "b", "c"])
        self.assertEqual(expected_words("invalid type: string"), [])
